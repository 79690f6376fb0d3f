#include "hosts/tokens/token_columns.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"

namespace glyphmap {

std::string_view with_slack(const HostRow& row, const TokenRow& tokens,
                            const TokenColumns& columns) {
    const std::size_t slack = columns.slack == TokenColumns::Slack::before && !tokens.empty()
                                  ? columns.width_of(0) - tokens[0].size()
                                  : 0;
    return view_across(row.open.substr(row.open.size() - std::min(slack, row.open.size())),
                       row.cells);
}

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

}  // namespace glyphmap
