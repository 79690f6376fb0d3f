#include "glyphmap/tools/check/game_rules.hpp"

namespace glyphmap {

Roll roll_of(const Map& map, std::uint32_t seed) {
    if (!GameRules::of(map).is_template()) {
        throw Error(
            "this map is no template, as a vault of Crawl's is, so there is nothing to roll");
    }
    Roll roll = GameRules::of(map).roll(map.level, seed);
    for (const LegendEntry& entry : map.level.legend.entries()) {
        const LegendEntry* game = map.level.legend.built_in()->find(entry.glyph);
        if (game == nullptr || *game != entry) {
            roll.level.legend.put(entry);  // It is the user's own.
        }
    }
    complete_legend(roll.level);
    return roll;
}

std::string partial_roll_warning(const Roll& roll) {
    return fmt::format("this outcome is partial: {} skipped", roll.skipped);
}

void check_size(const Map& map, Size greatest, std::string_view what, Findings& findings) {
    const Rect extent = map.level.extent();
    if (extent.width > greatest.width || extent.height > greatest.height) {
        findings.add({size_rule, extent.top_left(),
                      fmt::format("the map is {}, and the game's limit for {} is {}",
                                  to_string(extent.size()), what, to_string(greatest))});
    }
}

}  // namespace glyphmap
