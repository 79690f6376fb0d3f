// What ends a row within a string: a line break, or a mark at which the game splits it.
#pragma once

#include "hosts/source/candidates.hpp"

namespace glyphmap {

/// Moves a `\n` or `\r\n` escape, or else this mark, from the end of the row's cells into its
/// ending.
void split_ending(HostRow& row, char32_t mark = U'\n');

/// Moves any tabs and line breaks that all the rows begin with, as they do for printing, out of
/// their cells.
void split_openings(std::span<HostRow> rows);

/// Whether a string has an escape or a mark that might end rows, which is quick to see.
bool may_have_row_ends(std::string_view inside);

/// A line break if there is one, or else a mark such as `|` that cuts them into rows of one length.
std::optional<char32_t> row_end_in(std::span<const Letter> letters);

std::vector<HostRow> rows_ending_in(char32_t mark, std::span<const Letter> letters,
                                    const SharedSpelling& spelling);

/// The number of cells is a multiple of the width.
std::vector<HostRow> rows_of_width(std::span<const std::string_view> cells, int width,
                                   const SharedSpelling& spelling);

/// Whether a string on one line is cut into three rows or more, and so cannot be one of them.
bool holds_rows(std::string_view inside, const Spelling& spelling);

/// Leaves out a first or a last row that is a title or a number, or has control characters, where
/// the others are not so. That is a game's own data.
void drop_data_rows(Candidate& candidate);

/// Takes a mark that ends each row but the last, and is no cell elsewhere, out of the cells.
void split_row_marks(Candidate& candidate);

/// Tells that the mark was not taken as a cell, and what takes it as one.
std::string row_mark_remark(char32_t mark);

}  // namespace glyphmap
