#include "hosts/source/strings/row_ends.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "hosts/text/text_lines.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace glyphmap {
namespace {

constexpr std::u32string_view row_marks = U"\\/|;,:";

/// Control characters, or a small number beside a long row.
bool holds_codes(const HostRow& row, const HostRow& beside) {
    constexpr std::size_t long_row = 10;
    if (row.cells.size() <= 2 && parse_number(row.cells) && beside.cells.size() >= long_row) {
        return true;
    }
    const std::vector<Letter> letters = row.spelling->letters(row.cells);
    return letters.size() != beside.spelling->letters(beside.cells).size() &&
           std::ranges::any_of(letters, [](const Letter& letter) {
               return letter.glyph < U' ' &&
                      std::u32string_view(U"\t\r\n\x1b").find(letter.glyph) == std::string::npos;
           });
}

bool begins_with_title(std::span<const HostRow> rows) {
    const auto has_words = [](const HostRow& row) { return is_wordy(row.cells); };
    return glyph_count(rows[0].cells) != glyph_count(rows[1].cells) && has_words(rows[0]) &&
           std::ranges::none_of(rows.subspan(1), has_words);
}

}  // namespace

void split_ending(HostRow& row, char32_t mark) {
    const std::vector<Letter> letters = row.spelling->letters(row.cells);
    auto last = letters.rbegin();
    for (const char32_t end : {mark, U'\r'}) {
        if (last != letters.rend() && last->glyph == end) {
            row.cells.remove_suffix(last->bytes.size());
            row.ending = view_across(last++->bytes, row.ending);
        }
    }
}

void split_openings(std::span<HostRow> rows) {
    const std::vector<Letter> letters = rows[0].spelling->letters(rows[0].cells);
    const auto first = std::ranges::find_if(letters, [](const Letter& letter) {
        return letter.glyph != U'\t' && letter.glyph != U'\n';
    });
    if (first == letters.begin() || first == letters.end()) {
        return;
    }
    const std::string_view opening = view_across(letters[0].bytes, first[-1].bytes);
    if (std::ranges::all_of(rows,
                            [&](const HostRow& row) { return row.cells.starts_with(opening); })) {
        for (HostRow& row : rows) {
            row.cells.remove_prefix(opening.size());
            row.open = view_between(row.open.substr(0, 0), row.cells);
        }
    }
}

bool may_have_row_ends(std::string_view inside) {
    static const std::string marks = to_utf8(row_marks);
    return inside.find_first_of(marks) != std::string_view::npos;
}

std::optional<char32_t> row_end_in(std::span<const Letter> letters) {
    if (std::ranges::count(letters, U'\n', &Letter::glyph) > 0) {
        return U'\n';
    }
    // Shorter parts are rather cells, and fewer rather words.
    constexpr std::size_t narrowest = 5;
    constexpr std::size_t fewest = 4;
    const auto* const mark = std::ranges::find_if(row_marks, [&](char32_t each) {
        const std::size_t step =
            std::ranges::find(letters, each, &Letter::glyph) - letters.begin() + 1;
        std::size_t place = 0;
        return step > narrowest && letters.size() + 1 >= fewest * step &&
               (letters.size() + 1) % step <= 1 &&
               std::ranges::all_of(letters, [&](const Letter& letter) {
                   return (letter.glyph == each) == (++place % step == 0);
               });
    });
    return mark != row_marks.end() ? std::optional(*mark) : std::nullopt;
}

std::vector<HostRow> rows_ending_in(char32_t mark, std::span<const Letter> letters,
                                    const SharedSpelling& spelling) {
    std::vector<HostRow> rows;
    for (auto first = letters.begin(); first != letters.end();) {
        const auto last = std::ranges::find(first, letters.end() - 1, mark, &Letter::glyph);
        const std::string_view cells = view_across(first->bytes, last->bytes);
        HostRow row = HostRow::in(cells, cells, spelling);
        split_ending(row, mark);
        // A line break may come before the first row.
        if (first != letters.begin() || !row.cells.empty()) {
            rows.push_back(std::move(row));
        }
        first = last + 1;
    }
    return rows;
}

std::vector<HostRow> rows_of_width(std::span<const std::string_view> cells, int width,
                                   const SharedSpelling& spelling) {
    std::vector<HostRow> rows;
    for (auto first = cells.begin(); first != cells.end(); first += width) {
        const std::string_view row = view_across(*first, first[width - 1]);
        rows.push_back(HostRow::in(row, row, spelling));
    }
    return rows;
}

bool holds_rows(std::string_view inside, const Spelling& spelling) {
    constexpr std::size_t shortest = 11;
    if (inside.size() < shortest || contains(inside, "\n") || !may_have_row_ends(inside)) {
        return false;
    }
    const std::vector<Letter> letters = spelling.letters(inside);
    const std::optional<char32_t> end = row_end_in(letters);
    // A long one with marks is a map, where a short one may be a row of cells that are names.
    constexpr std::size_t longest_row = 200;
    return end && letters.size() > 2 && (end == U'\n' || letters.size() > longest_row) &&
           std::ranges::count(letters.begin() + 1, letters.end() - 1, *end, &Letter::glyph) >= 2;
}

void drop_data_rows(Candidate& candidate) {
    constexpr std::size_t fewest = 4;
    std::vector<HostRow>& rows = candidate.block.rows;
    if (rows.size() >= fewest && holds_codes(rows.back(), rows.end()[-2])) {
        rows.pop_back();
        candidate.remark =
            "left out the string after the rows, as it has a number or control characters";
    }
    if (rows.size() >= fewest && holds_codes(rows[0], rows[1])) {
        rows.erase(rows.begin());
        candidate.remark =
            "left out what comes before the rows, as it has a number or control characters";
    } else if (rows.size() >= fewest && begins_with_title(rows)) {
        rows.erase(rows.begin());
        candidate.remark =
            "took the words above the rows as a title; --verbatim takes them as a row";
    }
}

void split_row_marks(Candidate& candidate) {
    std::vector<HostRow>& rows = candidate.block.rows;
    const std::vector<Letter> first = rows[0].spelling->letters(rows[0].cells);
    const char32_t mark = first.empty() ? U'\0' : first.back().glyph;
    const auto fits = [&](const HostRow& row) {
        const std::vector<Letter> letters = row.spelling->letters(row.cells);
        return letters.end() - std::ranges::find(letters, mark, &Letter::glyph) ==
               (&row == &rows.back() ? 0 : 1);
    };
    if (rows.size() >= 3 && row_marks.find(mark) != std::u32string_view::npos &&
        std::ranges::all_of(rows, fits)) {
        std::ranges::for_each(rows, [&](HostRow& row) { split_ending(row, mark); });
        candidate.remark = row_mark_remark(mark);
    }
}

std::string row_mark_remark(char32_t mark) {
    return fmt::format("took each {} as the end of a row; --verbatim takes it as a cell",
                       to_utf8(mark));
}

}  // namespace glyphmap
