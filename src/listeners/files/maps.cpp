#include "listeners/files/maps.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/game/viewport.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/project/catalogue.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

Message go_to_map(const GameData& data, const Invocation& call) {
    const std::string& name = call.arguments[0];
    const Document& document = data.document();
    if (!data.workspace.project && data.documents.size() == 1) {
        return switching_to_named(data, document.identity, name);
    }
    const auto go = [name](const GameData& later) {
        const CatalogueEntry entry = entry_named(later, name);
        const bool is_own = entry.file->document == later.document().identity &&
                            answers_to(later.document().maps[entry.map], name);
        return is_own                 ? switching_to_named(later, *entry.file->document, name)
               : entry.file->document ? switching_to(later, *entry.file->document, entry.map)
                                      : Message{.then = {{going_to(later, entry)}}};
    };
    return parse_number(name) ? go(data) : with_whole_project(data, go);
}

/// Past the end of a file it goes on in the next, and it stops at the ends of the project.
Message stepping(const GameData& data, std::ptrdiff_t steps) {
    std::vector<CatalogueEntry> entries;
    std::ptrdiff_t own = -1;
    for (const SharedListing& file : catalogue_of(data)) {
        own = file->document == data.document().identity
                  ? std::ssize(entries) + static_cast<std::ptrdiff_t>(data.document().current)
                  : own;
        for (std::size_t map = 0; map < file->maps.size(); ++map) {
            entries.push_back({file, map});
        }
    }
    const std::ptrdiff_t next =
        std::min(std::max<std::ptrdiff_t>(own + steps, 0), std::ssize(entries) - 1);
    if (next == own) {
        throw Error("this is the {} map", steps < 0 ? "first" : "last");
    }
    return {.then = {{going_to(data, entries[next])}}};
}

template <int Way>
Message step_to_map(const GameData& data, const Invocation& call) {
    const Document& document = data.document();
    const std::ptrdiff_t steps = std::ptrdiff_t{Way} * call.times();
    if (const std::ptrdiff_t next = static_cast<std::ptrdiff_t>(document.current) + steps;
        next >= 0 && next < std::ssize(document.maps)) {
        return switching_to(data, document.identity, next);
    }
    return with_whole_project(data,
                              [steps](const GameData& later) { return stepping(later, steps); });
}

Message go_to_last_map(const GameData& data, const Invocation& /*call*/) {
    if (const auto& last = data.workspace.last_visit; last && data.is_open(last->document)) {
        const std::vector<Map>& maps = data.document(last->document).maps;
        if (const auto map = std::ranges::find(maps, last->map, &Map::identity);
            map != maps.end()) {
            return switching_to(data, last->document, map - maps.begin());
        }
    }
    throw Error("there is no other map to go back to");
}

View view_on_arrival(const GameData& data, const Map& map) {
    for (const OpenDocument& open : data.documents) {
        if (const auto found = open.bookmarks.find(map.identity); found != open.bookmarks.end()) {
            return {found->second.cursor, found->second.camera, data.view.zoom};
        }
    }
    const Rect extent =
        map.level.extent().empty() ? map.level.entities.bounds() : map.level.extent();
    return fitted_to(extent, data, {.cursor = extent.top_left(), .zoom = data.view.zoom});
}

Hand hand_on_arrival(Hand hand, const Map& map) {
    const Legend& legend = map.level.legend;
    const auto tiled = std::ranges::find_if(
        legend.entries(), [](const LegendEntry& entry) { return entry.tile.has_value(); });
    if (map.needs_tiles && tiled != legend.entries().end() &&
        !legend.entry_for(hand.brush.cell().glyph).tile) {
        hand.brush = {tiled->glyph};
        hand.recent_brushes = {hand.brush};
    }
    // A game's own legend, or one of tokens or bits, begins with its wall, which need not be `#`.
    const bool has_own_wall = map.has_tokens() || (map.host && !map.host->refusal(U'#').empty());
    if (const Legend* own = has_own_wall ? &legend : legend.built_in();
        own != nullptr && own->size() > 0 && hand.recent_brushes == Hand().recent_brushes) {
        hand.brush = {own->entries()[0].glyph};
        hand.recent_brushes = {hand.brush};
    }
    return hand;
}

constexpr std::array map_table{
    Command{"map", "MAP...", "Go to a map by its name, or by its number in this file", go_to_map},
    Command{"map-next", "", "Go to the next map, in this file or the next; a count goes further",
            step_to_map<1>},
    Command{"map-previous", "", "Go to the map before this one", step_to_map<-1>},
    Command{"map-last", "", "Go back to the map that was in view before", go_to_last_map},
};

}  // namespace

Message arriving_at(const GameData& data, const Map& map) {
    return {.view = view_on_arrival(data, map),
            .hand = hand_on_arrival(data.hand, map),
            .holds_camera = true};
}

Message switching_to(const GameData& data, Identity document, std::size_t index) {
    const Document& target = data.document(document);
    const Map& map = target.maps[index];
    const bool stays = map.identity == data.map().identity && target.has_chosen_map();
    Message message = stays ? Message{} : arriving_at(data, map);
    message.update = SwitchMap{document, index};
    const auto notes_key = data.binder.keys_for({"normal"}, "set notes toggle");
    if (const auto fault = fault_summary(map)) {
        message.notice = {to_string(*fault), Notice::Kind::warning};
    } else if (notes_key && !data.settings.notes && !target.has_chosen_map() && map.host &&
               (!map.host->notes.empty() || !map.host->text_below.empty())) {
        message.notice = information("{} shows the text around the map", key_label(*notes_key));
    }
    return message;
}

Message switching_to_named(const GameData& data, Identity document, std::string_view name) {
    const std::size_t index = find_map(data.document(document), name);
    Message message = switching_to(data, document, index);
    const Map& map = data.document(document).maps[index];
    if (const Block* block = block_named(map, name);
        block != nullptr && block->cells != map.level.extent()) {
        message.then.calls.push_back(
            continuing([cell = block->cells.top_left()](const GameData& later) {
                return pointing_at(later, cell);
            }));
    }
    return message;
}

Message pointing_at(const GameData& data, Point cell) {
    const View view = data.view.with_cursor(cell);
    return {.view = visible_cells(data).contains(view.cursor)
                        ? view
                        : centered_on(view.cursor, data, view),
            .holds_camera = true};
}

std::span<const Command> map_commands() {
    return map_table;
}

}  // namespace glyphmap
