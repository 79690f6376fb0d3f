#include "glyphmap/hosts/source/map_likeness.hpp"

#include "glyphmap/base/color.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <iterator>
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

/// Large letters in the manner of FIGlet are all strokes, and unlike a maze have slanted ones.
bool is_lettering(const Texture& texture) {
    constexpr std::u32string_view strokes = U"_|/\\()<>'`,.-";
    const auto has = [&](char32_t glyph) { return texture.glyphs.contains(glyph); };
    return has(U'_') && has(U'/') && has(U'\\') && 10 * texture.textual < texture.filled &&
           std::ranges::all_of(texture.glyphs, [&](char32_t glyph) {
               return is_textual(glyph) || strokes.find(glyph) != std::u32string_view::npos;
           });
}

/// Whether most rows have words in them, apart from the rules above and below, as a menu does.
bool is_framed_text(std::span<const std::u32string> rows) {
    std::int64_t lead = 0;
    for (const std::u32string& row : rows) {
        std::string letters;
        std::ranges::transform(row, std::back_inserter(letters), [](char32_t glyph) {
            return glyph < 0x80 && std::isalpha(static_cast<int>(glyph)) != 0
                       ? static_cast<char>(glyph)
                       : ' ';
        });
        const auto words = std::ranges::count_if(split(letters, ' '), [](std::string_view word) {
            return word.size() >= 4 && is_plain_word(word);
        });
        const bool is_rule =
            row.empty() || (row.find(U' ') == std::u32string::npos &&
                            std::ranges::count(row, row[row.size() / 2]) + 2 >= std::ssize(row));
        lead += words >= 2 && row.find(U' ') != std::u32string::npos ? 1 : (is_rule ? 0 : -1);
    }
    return lead > 0;
}

}  // namespace

bool looks_like_map(std::span<const std::u32string> rows, std::string_view name) {
    const auto is_color_code = [](const std::u32string& row) {
        return parse_color(to_utf8(row)).has_value();
    };
    const Texture texture = texture_of(rows);
    const bool is_repeated_value =
        std::ranges::adjacent_find(rows, std::not_equal_to()) == rows.end() && !rows.empty() &&
        2 * texture.glyphs.size() > rows[0].size();
    if (rows.size() < 2 || !std::ranges::all_of(texture.glyphs, is_glyph) ||
        std::ranges::all_of(rows, is_color_code) || is_framed_text(rows) ||
        (!suggests_a_map(name) &&
         (suggests_lettering(name) || is_lettering(texture) || is_repeated_value))) {
        return false;
    }
    // Among many rows, one of another length is a slip.
    const std::size_t width = rows[rows.size() / 2].size();
    const bool is_even = width >= 2 && std::ranges::count(rows, width, &std::u32string::size) +
                                               (rows.size() > 6 ? 1 : 0) >=
                                           std::ssize(rows);
    const auto percent = [&](int cells) {
        return 100 * std::int64_t{cells} / std::max(texture.filled, 1);
    };
    // A grid of few glyphs is a map even if they are letters or digits.
    if (is_even && rows.size() >= 3 && width >= 3 &&
        texture.filled >= 4 * std::ssize(texture.glyphs) && texture.glyphs.size() <= 6 &&
        texture.filled > 0) {
        return true;
    }
    // So is one in which they come in runs, as they do in no words.
    if ((is_even || suggests_a_map(name)) && rows.size() >= 5 && width >= 8 &&
        percent(texture.repeating) >= 35) {
        return true;
    }
    if (suggests_a_map(name)) {
        const bool are_digits = std::ranges::all_of(
            texture.glyphs, [](char32_t glyph) { return glyph >= U'0' && glyph <= U'9'; });
        return is_even ? percent(texture.in_words) <= 50
                       : (percent(texture.in_words) <= 20 || are_digits) &&
                             percent(texture.patterned) >= 25;
    }
    const bool is_substantial = texture.filled >= 12 || (is_even && percent(texture.textual) <= 25);
    return is_substantial && percent(texture.in_words) <= 12 &&
           (is_even ? percent(texture.patterned) >= 25
                    : rows.size() >= 3 && percent(texture.repeating) >= 30);
}

}  // namespace glyphmap
