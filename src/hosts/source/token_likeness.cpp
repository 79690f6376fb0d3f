// Tells a map of tokens from a table.
#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"

#include <algorithm>
#include <unordered_map>

namespace glyphmap {
namespace {

/// As in a matrix of what leads where, nothing leads to itself and nearly all leads back.
bool is_graph(std::span<const std::vector<std::string_view>> rows) {
    const auto is_link = [&](std::size_t x, std::size_t y) { return rows[y][x] != rows[0][0]; };
    if (std::ranges::any_of(rows, [&](const auto& row) { return row.size() != rows.size(); })) {
        return false;
    }
    std::int64_t lead = 0;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (is_link(y, y)) {
            return false;
        }
        for (std::size_t x = 0; x < rows.size(); ++x) {
            lead += !is_link(x, y) ? 0 : (is_link(y, x) ? 1 : -4);
        }
    }
    return lead > 0;
}

/// Many short rows with a number in them are coordinates, and so are any that have numbers in one
/// column and strings or booleans in another.
bool are_records(std::span<const std::vector<std::string_view>> rows) {
    constexpr std::size_t most_fields = 4;
    const auto is_bare = [](std::string_view token) {
        return token_name(token) == token && !has_word("true false True False", token);
    };
    const std::size_t fields = rows[0].size();
    const auto has_same_types = [&](const std::vector<std::string_view>& row) {
        return std::ranges::equal(row, rows[0], {}, is_bare, is_bare);
    };
    return fields <= most_fields && std::ranges::any_of(rows[0], is_bare) &&
           (rows.size() > 2 * fields ||
            (!std::ranges::all_of(rows[0], is_bare) && std::ranges::all_of(rows, has_same_types)));
}

/// An expression other than Haskell's `Door Red`, a fraction, or a number too great for a tile.
bool is_unusual(std::string_view token) {
    constexpr std::int64_t greatest_tile = 99'999;
    return (token.size() > 2 && is_expression(replaced(token, " ", "_"))) ||
           number_of(token) > greatest_tile;
}

/// Counts of cells.
struct TokenTexture {
    std::int64_t cells = 0;
    std::int64_t distinct = 0;
    std::int64_t unusual = 0;
    std::int64_t like_left = 0;
    std::int64_t like_above = 0;
    std::int64_t patterned = 0;  ///< Like either of those.
    std::int64_t edge = 0;
    std::int64_t edge_alike = 0;
};

TokenTexture texture_of_tokens(std::span<const std::vector<std::string_view>> rows) {
    TokenTexture texture;
    std::unordered_map<std::string_view, std::int64_t> counts;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const std::string_view token = rows[y][x];
            const bool is_like_left = x > 0 && rows[y][x - 1] == token;
            const bool is_like_above = y > 0 && x < rows[y - 1].size() && rows[y - 1][x] == token;
            ++counts[token];
            ++texture.cells;
            texture.like_left += is_like_left ? 1 : 0;
            texture.like_above += is_like_above ? 1 : 0;
            texture.patterned += is_like_left || is_like_above ? 1 : 0;
            if (y == 0 || x == 0 || y + 1 == rows.size() || x + 1 == rows[y].size()) {
                ++texture.edge;
                texture.edge_alike += token == rows[0][0] ? 1 : 0;
            }
        }
    }
    for (const auto& [token, count] : counts) {
        texture.unusual += is_unusual(token) ? count : 0;
    }
    texture.distinct = std::ssize(counts);
    return texture;
}

/// In thousandths, the share of cells that are like the one so many before them.
std::int64_t agreement(std::span<const std::string_view> cells, std::size_t width) {
    std::int64_t alike = 0;
    for (std::size_t index = width; index < cells.size(); ++index) {
        alike += cells[index] == cells[index - width] ? 1 : 0;
    }
    return 1000 * alike /
           std::max<std::int64_t>(std::ssize(cells) - static_cast<std::int64_t>(width), 1);
}

