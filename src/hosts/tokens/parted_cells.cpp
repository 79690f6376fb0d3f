#include "hosts/tokens/parted_cells.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"

#include <algorithm>

namespace glyphmap {

char separator_of(const HostBlock& block) {
    for (const char separator : {',', ';', ' '}) {
        std::vector<TokenRow> rows;
        for (const HostRow& row : block.rows) {
            if (rows.emplace_back(tokens_in(row.cells, {separator})).size() < 3) {
                break;
            }
        }
        if (rows.size() < 2 || rows.back().size() < 3) {
            continue;
        }
        const auto even = std::ranges::count(rows, rows[rows.size() / 2].size(), &TokenRow::size);
        const std::vector<std::string_view> tokens = by_frequency(rows);
        const std::size_t longest_code = separator == ' ' ? 2 : 8;
        const bool are_tokens = std::ranges::all_of(tokens, [&](std::string_view token) {
            return !token.empty() && !contains(token, "\\") &&
                   (own_glyph_of(token) || number_of(token) || is_plain_word(token) ||
                    (token.size() <= longest_code &&
                     token.find_first_of(" \"[]{}") == std::string::npos));
        });
        // Single glyphs at odd distances are a drawing with blanks in it.
        const bool is_regular = separator != ' ' || by_frequency(gaps_in(rows)).size() == 1 ||
                                std::ranges::all_of(tokens, [](std::string_view token) {
                                    return number_of(token) || is_plain_word(token);
                                });
        const bool is_aligned =
            std::ranges::all_of(block.rows,
                                [&](const HostRow& row) {
                                    return row.cells.find_first_not_of(' ') ==
                                           block.rows[0].cells.find_first_not_of(' ');
                                }) ||
            !std::ranges::all_of(
                tokens, [](std::string_view token) { return own_glyph_of(token).has_value(); });
        if (even + (rows.size() > 4 ? 1 : 0) >= std::ssize(rows) && are_tokens && is_regular &&
            is_aligned) {
            return separator;
        }
    }
    return 0;
}

void part_cells(HostBlock& block, char separator) {
    for (HostRow& row : block.rows) {
        const TokenRow tokens = tokens_in(row.cells, {separator});
        if (tokens.empty()) {
            throw Error("a row of tokens is empty");
        }
        row.cells = view_across(tokens.front(), tokens.back());
        row.open = view_between(row.open.substr(0, 0), row.cells);
        row.ending = view_between(row.cells, row.close);
    }
    block.shape.separator = separator;
    give_tokens(block, {separator});
}

std::string parted_cells_warning(char separator, std::string_view other_way) {
    return fmt::format("took what the {} part as cells; {} takes each character as one",
                       separator == ' ' ? "spaces" : (separator == ',' ? "commas" : "semicolons"),
                       other_way);
}

}  // namespace glyphmap
