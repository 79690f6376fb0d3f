// How each language opens and closes a string literal.
#pragma once

#include "glyphmap/formats/languages.hpp"

#include <compare>
#include <optional>
#include <string>
#include <tuple>

namespace glyphmap {

struct Quoting {
    enum class Escapes {
        backslash,
        none,
        kept_backslash,  ///< As in Python's raw strings: it hides a quote, and stays.
        doubled_quote,   ///< As in C#'s verbatim strings.
    };

    std::string closer;
    Escapes escapes = Escapes::backslash;
    bool spans_lines = false;
    bool is_bytes = false;     ///< It holds only ASCII.
    bool is_template = false;  ///< Braces in it are code, so it is not a map.

    friend bool operator<(const Quoting& a, const Quoting& b) {
        return std::tie(a.closer, a.escapes, a.spans_lines, a.is_bytes, a.is_template) <
               std::tie(b.closer, b.escapes, b.spans_lines, b.is_bytes, b.is_template);
    }
};

struct Opening {
    std::size_t length = 0;
    Quoting quoting;
};

/// The literal that `text` opens, if any. `prefix` is the word that touches it, such as `R`.
std::optional<Opening> opening_of(std::string_view text, std::string_view prefix,
                                  const Language& language);

/// Where the closer is in the text after an opening; `npos` if the literal is not closed.
std::size_t closer_in(std::string_view text, const Quoting& quoting);

}  // namespace glyphmap
