// Merges the cells of one layer.
#pragma once

#include "glyphmap/level/level.hpp"
#include "merging/line_merge.hpp"

namespace glyphmap {

/// Each version's grid is in its own coordinates, and the result in those of the layout. A cell's
/// glyph and its two colours are merged each by itself. `layer` is what conflicts call it.
Grid merged_cells(const Versions<Grid>& grids, const MergedLayout& layout, Identity identity,
                  std::string_view layer, Conflicts& conflicts);

}  // namespace glyphmap
