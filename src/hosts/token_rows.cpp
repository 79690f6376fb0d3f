#include "hosts/token_rows.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <unordered_map>

namespace glyphmap {
namespace {

/// Aligned columns, with what a token does not fill before it, after it, or after its comma.
struct TokenColumns {
    enum class Slack { before, after, after_gap };

    Slack slack = Slack::before;
    std::size_t width = 0;
    std::string gap;
    std::vector<std::size_t> widths;  ///< If each column has its own.

    std::size_t width_of(std::size_t column) const {
        return column < widths.size() ? widths[column] : width;
    }

    /// Makes each column as wide as its widest token.
    template <typename Rows>
    void fit(const Rows& rows) {
        widths.clear();
        for (const auto& row : rows) {
            widths.resize(std::max(widths.size(), row.size()));
            for (std::size_t column = 0; column < row.size(); ++column) {
                widths[column] = std::max(widths[column], row[column].size());
            }
        }
    }

    template <typename Tokens>
    std::string row(const Tokens& tokens) const {
        std::string text;
        for (const auto& token : tokens) {
            const std::size_t room = width_of(&token - tokens.data());
            const std::string spaces(room - std::min(token.size(), room), ' ');
            const bool is_last = &token == &tokens.back();
            text.append(slack == Slack::before ? spaces : "").append(token);
            text.append(is_last ? "" : (slack == Slack::after ? spaces + gap : gap));
            text.append(slack == Slack::after_gap && !is_last ? spaces : "");
        }
        return text;
    }
};

/// How often each occurs, the commonest first.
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

/// A row's cells with the blanks that `columns` has before its first token, if they are there.
std::string_view with_slack(const HostRow& row, const TokenRow& tokens,
                            const TokenColumns& columns) {
    const std::size_t slack = columns.slack == TokenColumns::Slack::before && !tokens.empty()
                                  ? columns.width_of(0) - tokens[0].size()
                                  : 0;
    return view_across(row.open.substr(row.open.size() - std::min(slack, row.open.size())),
                       row.cells);
}

/// The columns that give every row as it is spelt. With tokens of one width, any would.
std::optional<TokenColumns> columns_of(const HostBlock& block, std::span<const TokenRow> rows,
                                       std::span<const std::string_view> tokens,
                                       std::span<const std::string_view> gaps) {
    using enum TokenColumns::Slack;
    if (gaps.empty() || std::ranges::any_of(gaps, [](auto gap) { return contains(gap, "\n"); })) {
        return std::nullopt;
    }
    const std::string_view gap = std::ranges::min(gaps, {}, &std::string_view::size);
    const std::size_t widest = std::ranges::max(tokens, {}, &std::string_view::size).size();
    // Where every token has room to spare, a wider one may use that.
    const std::size_t spare = gap.size() - std::min(gap.find_last_not_of(' ') + 2, gap.size());
    const std::string tight(gap.substr(0, gap.size() - spare));
    std::vector<TokenColumns> choices{{before, widest + spare, tight},
                                      {after_gap, widest + spare, tight},
                                      {before, widest, std::string(gap)},
                                      {after, widest, std::string(gap)}};
    for (const TokenColumns::Slack slack : gaps.size() > 1 ? std::vector{before, after_gap, after}
                                                           : std::vector<TokenColumns::Slack>()) {
        choices.emplace_back(TokenColumns{slack, 0, std::string(gap)}).fit(rows);
    }
    for (const TokenColumns& columns : choices) {
        if (std::ranges::equal(block.rows, rows, [&](const HostRow& row, const TokenRow& own) {
                return with_slack(row, own, columns) == columns.row(own);
            })) {
            return columns;
        }
    }
    return std::nullopt;
}

/// Spells a new token as a map's commonest are spelt.
class TokenStyle {
public:
    TokenStyle(std::span<const std::string_view> tokens, TokenSyntax syntax) : syntax_(syntax) {
        for (const std::string_view token : tokens) {
            if (const std::string_view name = token_name(token); name != token && open_.empty()) {
                open_ = view_between(token.substr(0, 0), name);
            } else if (number_of(token) && number_.empty()) {
                number_ = token;
            }
            has_capitals_ = has_capitals_ || (number_of(token) &&
                                              token.find_first_of("ABCDEF") != std::string::npos);
            has_bare_letters_ = has_bare_letters_ || (!syntax.is_code && !number_of(token));
        }
    }

    /// Why a glyph is no token by itself; empty if it is one.
    std::string refusal(char32_t glyph) const {
        const bool is_digit = glyph >= U'0' && glyph <= U'9';
        const bool is_bare =
            has_bare_letters_ && glyph != static_cast<char32_t>(syntax_.separator) &&
            std::u32string_view(U" \"'`\\$").find(glyph) == std::u32string_view::npos;
        // Elsewhere zero is a token with a glyph of its own.
        const bool is_number = is_digit && !number_.empty() && (glyph != U'0' || number(0) == "0");
        const bool is_quoted = !open_.empty() && (glyph < 0x80 || open_.back() == '"');
        return is_bare || is_number || is_quoted ? ""
                                                 : "it stands for no token; :token NAME adds one";
    }

