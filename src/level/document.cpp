#include "glyphmap/level/document.hpp"

#include "glyphmap/level/text.hpp"

#include <algorithm>

namespace glyphmap {

std::string Document::title() const {
    return path.empty() ? "new level" : path.filename().string();
}

bool Document::modified() const {
    return std::ranges::any_of(maps, [](const Map& each) { return each.history.modified(); });
}

Flags Document::flags_for_output(Flags given) const {
    if (flags.contains("xp-unicode")) {
        given["xp-unicode"];
    }
    return given;
}

std::size_t find_map(const Document& document, std::string_view name_or_number) {
    if (!name_or_number.empty() &&
        name_or_number.find_first_not_of("0123456789") == std::string_view::npos) {
        const std::size_t number = parse_number<std::size_t>(name_or_number).value_or(0);
        if (number < 1 || number > document.maps.size()) {
            throw Error("there is no map {}; the file has {}", name_or_number,
                        counted(std::ssize(document.maps), "map"));
        }
        return number - 1;
    }
    std::vector<std::string> names;
    for (const Map& map : document.maps) {
        if (map.name == name_or_number) {
            return names.size();
        }
        names.push_back(map.name);
    }
    const std::string nearest = nearest_word(name_or_number, names);
    throw Error("there is no map named {}; {}", name_or_number,
                nearest.empty() ? "give its number" : "the nearest is " + nearest);
}

bool has_unsaved_legend(const Document& document) {
    return std::ranges::any_of(document.maps,
                               [](const Map& map) { return !unsaved_entries(map).empty(); });
}

void require_one_map(const Document& document) {
    if (document.maps.size() > 1 && !document.flags.contains("map")) {
        throw Error(Place{document.path_of_bytes},
                    "the file has {} maps; choose one with --map NAME or --map NUMBER",
                    document.maps.size());
    }
}

std::vector<LegendEntry> unsaved_entries(const Map& map) {
    std::vector<LegendEntry> unsaved;
    if (map.capacity.legend) {
        return unsaved;
    }
    const auto& entries = map.level.legend.entries();
    for (std::size_t position = 0; position < entries.size(); ++position) {
        const LegendEntry* stored = map.stored_legend.find(entries[position].glyph);
        LegendEntry expected =
            stored != nullptr ? *stored : default_entry(entries[position].glyph, position);
        if (map.capacity.legend_colors) {
            expected.color = entries[position].color;
            expected.background = entries[position].background;
        }
        // An entry that only stands for a tile comes back by itself, whatever its glyph is then.
        const bool is_plain_tile =
            map.needs_tiles && stored == nullptr && entries[position].name.starts_with("tile_");
        if (entries[position] != expected && !is_plain_tile) {
            unsaved.push_back(entries[position]);
        }
    }
    return unsaved;
}

}  // namespace glyphmap
