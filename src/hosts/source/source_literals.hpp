// Finds the string literals in source code, outside its comments.
#pragma once

#include "glyphmap/formats/format.hpp"
#include "hosts/source/outline.hpp"
#include "hosts/source/quoting.hpp"

namespace glyphmap {

struct Literal {
    std::string_view whole;  ///< With its prefix and quotes.
    std::string_view inside;
    Quoting quoting;
    std::string_view nearest;  ///< The last identifier before it.
    std::string_view name;     ///< What its statement assigns to or its key is, or else `nearest`.
};

/// Fills in any outline on the way. Throws an `Error` at a string that is not closed.
std::vector<Literal> literals_in(const Source& source, const Language& language,
                                 Outline* outline = nullptr);
Outline outline_of(const Source& source, const Language& language);

/// The lines of a literal, without a first and a last that only hold its quotes.
std::vector<std::string_view> lines_of_literal(const Source& source, const Literal& literal);

inline std::string_view indent_of(std::string_view line) {
    return line.substr(0, line.find_first_not_of(" \t"));
}

/// Whether the closer touches the last of those lines.
bool closes_on_last_row(const Literal& literal);

}  // namespace glyphmap
