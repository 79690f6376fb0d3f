// Rows of values that have no brackets of their own.
#pragma once

#include "hosts/source/arrays/token_lists.hpp"

namespace glyphmap {

struct UnbracketedRows {
    TokenSyntax syntax;
    std::vector<Bracketed> rows;  ///< What stands before and after each is taken for its brackets.

    /// They point into this.
    std::vector<TokenList> lists() const;
};

/// Those of BASIC's `DATA 1,0,1`, an assembler's `db 1,0,1`, MATLAB's `[1 0 1; 0 1 0]`, and YAML's
/// lists within a list.
std::vector<UnbracketedRows> unbracketed_rows_in(std::string_view text, const Outline& outline);

}  // namespace glyphmap
