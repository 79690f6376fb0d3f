// Lines of text with spaces or commas between their cells.
#pragma once

#include "hosts/tokens/token_rows.hpp"

namespace glyphmap {

/// What parts the cells of a block of text, as in `4 0 0 4`; 0 if each character is a cell.
char separator_of(const HostBlock& block);

/// Does `give_tokens` for such a block, whose rows are whole lines so far.
void part_cells(HostBlock& block, char separator);

/// Says so, and what takes the characters as they stand.
std::string parted_cells_warning(char separator, std::string_view other_way);

}  // namespace glyphmap
