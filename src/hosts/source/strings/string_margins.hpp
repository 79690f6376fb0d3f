// What stands before the cells on each line of a string of several lines.
#pragma once

#include "hosts/source/candidates.hpp"

namespace glyphmap {

struct Margin {
    std::size_t width = 0;    ///< In bytes.
    bool is_hanging = false;  ///< The first row follows the opening quote, and has none.
    bool is_guess = false;    ///< Neither the language nor a helper takes it off.
};

Margin margin_of(const Literal& literal, std::span<const std::string_view> lines,
                 const CodeSearch& search);

}  // namespace glyphmap
