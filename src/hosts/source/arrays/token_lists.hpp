// The lists in source code whose items may be cells.
#pragma once

#include "glyphmap/formats/splicer.hpp"
#include "hosts/source/source_literals.hpp"
#include "hosts/tokens/token_rows.hpp"

#include <algorithm>

namespace glyphmap {

/// A pair of brackets with nothing but values and comments between them.
struct TokenList {
    const Bracketed* brackets = nullptr;
    TokenSyntax syntax;
    TokenRow tokens;
    std::vector<std::size_t> line_lengths;  ///< How many of them each line has.
    std::string_view stated_width;          ///< The tokens before those, if they give their size.
    std::string_view stated_height;

    std::string_view whole() const { return view_across(brackets->open, brackets->close); }
    std::vector<TokenRow> lines() const;
    /// Whether it has several lines of several tokens, and so is no row.
    bool is_laid_out() const {
        return line_lengths.size() >= 3 && line_lengths[0] >= 3 && line_lengths[1] >= 3;
    }
    /// Whether each is a string such as `"---"`, which may as well be a row of its own.
    bool has_only_runs() const;
};

/// What one of the outline's pairs of brackets holds, if that may be cells. Where rows have their
/// width and height just above them, it is those rows, whatever else is there.
std::optional<TokenList> token_list_in(const Outline& outline, std::size_t index,
                                       const Language& language);

/// Whether it is a whole number, a name such as `Tile::Wall`, or a character or a label in quotes.
bool is_simple_token(std::string_view token);

}  // namespace glyphmap
