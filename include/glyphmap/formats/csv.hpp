// CSV with a glyph to a field, and with Tiled's tile numbers.
#pragma once

#include "glyphmap/formats/format.hpp"

namespace glyphmap {

Format csv_format();
Format tile_csv_format();

}  // namespace glyphmap
