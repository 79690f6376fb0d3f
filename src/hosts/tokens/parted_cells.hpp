// Lines of text with spaces or commas between their cells.
#pragma once

#include "hosts/tokens/token_rows.hpp"

namespace glyphmap {

/// What parts the cells of a block of text, as in `4 0 0 4`.
Parting parting_of(const HostBlock& block);

/// The same for a line by itself.
Parting parting_of_line(std::string_view line);

TokenSyntax syntax_of(Parting parting);

/// Those of a line that has several rows in it.
TokenRow cells_in_line(std::string_view line, Parting parting, const Spelling& spelling);

/// The cells of each of its rows, if they are parted so.
std::vector<TokenRow> parted_rows(const HostBlock& block, Parting parting);

/// Makes the block read and spell its rows so. They are whole lines so far.
void part_cells(HostBlock& block, Parting parting);

/// Says so, and what takes the characters as they stand.
std::string parted_cells_warning(Parting parting, std::string_view other_way);

}  // namespace glyphmap
