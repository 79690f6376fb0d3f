#include "glyphmap/formats/tokens.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/formats/tile_glyphs.hpp"
#include "glyphmap/level/meaning.hpp"

#include <algorithm>
#include <cctype>
#include <map>

namespace glyphmap {
namespace {

/// The words of `Tile::DeepWater` or `WALL_TOP`, in lower case.
std::vector<std::string> words_of_token(std::string_view token) {
    const std::string_view name = token_name(token);
    std::vector<std::string> words(1);
    char last = 0;
    for (const char letter : name.substr(name.find_last_of(".:") + 1)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (std::isalpha(byte) == 0 || (std::isupper(byte) != 0 && std::islower(last) != 0)) {
            words.emplace_back();
        }
        words.back().append(std::isalpha(byte) != 0 ? 1 : 0, static_cast<char>(std::tolower(byte)));
        last = static_cast<char>(byte & 0x7f);
    }
    return words;
}

bool token_says(std::string_view token, std::string_view wanted) {
    return std::ranges::any_of(words_of_token(token), [&](const std::string& word) {
        return !word.empty() && has_word(wanted, word);
    });
}

/// The glyph that usually means what the token says.
std::optional<char32_t> telling_glyph(std::string_view token) {
    constexpr auto meanings =
        std::to_array<std::pair<std::string_view, char32_t>>({{"wall solid block brick true", U'#'},
                                                              {"water", U'~'},
                                                              {"door", U'+'},
                                                              {"player hero", U'@'},
                                                              {"start spawn", U'S'},
                                                              {"exit finish", U'E'}});
    const auto* found = std::ranges::find_if(
        meanings, [&](const auto& each) { return token_says(token, each.first); });
    return found != meanings.end() ? std::optional(found->second)
                                   : (is_floor_token(token) ? std::optional(U'.') : std::nullopt);
}

/// A number counts on from 9 through the letters, and a name takes one of its own letters.
std::u32string fitting_glyphs(std::string_view token) {
    constexpr std::u32string_view counting =
        U"-0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    if (const auto number = number_of(token)) {
        const std::int64_t beyond = *number + 1 - std::ssize(counting);
        if (beyond >= 0) {
            constexpr std::int64_t accented_letters = 0x250 - 0xc0;
            return std::u32string(beyond < accented_letters ? 1 : 0,
                                  static_cast<char32_t>(0xc0 + beyond));
        }
        return std::u32string(*number >= -1 ? counting.substr(*number + 1, 1) : U"");
    }
    if (const auto character = lisp_character_of(token)) {
        return {*character};
    }
    if (const std::string_view name = token_name(token);
        is_quoted_run(token) && name[0] > ' ' && name[0] <= '~') {
        return {static_cast<char32_t>(name[0])};
    }
    std::u32string glyphs;
    for (const char letter : joined(words_of_token(token), "")) {
        glyphs += {static_cast<char32_t>(std::toupper(letter)), static_cast<char32_t>(letter)};
    }
    return glyphs;
}

/// The token without its quotes, on one line.
std::string name_of_entry(std::string_view token) {
    if (!is_expression(token)) {
        return std::string(token_name(token).empty() ? token : token_name(token));
    }
    std::vector<std::string> lines;
    for (const std::string_view line : lines_of(token)) {
        lines.push_back(replaced(trimmed(line), "\t", " "));
    }
    return joined(lines, " ");
}

LegendEntry token_entry(std::string_view token, std::string_view gist, char32_t glyph,
                        const Legend& legend) {
    LegendEntry entry = legend.entry_for(glyph);
    entry.name = name_of_entry(token);
    if (telling_glyph(gist) != glyph && own_glyph_of(gist) != glyph) {
        entry = without_usual_meaning(std::move(entry));
        entry.solid = telling_glyph(gist) == U'#' ? std::optional(true) : entry.solid;
    }
    return with_token_field(std::move(entry), json_string(token));
}

}  // namespace

std::string_view token_name(std::string_view token) {
    const std::size_t quote = token.find_first_of("'\"");
    return quote <= 1 && token.size() >= quote + 2 && token.back() == token[quote]
               ? token.substr(quote + 1, token.size() - quote - 2)
               : token;
}

std::optional<char32_t> own_glyph_of(std::string_view token) {
    std::string_view name = token.empty() ? " " : token_name(token);
    name.remove_prefix(has_word(R"(\\ \' \" \$)", name) ? 1 : 0);
    const DecodedGlyph first = name.empty() ? DecodedGlyph{} : decode_glyph(name);
    return !name.empty() && first.length == name.size() && is_glyph(first.glyph)
               ? std::optional(first.glyph)
               : std::nullopt;
}

