#include "glyphmap/files/text_steps.hpp"

#include "glyphmap/document/matching.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/files/saving.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace glyphmap {
namespace {

/// The text around a map says what its glyphs are. So they take their new meanings, except where
/// the user has given them others.
void take_new_meanings(Map& old, const Legend& fresh) {
    const Legend before = old.stored_legend;
    const auto renewed = [&](const Legend& legend) {
        Legend next = fresh.emptied();
        for (const LegendEntry& entry : legend.entries()) {
            const bool is_given = entry == before.entry_for(entry.glyph);
            next.put(is_given ? fresh.entry_for(entry.glyph) : entry);
        }
        // Undo finds an entry by its position, so none may come in before those that there are.
        return merged(std::move(next), fresh);
    };
    for (const LegendEntry& entry : fresh.entries()) {
        if (entry != before.entry_for(entry.glyph)) {
            old.history.forget_entry(entry.glyph);
        }
    }
    for (Legend* legend :
         {&old.level.legend, &old.saved.legend, &old.opened.legend, &old.stored_legend}) {
        *legend = renewed(*legend);
    }
}

/// `old` in the place of a map that has just been read.
Map carried_over(Map old, Map fresh) {
    if (fresh.level.legend.built_in() != nullptr) {
        take_new_meanings(old, fresh.level.legend);
    }
    old.name = std::move(fresh.name);
    old.host = std::move(fresh.host);
    old.conflicts = std::move(fresh.conflicts);
    old.first_free_id = fresh.first_free_id;
    if (fresh.opened.layers != old.opened.layers || fresh.opened.extent() != old.opened.extent() ||
        !std::ranges::equal(fresh.opened.entities, old.opened.entities) ||
        (fresh.capacity.legend && fresh.opened.legend != old.opened.legend)) {
        take_identities(fresh.opened, fresh.saved, old.level);
        fresh.opened.tilesets =
            fresh.capacity.tilesets ? fresh.opened.tilesets : old.opened.tilesets;
        old.opened = std::move(fresh.opened);
        old.capacity = fresh.capacity;
    }
    return old;
}

/// Puts the new text into the document, and returns the step that leads back.
TextStep exchange_text(Document& document, Document fresh, const MapOrigins& origins,
                       const TextStep& step) {
    std::set<Identity> kept;
    for (std::size_t index = 0; index < origins.size(); ++index) {
        if (origins[index] != nullptr) {
            fresh.maps[index] = carried_over(*origins[index], std::move(fresh.maps[index]));
            kept.insert(origins[index]->identity);
        }
    }
    TextStep back{step.label, step.moment, document.original.bytes,
                  std::exchange(document.text_history.version, step.version)};
    back.current = document.current;
    for (Map& map : document.maps) {
        back.maps.push_back(map.identity);
        if (!kept.contains(map.identity)) {
            back.absent.push_back(std::move(map));
        }
    }
    document.original.bytes = fresh.original.bytes;
    document.original.options = fresh.original.options;
    document.maps = std::move(fresh.maps);
    document.current = fresh.current;
    document.is_map_chosen = true;
    return back;
}

void travel(Document& document, std::vector<TextStep>& from, std::vector<TextStep>& to) {
    const TextStep step = std::move(from.back());
    from.pop_back();
    std::map<Identity, const Map*> known;
    for (const auto& maps : {std::span<const Map>(document.maps), std::span(step.absent)}) {
        for (const Map& map : maps) {
            known[map.identity] = &map;
        }
    }
    MapOrigins origins;
    for (const Identity identity : step.maps) {
        origins.push_back(known.at(identity));
    }
    Document fresh = read_likewise(document, *step.bytes);
    if (fresh.maps.size() != origins.size()) {
        throw Error("the text from before {} no longer reads as the same maps", step.label);
    }
    fresh.current = step.current;
    to.push_back(exchange_text(document, std::move(fresh), origins, step));
}

}  // namespace

Document with_text_step(const Document& document, Document fresh, const MapOrigins& origins,
                        std::string label) {
    Document next = document;
    TextStep step{std::move(label)};
    step.version = step.moment.number();
    next.text_history.done.push_back(exchange_text(next, std::move(fresh), origins, step));
    next.text_history.undone.clear();
    return next;
}

Document with_edited_text(const Document& document, std::string bytes, std::string label) {
    const std::string start = spliced_bytes(document);
    const Document before = start.empty() ? document : read_likewise(document, start);
    Document fresh = read_likewise(document, std::move(bytes));
    const MapMatches matches = start.empty() ? MapMatches() : match_maps(before.maps, fresh.maps);
    std::vector<Map> maps = document.maps;
    MapOrigins origins(fresh.maps.size());
    for (std::size_t index = 0; index < std::min(maps.size(), matches.size()); ++index) {
        const auto now = matches[index].sure;
        if (!now) {
            continue;
        }
        Map& map = maps[index];
        origins[*now] = &map;
        fresh.current = index == document.current ? *now : fresh.current;
        if (Level level = fresh.maps[*now].level; level != before.maps[index].level) {
            take_identities(level, before.maps[index].level, map.level);
            take_identities(level, fresh.maps[*now].level, map.level);
            level.legend =
                map.capacity.legend ? level.legend : merged(map.level.legend, level.legend);
            if (Delta step = level_difference(map.level, level); !step.empty()) {
                map.history.record(std::move(step), level.extent().top_left());
                map.level = std::move(level);
            }
        }
    }
    return with_text_step(document, std::move(fresh), origins, std::move(label));
}

Document with_meanings_of(Document document, Document fresh) {
    for (std::size_t index = 0; index < document.maps.size(); ++index) {
        document.maps[index] =
            carried_over(std::move(document.maps[index]), std::move(fresh.maps.at(index)));
    }
    document.options.game = document.original.options.game = fresh.options.game;
    return document;
}

bool undoes_text(const Document& document) {
    const std::vector<TextStep>& done = document.text_history.done;
    return !done.empty() && std::ranges::none_of(document.maps, [&](const Map& map) {
        return map.history.last_moment() > done.back().moment &&
               (&map == &document.map() || std::ranges::count(done.back().maps, map.identity) == 0);
    });
}

bool redoes_text(const Document& document) {
    const std::vector<TextStep>& undone = document.text_history.undone;
    const auto own = document.map().history.next_moment();
    return !undone.empty() && (!own || undone.back().moment < *own);
}

Document with_text_undone(Document document) {
    travel(document, document.text_history.done, document.text_history.undone);
    return document;
}

Document with_text_redone(Document document) {
    travel(document, document.text_history.undone, document.text_history.done);
    return document;
}

}  // namespace glyphmap
