// Merges the cells of one layer.
#pragma once

#include "glyphmap/level/level.hpp"
#include "merging/line_merge.hpp"

namespace glyphmap {

/// What conflicts say of the layer that they are in.
struct LayerTerms {
    Identity identity;
    std::string name;               ///< Empty if it is the only one.
    const Legend* tiles = nullptr;  ///< If its glyphs only stand for tiles.
};

/// Each version's grid is in its own coordinates, and the result in those of the layout. A cell's
/// glyph and its two colours are merged each by itself.
Grid merged_cells(const Versions<Grid>& grids, const MergedLayout& layout, const LayerTerms& layer,
                  Conflicts& conflicts);

}  // namespace glyphmap
