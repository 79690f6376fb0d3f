// Tells what each line of a text is, by itself and by the lines around it.
#pragma once

#include "hosts/text/text_lines.hpp"

namespace glyphmap {

enum class LineRole { gap, text, row };

/// `is_code` is for the lines of a program, which are indented whatever they are.
std::vector<LineRole> roles_of(TextLines lines, bool is_code);

}  // namespace glyphmap
