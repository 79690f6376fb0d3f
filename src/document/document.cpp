#include "glyphmap/document/document.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/document/line_range.hpp"

#include <algorithm>
#include <iterator>

namespace glyphmap {

std::optional<std::size_t> Map::position_in_file(const Layer& layer) const {
    const auto& stored = opened.layers;
    auto found = std::ranges::find(stored, layer.identity, &Layer::identity);
    if (found == stored.end() && layer.number_in_file != 0) {
        // It may have left the file and come back, as with two checkouts in git.
        found = std::ranges::find_if(stored, [&](const Layer& each) {
            return each.number_in_file == layer.number_in_file &&
                   each.info.name == layer.info.name &&
                   std::ranges::count(level.layers, each.identity, &Layer::identity) == 0;
        });
    }
    return found == stored.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - stored.begin());
}

int Map::next_entity_id() const {
    return std::max({first_free_id, level.entities.next_id(), opened.entities.next_id(),
                     saved.entities.next_id()});
}

std::string Document::title() const {
    return path.empty() ? "new level" : path.filename().string();
}

bool Document::modified() const {
    return text_history.modified() ||
           std::ranges::any_of(maps, [](const Map& each) { return each.history.modified(); });
}

std::vector<std::string> Document::lasting_names() const {
    std::vector<std::string> names(maps.size());
    std::ranges::transform(maps, names.begin(), &Map::lasting_name);
    return names;
}

std::string Document::map_reference() const {
    const std::string& name = map().name;
    const bool is_unique =
        !name.empty() && !parse_number(name) && std::ranges::count(maps, name, &Map::name) == 1;
    return is_unique ? name : std::to_string(current + 1);
}

WriteOptions Document::for_output(WriteOptions given) const {
    given.xp_unicode = given.xp_unicode || options.xp_unicode;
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

bool answers_to(const Map& map, std::string_view name) {
    return map.name == name || (map.host && std::ranges::count(map.host->aliases, name) > 0);
}

std::string map_label(const Map& map, std::size_t index) {
    return map.name.empty() ? fmt::format("map {}", index + 1) : map.name;
}

std::string numbered_label(std::string_view name, std::size_t index) {
    return fmt::format("map {}{}", index + 1, name.empty() ? "" : fmt::format(" ({})", name));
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

Diagnostic conflict_warning(const Place& first) {
    return {first, "git's conflict markers begin here; resolve the conflict first"};
}

std::optional<Diagnostic> conflict_summary(const Document& document) {
    for (const Map& map : document.maps) {
        if (!map.conflicts.empty()) {
            return conflict_warning(map.conflicts[0].place);
        }
    }
    return std::nullopt;
}

void require_one_map(const Document& document) {
    if (!document.has_chosen_map()) {
        throw Error(Place{document.original.path},
                    "the file has {} maps; choose one with --map NAME or --map NUMBER, which "
                    "glyphmap list shows",
                    document.maps.size());
    }
}

}  // namespace glyphmap
