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

/// What parts the cells of a block of text, as in `4 0 0 4`; 0 if each character is a cell.
char separator_of(const HostBlock& block);

/// Does `give_tokens` for such a block, whose rows are whole lines so far.
void part_cells(HostBlock& block, char separator);

/// Says so, and what takes the characters as they stand.
std::string parted_cells_warning(char separator, std::string_view other_way);

}  // namespace glyphmap
