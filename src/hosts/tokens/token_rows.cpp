#include "hosts/tokens/token_rows.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "hosts/tokens/token_columns.hpp"
#include "hosts/tokens/token_style.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace glyphmap {
namespace {

/// A token that all but fills the edge is the wall.
std::optional<std::string_view> border_token(std::span<const TokenRow> rows,
                                             const TokenGists& gists) {
    TokenRow edge = rows.front();
    edge.insert(edge.end(), rows.back().begin(), rows.back().end());
    for (const TokenRow& row : rows) {
        edge.insert(edge.end(), {row.front(), row.back()});
    }
    const std::string_view token = by_frequency({&edge, 1})[0];
    return 10 * std::ranges::count(edge, token) >= 9 * std::ssize(edge) &&
                   !is_floor_token(gists.of(token))
               ? std::optional(token)
               : std::nullopt;
}

using TokenGlyphs = std::map<std::string, char32_t, std::less<>>;

/// Fills the legend, in which the wall comes first, and returns each token's glyph.
TokenGlyphs choose_glyphs(std::span<const std::string_view> tokens, const TokenGists& gists,
                          std::optional<std::string_view> wall, Legend& legend) {
    TokenGlyphs glyphs;
    std::vector<std::string_view> others;
    for (const std::string_view token : tokens) {
        const auto glyph = own_glyph_of(token);
        // `1` and `"1"` are two tokens.
        if (!glyph || legend.find(*glyph) != nullptr) {
            others.push_back(token);
        } else if (glyphs.emplace(token, *glyph); *glyph != U' ') {
            LegendEntry entry = legend.entry_for(*glyph);
            entry.name = has_placeholder_name(entry) ? to_utf8(*glyph) : entry.name;
            legend.put(std::move(entry));
        }
    }
    add_token_entries(others, legend);
    for (const LegendEntry& entry : legend.entries()) {
        glyphs.emplace(token_of(entry), entry.glyph);
    }
    for (const std::string_view token : tokens) {
        const auto found = glyphs.find(token);
        if (found == glyphs.end()) {
            throw Error("the cell {} holds a control character", printable(token));
        }
        const char32_t glyph = found->second;
        LegendEntry entry = legend.entry_for(glyph);
        entry.color = is_floor_token(gists.of(token)) ? Color::from_rgb(0x787e88) : entry.color;
        entry.solid = token == wall ? std::optional(true) : entry.solid;
        if (glyph != U' ') {
            legend.insert(token == wall ? 0 : legend.size(), std::move(entry));
        }
    }
    return glyphs;
}

}  // namespace

std::vector<std::string_view> by_frequency(std::span<const TokenRow> rows) {
    std::unordered_map<std::string_view, std::int64_t> counts;
    std::vector<std::string_view> all;
    for (const TokenRow& row : rows) {
        std::ranges::copy_if(row, std::back_inserter(all),
                             [&](std::string_view token) { return counts[token]++ == 0; });
    }
    std::ranges::stable_sort(all, std::greater(),
                             [&](std::string_view each) { return counts.at(each); });
    return all;
}

std::vector<TokenRow> gaps_in(std::span<const TokenRow> rows) {
    std::vector<TokenRow> gaps;
    for (const TokenRow& row : rows) {
        TokenRow& own = gaps.emplace_back();
        for (std::size_t index = 1; index < row.size(); ++index) {
            own.push_back(view_between(row[index - 1], row[index]));
        }
    }
    return gaps;
}

void give_tokens(HostBlock& block, TokenSyntax syntax) {
    std::vector<TokenRow> rows;
    rows.reserve(block.rows.size());
    for (const HostRow& row : block.rows) {
        rows.push_back(tokens_in(row.cells, syntax));
    }
    const std::vector<std::string_view> tokens = by_frequency(rows);
    const std::vector<std::string_view> gaps = by_frequency(gaps_in(rows));
    const TokenGists gists(tokens);
    const TokenGlyphs glyphs =
        choose_glyphs(tokens, gists, border_token(rows, gists), block.legend);
    const TokenStyle style(tokens, syntax);
    block.tokens = std::make_shared<Legend>(block.legend);

    Spelling spelling{
        .separator = gaps.empty() ? std::string(syntax.kind == TokenSyntax::Kind::fixed ? 0 : 1,
                                                syntax.separator)
                                  : std::string(gaps[0])};
    spelling.read_all = [glyphs, syntax](std::string_view row) {
        std::vector<Letter> letters;
        for (const std::string_view token : tokens_in(row, syntax)) {
            const auto known = glyphs.find(token);
            letters.push_back({known != glyphs.end() ? known->second : U'\ufffd', token});
        }
        return letters;
    };
    // A token cannot have the escapes of the string or the element that it is in.
    spelling.refusal = [style, outer = block.rows[0].spelling](char32_t glyph) {
        return outer && outer->spell(glyph) != to_utf8(glyph) ? "it would need an escape here"
                                                              : style.refusal(glyph);
    };
    spelling.spell = [style, legend = block.tokens](char32_t glyph) {
        const std::string token = token_of(legend->entry_for(glyph));
        return token.empty() ? style.spelt(glyph) : token;
    };
    const std::optional<TokenColumns> columns = columns_of(block, rows, tokens, gaps);
    if (columns) {
        const auto own = std::make_shared<TokenColumns>(*columns);
        spelling.lay_out = [own](const SpeltCells& cells) { return own->row(cells); };
        block.realign = [own, spell = spelling.spell](std::span<const std::u32string> all) {
            std::vector<SpeltCells> spelt;
            for (const std::u32string& row : own->widths.empty() ? all.first(0) : all) {
                std::ranges::transform(row, std::back_inserter(spelt.emplace_back()), spell);
            }
            own->fit(spelt);
        };
    }
    const auto shared = std::make_shared<const Spelling>(std::move(spelling));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        HostRow& row = block.rows[index];
        row.cells = columns ? with_slack(row, rows[index], *columns) : row.cells;
        row.open = view_between(row.open.substr(0, 0), row.cells);
        row.spelling = shared;
    }
    const auto floor = std::ranges::find_if(
        tokens, is_floor_token, [&](std::string_view token) { return gists.of(token); });
    block.host.blank = glyphs.find(floor != tokens.end() ? *floor : tokens[0])->second;
    block.host.spelt_token = [style](std::string_view name) { return style.spelt(name); };
}

}  // namespace glyphmap
