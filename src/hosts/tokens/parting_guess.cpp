#include "hosts/tokens/parting_guess.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/text/text_lines.hpp"
#include "hosts/tokens/parting_fit.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {
namespace {

/// Whether every second column is blank, and some row has a wall such as `# # # #`.
bool is_spread(const HostBlock& block) {
    constexpr int shortest_wall = 4;
    bool has_wall = false;
    for (const HostRow& row : block.rows) {
        int run = 0;
        bool is_cell = true;
        for (const Letter& letter : row.spelling->letters(row.cells)) {
            if (!is_cell && letter.glyph != U' ') {
                return false;
            }
            run = is_cell ? (letter.glyph == U' ' ? 0 : run + 1) : run;
            has_wall = has_wall || run >= shortest_wall;
            is_cell = !is_cell;
        }
    }
    // With nothing at its top or its bottom, it is rather a layer of things that lie apart.
    const auto is_blank = [](const HostRow& row) { return trimmed(row.cells).empty(); };
    return has_wall && block.rows.size() >= 3 &&
           !(is_blank(block.rows.front()) && is_blank(block.rows.back()));
}

/// Whether each cell is two characters, as in `010001` or `[]<>..`. In such rows many pairs are of
/// two different characters, which seldom come the other way round.
bool are_pairs(const HostBlock& block) {
    constexpr std::size_t shortest_side = 5;
    constexpr std::size_t fewest_kinds = 3;
    const std::size_t length = block.rows[0].cells.size();
    if (block.rows.size() < shortest_side || length < 2 * shortest_side || length % 2 != 0 ||
        !std::ranges::all_of(block.rows,
                             [&](const HostRow& row) {
                                 return row.cells.size() == length &&
                                        is_printable_ascii(row.cells) && !contains(row.cells, "\\");
                             }) ||
        is_wordy(block.rows[block.rows.size() / 2].cells)) {
        return false;
    }
    std::map<std::pair<char, char>, std::size_t> unlike;
    std::map<char, std::size_t> doubled;
    for (const HostRow& row : block.rows) {
        for (std::size_t at = 0; at < length; at += 2) {
            const std::pair pair(row.cells[at], row.cells[at + 1]);
            ++(pair.first == pair.second ? doubled[pair.first] : unlike[pair]);
        }
    }
    std::size_t one_way = 0;
    std::size_t others = 0;
    for (const auto& [pair, count] : unlike) {
        const auto reverse = unlike.find({pair.second, pair.first});
        const bool is_one_way = pair.first != ' ' && pair.second != ' ' &&
                                !(doubled.contains(pair.first) && doubled.contains(pair.second)) &&
                                (reverse == unlike.end() || 10 * reverse->second < count);
        (is_one_way ? one_way : others) += count;
    }
    return unlike.size() >= fewest_kinds && 10 * one_way >= length * block.rows.size() &&
           one_way >= 9 * others;
}

/// A character, a number, a word or a short code.
bool is_usual_field(std::string_view token, char separator) {
    const std::size_t longest_code = separator == ' ' ? 2 : 8;
    return own_glyph_of(token) || number_of(token) || parse_real(token) || is_plain_word(token) ||
           (token.size() <= longest_code && token.find_first_of(" \"[]{}") == std::string::npos) ||
           (separator == ' ' && token.size() <= longest_code);
}

/// Whether all but a few are usual fields. Blank ones need rows of just one length, or else the
/// separator is more likely a glyph.
bool are_fields(std::span<const TokenRow> rows, char separator) {
    constexpr std::size_t longest = 40;
    std::size_t cells = 0;
    std::size_t odd = 0;
    std::size_t most_filled = 0;
    bool has_blanks = false;
    for (const TokenRow& row : rows) {
        if (std::ranges::any_of(row, [](std::string_view token) {
                return token.size() > longest || contains(token, "\\");
            })) {
            return false;
        }
        const std::size_t filled = std::ranges::count_if(
            row, [](std::string_view token) { return !trimmed(token).empty(); });
        cells += row.size();
        odd += std::ranges::count_if(
            row, [&](std::string_view token) { return !is_usual_field(token, separator); });
        most_filled = std::max(most_filled, filled);
        has_blanks = has_blanks || filled < row.size();
    }
    const auto even = std::ranges::count(rows, rows[rows.size() / 2].size(), &TokenRow::size);
    return 20 * odd < cells && 2 * most_filled > rows[0].size() &&
           even + (rows.size() > 4 && !has_blanks ? 1 : 0) >= std::ssize(rows);
}

bool are_short_numbers(const TokenRow& tokens) {
    constexpr std::size_t longest = 4;
    return std::ranges::all_of(
        tokens, [](std::string_view token) { return token.size() <= longest && number_of(token); });
}

/// Whether the rows can be parted by it at all, which is quick to see.
bool may_part(const HostBlock& block, const Separator& separator) {
    const bool is_spaced_bar =
        separator.parting == Parting::bars && contains(block.rows[0].cells, " | ");
    return std::ranges::all_of(block.rows, [&](const HostRow& row) {
        const TokenRow tokens = listed_tokens_in(row.cells, {separator.mark});
        return tokens.size() >= 3 &&
               (!separator.may_be_wall || is_spaced_bar || are_short_numbers(tokens));
    });
}

/// Single glyphs at odd distances are a drawing with blanks in it.
bool are_regular(const HostBlock& block, std::span<const TokenRow> rows, char separator) {
    const std::vector<std::string_view> tokens = by_frequency(rows);
    const auto column_of = [&](std::size_t y, std::string_view token) {
        return token.data() - block.rows[y].cells.data();
    };
    bool have_one_indent = true;
    bool have_columns = true;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        have_one_indent = have_one_indent && column_of(y, rows[y][0]) == column_of(0, rows[0][0]);
        have_columns =
            have_columns &&
            std::ranges::equal(rows[y], rows[0], [&](std::string_view own, std::string_view top) {
                return column_of(y, own) == column_of(0, top);
            });
    }
    if (std::ranges::all_of(
            tokens, [](std::string_view token) { return own_glyph_of(token).has_value(); })) {
        if (!have_one_indent && separator == ' ') {
            return false;
        }
        have_columns = false;
    }
    return separator != ' ' || have_columns || by_frequency(gaps_in(rows)).size() == 1 ||
           std::ranges::all_of(tokens, [](std::string_view token) {
               return parse_real(token) || number_of(token) || is_plain_word(token);
           });
}

