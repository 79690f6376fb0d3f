#include "glyphmap/hosts/source/map_likeness.hpp"

#include "glyphmap/base/color.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace glyphmap {
namespace {

/// Letters and digits, of which words and numbers are made.
bool is_textual(char32_t glyph) {
    return (glyph >= U'0' && glyph <= U'9') || (glyph >= U'a' && glyph <= U'z') ||
           (glyph >= U'A' && glyph <= U'Z') || (glyph >= 0xc0 && glyph < 0x2000) ||
           (glyph >= 0x3040 && glyph < 0xd800);
}

/// Counts of the cells that are not spaces.
struct Texture {
    int filled = 0;
    int textual = 0;
    int in_words = 0;   ///< Textual, and beside another such glyph but not beside its like.
    int repeating = 0;  ///< Like the cell to its left.
    int patterned = 0;  ///< Like that or the one above.
    std::set<char32_t> glyphs;
};

Texture texture_of(std::span<const std::u32string> rows) {
    Texture texture;
    const auto at = [&](std::size_t x, std::size_t y) {
        return y < rows.size() && x < rows[y].size() ? rows[y][x] : U' ';
    };
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            if (const char32_t glyph = at(x, y); glyph != U' ') {
                const char32_t left = at(x - 1, y);
                const char32_t right = at(x + 1, y);
                ++texture.filled;
                texture.textual += is_textual(glyph) ? 1 : 0;
                texture.in_words += is_textual(glyph) && glyph != left && glyph != right &&
                                            (is_textual(left) || is_textual(right))
                                        ? 1
                                        : 0;
                texture.repeating += glyph == left ? 1 : 0;
                texture.patterned += glyph == left || glyph == at(x, y - 1) ? 1 : 0;
                texture.glyphs.insert(glyph);
            }
        }
    }
    return texture;
}

bool suggests_a_map(std::string_view name) {
    return std::ranges::any_of(
        std::array{"map", "level", "room", "vault", "layout", "maze", "dungeon", "tiles", "grid",
                   "board", "prefab"},
        [&](const char* word) { return contains_ignoring_case(name, word); });
}

}  // namespace

bool looks_like_map(std::span<const std::u32string> rows, std::string_view name) {
    const auto is_color_code = [](const std::u32string& row) {
        return parse_color(to_utf8(row)).has_value();
    };
    const Texture texture = texture_of(rows);
    if (rows.size() < 2 || !std::ranges::all_of(texture.glyphs, is_glyph) ||
        std::ranges::all_of(rows, is_color_code)) {
        return false;
    }
    const std::size_t width = std::ranges::max(rows, {}, &std::u32string::size).size();
    const bool is_even = width >= 2 && std::ranges::all_of(rows, [&](const std::u32string& row) {
                             return row.size() == width;
                         });
    const auto percent = [&](int cells) {
        return 100 * std::int64_t{cells} / std::max(texture.filled, 1);
    };
    // A grid of few glyphs is a map even if they are letters or digits.
    if (is_even && rows.size() >= 3 && width >= 3 &&
        texture.filled >= 4 * std::ssize(texture.glyphs) && texture.glyphs.size() <= 6 &&
        texture.filled > 0) {
        return true;
    }
    if (suggests_a_map(name)) {
        return is_even ? percent(texture.in_words) <= 50
                       : percent(texture.in_words) <= 20 && percent(texture.patterned) >= 25;
    }
    const bool is_substantial = texture.filled >= 12 || (is_even && percent(texture.textual) <= 25);
    return is_substantial && percent(texture.in_words) <= 12 &&
           (is_even ? percent(texture.patterned) >= 25
                    : rows.size() >= 3 && percent(texture.repeating) >= 30);
}

}  // namespace glyphmap
