// Signs that what stands around a map's rows was taken for cells.
#pragma once

#include "hosts/host_rows.hpp"

namespace glyphmap {

/// Tells of numbers, marks or words beside the rows, or of lines that may be no rows; else empty.
/// There are several rows.
std::string doubt_about_edges(const GlyphRows& rows);

}  // namespace glyphmap