/// By how much the cells agree better at this width than at those just beside it.
std::int64_t lead_of_width(std::span<const std::string_view> cells, std::size_t width) {
    std::int64_t beside = 0;
    for (const std::size_t other : {width - 2, width - 1, width + 1, width + 2}) {
        beside += agreement(cells, other);
    }
    return agreement(cells, width) - beside / 4;
}

constexpr std::int64_t clear_lead = 30;

}  // namespace

bool lines_up(std::span<const std::string_view> cells, std::size_t width) {
    return lead_of_width(cells, width) > clear_lead;
}

std::optional<int> likeliest_width(std::span<const std::string_view> cells) {
    constexpr std::size_t shortest = 5;
    constexpr std::size_t widest = 512;
    std::optional<int> best;
    std::int64_t best_lead = clear_lead;
    for (std::size_t width = shortest; width <= widest && width * shortest <= cells.size();
         ++width) {
        const std::int64_t lead = cells.size() % width == 0 ? lead_of_width(cells, width) : 0;
        // Twice the true width lines up too.
        if (lead > best_lead + (best && width % *best == 0 ? clear_lead : 0)) {
            best = static_cast<int>(width);
            best_lead = lead;
        }
    }
    return best;
}

bool looks_like_token_map(std::span<const std::vector<std::string_view>> rows,
                          std::string_view name) {
    const std::size_t side = std::min(rows.size(), rows.empty() ? 0 : rows[0].size());
    if (side < 3 || are_records(rows)) {
        return false;
    }
    const auto [cells, distinct, unusual, like_left, like_above, patterned, edge, edge_alike] =
        texture_of_tokens(rows);
    if (cells < 2 * distinct) {
        return false;
    }
    const bool is_walled = 10 * edge_alike >= 9 * edge && !is_floor_token(rows[0][0]);
    // Large walls among maps outweigh a name such as `sprites`.
    const bool has_large_walls = is_walled && side >= 10 && name.ends_with(" map");
    const bool is_table_by_name =
        suggests_a_table(name) && !suggests_a_table_of_tiles(name) && !has_large_walls;
    // Where each column is another setting, many values repeat only downward.
    const bool are_settings = distinct > 16 && 8 * like_left < cells && like_above > 3 * like_left;
    if (is_table_by_name || are_settings) {
        return false;
    }
    const std::int64_t percent = 100 * patterned / cells;
    const bool is_named = suggests_tiles(name) && !suggests_a_table(name);
    // Most tables of such cells are small, or have a kind of value to each column.
    constexpr std::int64_t fewest_unusual = 25;
    if (unusual > 1 && 10 * unusual > cells) {
        return is_named && side >= 4 && cells >= fewest_unusual && cells >= 3 * distinct &&
               like_above <= 2 * like_left + cells / 5;
    }
    if (is_named) {
        return percent >= 30 || cells >= (suggests_a_map(name) ? 4 : 16) * distinct;
    }
    const bool are_bytes = rows[0][0].starts_with("0x");
    // A matrix is square, and a letter of a font is at most 5 wide or else square.
    const bool is_large = side >= (rows.size() == rows[0].size() ? 7 : 6);
    // A table may repeat a row, or fill each with one value; a map does a little of both.
    const bool has_areas =
        8 * std::min(like_left, like_above) >= cells && like_left + std::ssize(rows) < cells;
    // Few tables are so large with so few values, or are made of single characters.
    const bool is_drawn =
        token_name(rows[0][0]) != rows[0][0] && own_glyph_of(rows[0][0]) && cells >= 10 * distinct;
    const bool is_patterned =
        has_areas && percent >= (side >= 12 && cells >= 12 * distinct ? 50 : 70);
    return distinct > 1 && cells >= 4 * distinct &&
           (is_walled ? percent >= 50
                      : is_large && (is_drawn || is_patterned) && !are_bytes && !is_graph(rows));
}

}  // namespace glyphmap
