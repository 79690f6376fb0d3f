// Tells the titles, settings and sizes in a text from its rows.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

using TextLines = std::span<const std::string_view>;

/// The runs of letters in a line, or else of digits.
std::vector<std::string_view> runs_in(std::string_view line, bool of_letters);

/// Without its blanks too, since they pad the numbers.
std::string without_numbers(std::string_view text);

/// The fewest blanks that any begins with; `SIZE_MAX` if all the lines are blank.
std::size_t least_indent(TextLines lines);

/// In an INI file the first row follows its key, and the others hang below it. The key and each
/// row become a line of their own.
std::vector<std::string_view> with_hanging_rows(TextLines lines);

/// A title, a setting such as `F 220,100,0`, or a line of a legend such as `# = wall`.
bool is_wordy(std::string_view line);

/// Up to four numbers, as in `20 15` or `20x15`.
bool is_size_line(std::string_view line);

/// Whether a line is as long as the one beside it, or has as many tokens.
bool is_alike(std::string_view line, std::string_view other);

/// Whether a line of settings heads rows of parted cells: it has far fewer, or empty ones.
bool heads_table(std::string_view line, TextLines below);

}  // namespace glyphmap
