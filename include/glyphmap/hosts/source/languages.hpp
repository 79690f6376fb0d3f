// The programming languages whose string literals can hold a map.
#pragma once

#include <span>
#include <string_view>

namespace glyphmap {

struct Language {
    enum class Family { c, rust, python, gdscript, javascript, lua, go, java, csharp, other };
    enum class Quotes { none, raw, escaped };

    Family family = Family::c;
    std::string_view line_comment = "//";
    bool has_character_literals = true;  ///< Otherwise single quotes make a string too.
    /// For `fmt`: an escape of fixed length for an ASCII character, and one for the rest of the
    /// BMP.
    std::string_view ascii_escape = "\\{:03o}";
    std::string_view unicode_escape = "\\u{:04x}";

    // What tells the `other` languages apart.
    Quotes triple_quotes = Quotes::none;
    bool strips_to_closer =
        false;  ///< The indentation of closing triple quotes is no part of a line.
    bool has_raw_single_quotes = false;
    bool has_heredocs = false;
    char sigil = 0;  ///< The `$` or `#` that may begin code in a string.

    bool has_bare_rows = false;  ///< A map may also stand in it without any quotes.
    bool is_json = false;        ///< So it has no comments.

    /// Python and GDScript write their strings alike.
    bool is_pythonic() const { return family == Family::python || family == Family::gdscript; }
};

/// With spaces between them.
std::string_view source_extensions();

/// An extension that is none of those is taken for JavaScript, whose strings are the most usual.
const Language& language_of(std::string_view extension);

}  // namespace glyphmap
