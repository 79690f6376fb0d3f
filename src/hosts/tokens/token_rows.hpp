// Rows whose cells are tokens, with commas or spaces between them.
#pragma once

#include "hosts/host_block.hpp"

namespace glyphmap {

using TokenRow = std::vector<std::string_view>;

struct TokenSyntax {
    char separator = ',';  ///< A space stands for any run of blanks.
    bool is_code = false;  ///< Quotes make a token, and a bare one is a number or a name.
};

/// Without the blanks around each. A last comma ends the row, and has no token after it.
TokenRow tokens_in(std::string_view row, TokenSyntax syntax);

/// Makes the block read and spell its rows as tokens. Each row's cells reach from its first token
/// to its last, and its `open` has any blanks before those.
void give_tokens(HostBlock& block, TokenSyntax syntax);

/// The distinct tokens, the commonest first.
std::vector<std::string_view> by_frequency(std::span<const TokenRow> rows);

/// What stands between the tokens of each row.
std::vector<TokenRow> gaps_in(std::span<const TokenRow> rows);

}  // namespace glyphmap