bool is_quoted_run(std::string_view token) {
    const std::string_view name = token_name(token);
    return name != token && name.size() > 2 &&
           name.find_first_not_of(name[0]) == std::string_view::npos;
}

std::optional<char32_t> lisp_character_of(std::string_view token) {
    token.remove_prefix(token.starts_with('#') ? 1 : 0);
    return token.size() == 2 && token[0] == '\\' && token[1] > ' ' && token[1] <= '~'
               ? std::optional<char32_t>(token[1])
               : std::nullopt;
}

std::optional<std::int64_t> number_of(std::string_view token) {
    return token.starts_with("0x") || token.starts_with("0X")
               ? parse_number<std::int64_t>(token.substr(2), 16)
               : parse_number<std::int64_t>(token);
}

bool is_floor_token(std::string_view token) {
    return number_of(token) == 0 ||
           token_name(token).find_first_not_of("_ .") == std::string::npos ||
           token_says(token, "floor empty ground none null nil false air blank");
}

std::string token_of(const LegendEntry& entry) {
    std::string field = token_field(entry);
    if (!field.starts_with('"')) {
        return field;
    }
    std::string token;
    for (const Letter& letter : json_spelling()->letters(token_name(field))) {
        const bool is_blank =
            std::u32string_view(U"\t\r\n").find(letter.glyph) != std::string::npos;
        append_utf8(token, is_glyph(letter.glyph) || is_blank ? letter.glyph
                                                              : control_picture(letter.glyph));
    }
    return token;
}

void add_token_entries(std::span<const std::string_view> tokens, Legend& legend) {
    std::vector<std::string_view> waiting(tokens.begin(), tokens.end());
    const TokenGists gists(tokens);
    const auto give = [&](const auto& glyphs_for) {
        std::erase_if(waiting, [&](std::string_view token) {
            const std::string gist = gists.of(token);
            const std::u32string glyphs = glyphs_for(gist);
            const auto free = std::ranges::find(glyphs, nullptr,
                                                [&](char32_t glyph) { return legend.find(glyph); });
            if (free != glyphs.end()) {
                legend.put(token_entry(token, gist, *free, legend));
            }
            return free != glyphs.end();
        });
    };
    give([](std::string_view gist) {
        // Only that of an expression can be one bare character.
        const bool is_drawn = own_glyph_of(gist) > U' ' && token_name(gist) == gist;
        const auto glyph = is_drawn ? own_glyph_of(gist) : telling_glyph(gist);
        return glyph ? std::u32string(1, *glyph) : U"";
    });
    // What each of the others gets does not depend on how often it occurs.
    std::ranges::sort(waiting);
    give(fitting_glyphs);
    // A digit is left to the number that it is.
    Legend digits;
    for (char32_t digit = U'0'; digit <= U'9'; ++digit) {
        digits.put({digit});
    }
    FreeGlyphs free;
    give([&](std::string_view /*gist*/) { return std::u32string(1, free.take(legend, digits)); });
}

Level with_tokens_of(const Legend& model, Level level) {
    std::map<std::string, char32_t> by_token;
    for (const LegendEntry& entry : model.entries()) {
        by_token.emplace(token_field(entry), entry.glyph);
    }
    by_token.erase("");
    const Legend taken = merged(model, level.legend);
    Legend legend = level.legend.emptied();
    std::map<char32_t, char32_t> moves;
    FreeGlyphs free;
    for (LegendEntry entry : level.legend.entries()) {
        const std::string token = token_field(entry);
        const char32_t old = entry.glyph;
        if (by_token.contains(token)) {
            entry.glyph = by_token.at(token);
        } else if (!token.empty() && model.find(old) != nullptr) {
            entry.glyph = free.take(legend, taken);
        }
        if (entry.glyph != old) {
            moves[old] = entry.glyph;
        }
        legend.put(std::move(entry));
    }
    for (Layer& layer : moves.empty() ? std::span<Layer>() : level.layers) {
        const Grid old = layer.grid;
        old.for_each_run(old.bounds(), [&](Point start, int length, const Cell& cell) {
            if (moves.contains(cell.glyph)) {
                layer.grid.fill(start, length, {moves.at(cell.glyph)});
            }
        });
    }
    level.legend = std::move(legend);
    return level;
}

}  // namespace glyphmap
