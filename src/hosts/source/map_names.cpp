// What a name says about the thing that it names.
#include "glyphmap/base/text.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"

#include <algorithm>
#include <set>

namespace glyphmap {
namespace {

bool mentions_any(std::string_view name, std::string_view words) {
    return std::ranges::any_of(split(words, ' '), [&](std::string_view word) {
        return contains_ignoring_case(name, word);
    });
}

}  // namespace

bool suggests_a_map(std::string_view name) {
    return mentions_any(
        name,
        "map level room vault layout maze dungeon tiles grid board prefab bricks "
        "labyrint labirint laberint niveau nivel livello tablero tabuleiro plateau");
}

bool suggests_several_maps(std::string_view name) {
    return mentions_any(name, "levels maps mazes rooms stages boards puzzles");
}

bool suggests_tiles(std::string_view name) {
    return suggests_a_map(name) ||
           mentions_any(name, "stage world lvl terrain field arena floor layer collision cells");
}

bool suggests_lettering(std::string_view name) {
    return mentions_any(name, "font logo banner");
}

bool suggests_a_table(std::string_view name) {
    return suggests_lettering(name) ||
           mentions_any(replaced(lower_case(name), "tablero", ""),
                        "glyph sprite bitmap bmp icon palette colo keymap mapping kernel "
                        "lookup lut table shape piece tetr expect graph adjacen weight indic index "
                        "vert texture");
}

bool suggests_a_table_of_tiles(std::string_view name) {
    return mentions_any(name, "tile level") &&
           !suggests_a_table(replaced(lower_case(name), "table", ""));
}

bool is_plain_word(std::string_view text) {
    return is_varied_name(text) && text.find_first_of("aeiouyAEIOUY") != std::string_view::npos;
}

bool is_varied_name(std::string_view text) {
    const std::string word = lower_case(text);
    constexpr std::size_t longest = 24;
    return word.size() <= longest &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos &&
           2 * std::set(word.begin(), word.end()).size() > std::max<std::size_t>(word.size(), 4);
}

}  // namespace glyphmap
