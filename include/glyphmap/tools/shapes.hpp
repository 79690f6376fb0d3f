// The cells of lines and outlines.
#pragma once

#include "glyphmap/tools/region.hpp"

namespace glyphmap {

/// From `from` to `to`, both included, a cell at a time and in that order.
Region line_between(Point from, Point to);

}  // namespace glyphmap