Parting guess_for_line(std::string_view line) {
    const auto* const found = std::ranges::find_if(separators, [&](const Separator& each) {
        const TokenRow tokens = listed_tokens_in(line, {each.mark});
        // In a line of glyphs, a space is likely to be one of them.
        const bool may_be_glyph = each.may_be_wall || (each.mark == ' ' && contains(line, "  "));
        return tokens.size() >= 3 && are_fields({&tokens, 1}, each.mark) &&
               (!may_be_glyph || are_short_numbers(tokens)) &&
               std::ranges::none_of(tokens,
                                    [](std::string_view token) { return trimmed(token).empty(); });
    });
    return found != separators.end() ? found->parting : Parting::nothing;
}

Parting guess_for(const HostBlock& block) {
    if (block.rows.size() < 2) {
        return Parting::nothing;
    }
    for (const Separator& each : separators) {
        if (!may_part(block, each)) {
            continue;
        }
        const std::vector<TokenRow> rows = parted_rows(block, each.parting);
        if (are_fields(rows, each.mark) && are_regular(block, rows, each.mark)) {
            return each.parting;
        }
    }
    if (is_spread(block)) {
        return Parting::alternate;
    }
    return are_pairs(block) ? Parting::pairs : Parting::nothing;
}

}  // namespace

Parting parting_of(const HostBlock& block, const ReadOptions& options) {
    if (options.parting) {
        return can_be_parted(block, *options.parting) ? *options.parting : Parting::nothing;
    }
    return options.verbatim ? Parting::nothing : guess_for(block);
}

Parting parting_of_line(std::string_view line, const ReadOptions& options) {
    if (options.parting) {
        return parting_of({.rows = {HostRow::in(line, line, plain_spelling())}}, options);
    }
    return options.verbatim ? Parting::nothing : guess_for_line(line);
}

}  // namespace glyphmap
