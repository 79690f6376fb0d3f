#include "glyphmap/level/document.hpp"

#include "glyphmap/level/line_range.hpp"
#include "glyphmap/level/text.hpp"

#include <algorithm>

namespace glyphmap {

std::string Document::title() const {
    return path.empty() ? "new level" : path.filename().string();
}

bool Document::modified() const {
    return std::ranges::any_of(maps, [](const Map& each) { return each.history.modified(); });
}

Flags Document::flags_to_reopen() const {
    return with_line_count(flags, maps[0].saved.extent().height);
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
    for (std::size_t index = 0; index < document.maps.size(); ++index) {
        for (const std::string& alias : document.maps[index].host
                                            ? document.maps[index].host->aliases
                                            : std::vector<std::string>()) {
            if (alias == name_or_number) {
                return index;
            }
            names.push_back(alias);
        }
    }
    // Names are long, so a part of one, even with letters left out, is nearer than a short name
    // with few letters to mend.
    std::vector<std::string> alike;
    std::ranges::copy_if(names, std::back_inserter(alike), [&](const std::string& name) {
        return contains_ignoring_case(name, name_or_number);
    });
    if (alike.empty()) {
        std::ranges::copy_if(names, std::back_inserter(alike), [&](std::string_view name) {
            return std::ranges::all_of(name_or_number, [&](char letter) {
                const std::size_t found = name.find(letter);
                name.remove_prefix(found == std::string_view::npos ? 0 : found + 1);
                return found != std::string_view::npos;
            });
        });
    }
    const std::string nearest = nearest_word(name_or_number, alike.empty() ? names : alike);
    throw Error("there is no map named {}; {}", name_or_number,
                nearest.empty() ? "give its number" : "the nearest is " + nearest);
}

std::string map_label(const Map& map, std::size_t index) {
    return map.name.empty() ? fmt::format("map {}", index + 1) : map.name;
}

std::optional<Diagnostic> fault_summary(const Map& map) {
    if (!map.host || map.host->faults.empty()) {
        return std::nullopt;
    }
    Diagnostic first = map.host->faults[0].diagnostic;
    if (const std::size_t more = map.host->faults.size() - 1; more > 0) {
        first.text += fmt::format(" (and {} more, which check lists)", more);
    }
    return first;
}

bool has_unsaved_legend(const Document& document) {
    return std::ranges::any_of(document.maps,
                               [](const Map& map) { return !unsaved_entries(map).empty(); });
}

void require_one_map(const Document& document) {
    if (!document.has_chosen_map()) {
        throw Error(Place{document.path_of_bytes},
                    "the file has {} maps; choose one with --map NAME or --map NUMBER, which "
                    "glyphmap list shows",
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
            stored != nullptr ? *stored
                              : map.level.legend.default_for(entries[position].glyph, position);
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
