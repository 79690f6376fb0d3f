// Keeps the tokens of aligned rows in their columns.
#pragma once

#include "hosts/tokens/token_rows.hpp"

#include <algorithm>

namespace glyphmap {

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

/// A row's cells with the blanks that `columns` has before its first token, if they are there.
std::string_view with_slack(const HostRow& row, const TokenRow& tokens,
                            const TokenColumns& columns);

/// The columns that give every row as it is spelt. With tokens of one width, any would.
std::optional<TokenColumns> columns_of(const HostBlock& block, std::span<const TokenRow> rows,
                                       std::span<const std::string_view> tokens,
                                       std::span<const std::string_view> gaps);

}  // namespace glyphmap
