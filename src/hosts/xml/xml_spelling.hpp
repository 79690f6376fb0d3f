// How the text of an element or an attribute spells a row.
#pragma once

#include "glyphmap/formats/spelling.hpp"

namespace glyphmap {

SharedSpelling xml_spelling();

}  // namespace glyphmap
