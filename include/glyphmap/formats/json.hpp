// The JSON formats: tells their shapes apart, and reads and saves those of other programs.
#pragma once

#include "glyphmap/formats/format.hpp"

namespace glyphmap {

Format json_format();
Format json_rows_format();
Format json_matrix_format();

}  // namespace glyphmap
