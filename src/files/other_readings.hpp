// Warns that a file which was read without a word could be read in another way.
#pragma once

#include "glyphmap/formats/format.hpp"

namespace glyphmap {

/// Adds to the warnings of a document that has just been read from the source.
void warn_of_other_readings(Document& document, const Source& source);

}  // namespace glyphmap
