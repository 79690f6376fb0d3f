// Decides whether the rows of an array are a map.
#pragma once

#include "hosts/source/arrays/token_lists.hpp"
#include "hosts/source/candidates.hpp"

namespace glyphmap {

/// Sets the candidate's names and verdict, and gives its block the tokens. `first` is the list that
/// holds the first row. Returns whether it is worth keeping, as a map or as what is nearly one.
bool judge_array(Candidate& candidate, std::span<const TokenRow> rows, const TokenList& first,
                 const CodeSearch& search);

/// Whether they are all of one length, but for one among many.
bool are_even(std::span<const TokenRow> rows);

}  // namespace glyphmap
