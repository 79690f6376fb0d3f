#include "hosts/review/odd_edges.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/text/text_lines.hpp"

#include <algorithm>
#include <set>

namespace glyphmap {
namespace {

/// The number that a row begins or ends with. Among other digits, it is only one.
std::optional<int> number_at_edge(const std::u32string& row, bool at_start,
                                  bool may_be_among_digits) {
    constexpr std::size_t longest = 3;
    const std::string text(trimmed(to_utf8(row)));
    const std::vector<std::string_view> runs = runs_in(text, false);
    if (runs.empty() ||
        !(at_start ? text.starts_with(runs.front()) : text.ends_with(runs.back()))) {
        return std::nullopt;
    }
    const std::string_view digits = at_start ? runs.front() : runs.back();
    return parse_number(digits.size() <= longest
                            ? digits
                            : digits.substr(0, at_start && may_be_among_digits ? 1 : 0));
}

std::string doubt_about_row_numbers(const GlyphRows& rows) {
    // The first line may number the columns, and tokens have letters from 10 on.
    constexpr std::size_t most = 8;
    const auto counted_rows = std::span(rows).subspan(1, std::min(rows.size() - 1, most));
    const auto counts_them = [&](bool at_start) {
        const auto number_of = [&](const std::u32string& row) {
            return number_at_edge(row, at_start, counted_rows.size() == most);
        };
        const auto breaks_off = [](std::optional<int> above, std::optional<int> below) {
            return !above || below != *above + 1;
        };
        return std::ranges::adjacent_find(counted_rows, breaks_off, number_of) ==
               counted_rows.end();
    };
    return counts_them(true) || counts_them(false) ? "took the numbers that count the rows as cells"
                                                   : "";
}

std::string doubt_about_ruler(const GlyphRows& rows) {
    const auto is_ruler = [](std::u32string_view row) {
        return row.find(U"123456789") != std::u32string_view::npos;
    };
    return is_ruler(rows.front()) && !is_ruler(rows[rows.size() / 2])
               ? "took the numbers above the columns as a row"
               : "";
}

/// A wall is in the top or the bottom row too, or has its twin at the left.
std::string doubt_about_end_marks(const GlyphRows& rows) {
    constexpr std::size_t narrowest = 5;
    constexpr std::u32string_view marks = U",;:|/\\\"'?$";
    const std::size_t length = rows[0].ends_with(U"\\n") ? 2 : 1;
    const std::u32string mark =
        rows[0].size() < narrowest ? U" " : rows[0].substr(rows[0].size() - length);
    const auto has_it_only_at_end = [&](std::u32string_view row) {
        return row.ends_with(mark) &&
               row.find(mark, mark == U"\"" || mark == U"'" ? 1 : 0) == row.size() - length;
    };
    return marks.find(mark[0]) != std::u32string_view::npos &&
                   std::ranges::all_of(rows, has_it_only_at_end)
               ? fmt::format("took the {} that ends each row as a part of the map", to_utf8(mark))
               : "";
}

/// A comment after a row, or words that begin where the shortest row ends.
std::string doubt_about_notes(const GlyphRows& rows) {
    constexpr std::size_t narrowest = 5;
    const std::size_t width = std::ranges::min(rows, {}, [](const std::u32string& row) {
                                  return std::min(row.size(), row.find(U" //"));
                              }).size();
    const auto has_note = [&](std::u32string_view row) {
        const std::string rest = to_utf8(row.substr(std::min(width, row.size())));
        return row.find(U" // ") != std::u32string_view::npos ||
               (width >= narrowest && rest.starts_with(' ') && is_wordy(trimmed(rest)));
    };
    const auto found = std::ranges::find_if(rows, has_note);
    return found != rows.end() && std::ranges::any_of(runs_in(to_utf8(*found), true), is_plain_word)
               ? fmt::format("took the words after row {} as cells", found - rows.begin())
               : "";
}

/// Whether most of their glyphs are not in the others, and some are digits, as in a list of doors.
bool are_data_lines(std::span<const std::u32string> lines, std::span<const std::u32string> others) {
    if (lines.empty()) {
        return false;
    }
    std::set<char32_t> known{U' '};
    for (const std::u32string& row : others) {
        known.insert(row.begin(), row.end());
    }
    std::int64_t lead = 0;
    bool has_digits = false;
    for (const std::u32string& line : lines) {
        for (const char32_t glyph : line) {
            lead += known.contains(glyph) ? (glyph == U' ' ? 0 : -1) : 1;
            has_digits = has_digits || (glyph >= U'0' && glyph <= U'9' && !known.contains(glyph));
        }
    }
    return has_digits && lead > 0;
}

/// Lines of another kind above or below rows of one length.
std::string doubt_about_data_lines(const GlyphRows& rows) {
    constexpr std::ptrdiff_t fewest = 5;
    const auto even_rows = [](auto first, auto last) {
        return std::find_if(
                   first, last,
                   [&](const std::u32string& row) { return row.size() != first->size(); }) -
               first;
    };
    const std::span all(rows);
    if (const auto top = even_rows(rows.begin(), rows.end());
        top >= fewest && are_data_lines(all.subspan(top), all.first(top))) {
        return fmt::format(
            "took the lines after the first {} as rows too, though they are unlike them; --lines "
            "FIRST-LAST takes some",
            top);
    }
    const auto bottom = even_rows(rows.rbegin(), rows.rend());
    return bottom >= fewest && are_data_lines(all.first(all.size() - bottom), all.last(bottom))
               ? fmt::format(
                     "took the first {} as rows too, though unlike those below; --lines "
                     "FIRST-LAST takes some",
                     counted(std::ssize(rows) - bottom, "line"))
               : "";
}

std::string doubt_about_blank_lines(const GlyphRows& rows) {
    constexpr std::size_t fewest = 9;
    std::size_t index = 0;
    return rows.size() >= fewest &&
                   std::ranges::all_of(
                       rows,
                       [&](const std::u32string& row) { return row.empty() == (index++ % 2 == 1); })
               ? "took the blank line after each row as a row too"
               : "";
}

std::string doubt_about_one_column(const GlyphRows& rows) {
    constexpr std::size_t fewest = 25;
    constexpr std::size_t longest_cell = 3;
    return rows.size() >= fewest &&
                   std::ranges::all_of(
                       rows, [](const std::u32string& row) { return row.size() <= longest_cell; })
               ? "took each line as a row, though it is so short that it may be one cell"
               : "";
}

}  // namespace

std::string doubt_about_edges(const GlyphRows& rows) {
    for (const auto doubt_in :
         {doubt_about_row_numbers, doubt_about_ruler, doubt_about_end_marks, doubt_about_notes,
          doubt_about_data_lines, doubt_about_blank_lines, doubt_about_one_column}) {
        if (std::string doubt = doubt_in(rows); !doubt.empty()) {
            return doubt;
        }
    }
    return "";
}

}  // namespace glyphmap
