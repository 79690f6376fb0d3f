// The level formats that glyphmap knows of and does not read.
#pragma once

#include "glyphmap/formats/format.hpp"

namespace glyphmap {

/// Throws `NotAMap` for a file of one, with its name and a way on.
void refuse_foreign_format(const Source& source);

}  // namespace glyphmap
