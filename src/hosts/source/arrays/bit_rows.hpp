// Maps whose rows are binary numbers, and so have a bit to each cell.
#pragma once

#include "hosts/source/arrays/token_lists.hpp"
#include "hosts/source/candidates.hpp"

namespace glyphmap {

/// Whether each line has as many as the others, and each as many bits.
bool are_bit_rows(const TokenList& list);

/// Of numbers such as `0b1000_0001`, which are a line of a list of which that holds.
HostRow bit_row(const TokenRow& numbers);

Legend bit_legend();

}  // namespace glyphmap
