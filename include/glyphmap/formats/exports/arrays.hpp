// A level as an array of tile numbers in source code.
#pragma once

#include "glyphmap/formats/format.hpp"

namespace glyphmap {

const Format& c_array_format();
const Format& python_array_format();
const Format& js_array_format();
const Format& lua_array_format();

}  // namespace glyphmap
