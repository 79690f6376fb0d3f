// Maps with a binary number to each row, and so a bit to each cell.
#pragma once

#include "hosts/source/candidates.hpp"
#include "hosts/source/token_lists.hpp"

namespace glyphmap {

/// Whether each has a line to itself, and as many bits as the others.
bool are_bit_rows(const TokenList& list);

/// Of a number such as `0b1000_0001`, in a list of which that holds.
HostRow bit_row(std::string_view number);

}  // namespace glyphmap
