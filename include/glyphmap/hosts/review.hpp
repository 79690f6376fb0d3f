// A second look at a map whose cells were guessed, whatever found it.
#pragma once

#include "glyphmap/document/document.hpp"

namespace glyphmap {

/// The first sign that its cells are not what they were taken for; empty if it has none.
std::string doubt_about_cells(const Map& map);

}  // namespace glyphmap
