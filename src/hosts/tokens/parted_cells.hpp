// Lines of text with spaces or commas between their cells.
#pragma once

#include "hosts/tokens/token_rows.hpp"

#include <array>

namespace glyphmap {

struct Separator {
    Parting parting;
    char mark;
    std::string_view name;
    bool may_be_wall = false;  ///< So it parts only numbers, unless it has spaces around it.
};

/// In the order in which they are tried.
inline constexpr auto separators =
    std::to_array<Separator>({{Parting::commas, ',', "commas"},
                              {Parting::semicolons, ';', "semicolons"},
                              {Parting::bars, '|', "bars", true},
                              {Parting::colons, ':', "colons", true},
                              {Parting::hashes, '#', "hash signs", true},
                              {Parting::spaces, ' ', "spaces"}});

/// By the length of their cells, from 2 on.
inline constexpr std::array fixed_partings{Parting::pairs, Parting::triples, Parting::fours};

TokenSyntax syntax_of(Parting parting);

/// Those of a line that has several rows in it.
TokenRow cells_in_line(std::string_view line, Parting parting, const Spelling& spelling);

/// What stands between alternate cells: the second character of the first row that has one.
std::string_view mark_between_cells(const HostBlock& block);

/// The cells of each of its rows, if they are parted so.
std::vector<TokenRow> parted_rows(const HostBlock& block, Parting parting);

/// Makes the block read and spell its rows so. They are whole lines so far.
void part_cells(HostBlock& block, Parting parting);

/// Says so, and what takes the characters as they stand.
std::string parted_cells_warning(Parting parting, std::string_view other_way);

}  // namespace glyphmap