    std::string spelt(char32_t glyph) const {
        if (glyph >= U'0' && glyph <= U'9' && !number_.empty()) {
            return number(glyph - U'0');
        }
        const bool is_escaped =
            !open_.empty() && (glyph == U'\\' || glyph == static_cast<char32_t>(open_.back()));
        return quoted((is_escaped ? "\\" : "") + to_utf8(glyph));
    }

    std::string spelt(std::string_view name) const {
        if (const auto value = number_of(name); value && !number_.empty()) {
            return *value < 0 ? std::to_string(*value) : number(*value);
        }
        if (name.empty() || !std::ranges::all_of(name, [](unsigned char byte) {
                return std::isalnum(byte) != 0 ||
                       std::string_view("_.:-").find(static_cast<char>(byte)) != std::string::npos;
            })) {
            throw Error("a token is a number or a name, of letters, digits and _ . : -");
        }
        return quoted(std::string(name));
    }

private:
    std::string quoted(const std::string& name) const {
        return open_.empty() ? name : open_ + name + open_.back();
    }

    std::string number(std::int64_t value) const {
        if (lower_case(number_).starts_with("0x")) {
            const std::string digits = fmt::format("{:0{}x}", value, number_.size() - 2);
            return number_.substr(0, 2) + (has_capitals_ ? upper_case(digits) : digits);
        }
        // In code, a zero in front would make it octal.
        return fmt::format("{:0{}}", value,
                           number_.starts_with('0') && !syntax_.is_code ? number_.size() : 1);
    }

    TokenSyntax syntax_;
    std::string open_;    ///< The opening quote, with any prefix.
    std::string number_;  ///< The commonest.
    bool has_capitals_ = false;
    bool has_bare_letters_ = false;
};

/// A token that all but fills the edge is the wall.
std::optional<std::string_view> border_token(std::span<const TokenRow> rows) {
    TokenRow edge = rows.front();
    edge.insert(edge.end(), rows.back().begin(), rows.back().end());
    for (const TokenRow& row : rows) {
        edge.insert(edge.end(), {row.front(), row.back()});
    }
    const std::string_view token = by_frequency({&edge, 1})[0];
    return 10 * std::ranges::count(edge, token) >= 9 * std::ssize(edge) && !is_floor_token(token)
               ? std::optional(token)
               : std::nullopt;
}

using TokenGlyphs = std::map<std::string, char32_t, std::less<>>;

/// Fills the legend, in which the wall comes first, and returns each token's glyph.
TokenGlyphs choose_glyphs(std::span<const std::string_view> tokens,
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
        const char32_t glyph = glyphs.find(token)->second;
        LegendEntry entry = legend.entry_for(glyph);
        entry.color = is_floor_token(token) ? Color::from_rgb(0x787e88) : entry.color;
        entry.solid = token == wall ? std::optional(true) : entry.solid;
        if (glyph != U' ') {
            legend.insert(token == wall ? 0 : legend.size(), std::move(entry));
        }
    }
    return glyphs;
}

}  // namespace

TokenRow tokens_in(std::string_view row, TokenSyntax syntax) {
    TokenRow tokens;
    const std::string_view ends =
        syntax.separator == ' ' ? " \t\r\n" : std::string_view(&syntax.separator, 1);
    for (row = trimmed(row); !row.empty();) {
        std::size_t end =
            syntax.is_code ? row.substr(0, 2).find_first_of("'\"") : std::string::npos;
        if (end < row.find_first_of(ends)) {
            for (const char quote = row[end++]; end < row.size() && row[end] != quote;) {
                end += row[end] == '\\' ? 2 : 1;
            }
        } else {
            end = 0;
        }
        end = std::min(row.find_first_of(ends, end), row.size());
        tokens.push_back(end == 0 ? row.substr(0, 0) : trimmed(row.substr(0, end)));
        row = trimmed(row.substr(std::min(end + 1, row.size())));
    }
    return tokens;
}

void give_tokens(HostBlock& block, TokenSyntax syntax) {
    std::vector<TokenRow> rows;
    for (const HostRow& row : block.rows) {
        rows.push_back(tokens_in(row.cells, syntax));
    }
    const std::vector<std::string_view> tokens = by_frequency(rows);
    const std::vector<std::string_view> gaps = by_frequency(gaps_in(rows));
    const TokenGlyphs glyphs = choose_glyphs(tokens, border_token(rows), block.legend);
    const TokenStyle style(tokens, syntax);
    block.tokens = std::make_shared<Legend>(block.legend);

    Spelling spelling{.separator =
                          gaps.empty() ? std::string(1, syntax.separator) : std::string(gaps[0])};
    spelling.read_all = [glyphs, syntax](std::string_view row) {
        std::vector<Letter> letters;
        for (const std::string_view token : tokens_in(row, syntax)) {
            const auto known = glyphs.find(token);
            letters.push_back({known != glyphs.end() ? known->second : U'\ufffd', token});
        }
        return letters;
    };
    spelling.refusal = [style](char32_t glyph) { return style.refusal(glyph); };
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
    const auto floor = std::ranges::find_if(tokens, is_floor_token);
    block.host.blank = glyphs.find(floor != tokens.end() ? *floor : tokens[0])->second;
    block.host.spelt_token = [style](std::string_view name) { return style.spelt(name); };
}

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
