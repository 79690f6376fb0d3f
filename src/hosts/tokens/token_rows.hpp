// Rows whose cells are tokens, such as the numbers in an array.
#pragma once

#include "hosts/host_block.hpp"
#include "hosts/tokens/token_syntax.hpp"

namespace glyphmap {

/// Makes the block read and spell its rows as tokens. Each row's cells reach from its first token
/// to its last, and its `open` has any blanks before those.
void give_tokens(HostBlock& block, TokenSyntax syntax);

/// The distinct tokens, the commonest first.
std::vector<std::string_view> by_frequency(std::span<const TokenRow> rows);

/// What stands between the tokens of each row.
std::vector<TokenRow> gaps_in(std::span<const TokenRow> rows);

}  // namespace glyphmap
