#include "glyphmap/document/shared_legend.hpp"

namespace glyphmap {
namespace {

const LegendEntry* games_entry(char32_t glyph, const Map& map) {
    const Legend* game = map.level.legend.built_in();
    return game != nullptr ? game->find(glyph) : nullptr;
}

/// A glyph may be something else in each of a game's maps, so its name and meaning are left out
/// unless the user gave them. `entry_over` puts each map's own back.
LegendEntry shareable(LegendEntry entry, const Map& map) {
    entry = map.has_tokens() ? with_token_field(std::move(entry), "") : entry;
    if (const LegendEntry* game = games_entry(entry.glyph, map);
        game != nullptr && entry.name == game->name && entry.solid == game->solid &&
        entry.opaque == game->opaque && entry.role == game->role) {
        entry.name = placeholder_name(entry.glyph);
        entry.solid = entry.opaque = std::nullopt;
        entry.role.clear();
    }
    return entry;
}

LegendEntry entry_over(LegendEntry entry, const Map& map, bool chosen) {
    if (const LegendEntry* game = games_entry(entry.glyph, map);
        game != nullptr && has_placeholder_name(entry)) {
        entry.name = game->name;
        entry.solid = entry.solid ? entry.solid : game->solid;
        entry.opaque = entry.opaque ? entry.opaque : game->opaque;
        entry.role = entry.role.empty() ? game->role : entry.role;
    }
    const LegendEntry* own = map.level.legend.find(entry.glyph);
    if (map.has_tokens()) {
        entry = with_token_field(std::move(entry), own != nullptr ? token_field(*own) : "");
    }
    if (own != nullptr && own->tile && (map.needs_tiles || !entry.tile)) {
        entry.tile = own->tile;
        entry.flip = own->flip;
    }
    if (own != nullptr && map.capacity.legend_colors && !chosen) {
        entry.color = own->color;
        entry.background = own->background;
    }
    return entry;
}

bool holds_entry(const Legend& legend, const LegendEntry& entry) {
    const LegendEntry* found = legend.find(entry.glyph);
    return found != nullptr && *found == entry;
}

/// Whether an entry has changed in what the map's own file holds of it.
bool changes_the_file(const LegendEntry& entry, const Map& map) {
    const LegendEntry old = map.saved.legend.entry_for(entry.glyph);
    return map.level.count(entry.glyph) > 0 &&
           ((map.needs_tiles && (entry.tile != old.tile || entry.flip != old.flip)) ||
            (map.capacity.legend_colors &&
             (entry.color != old.color || entry.background != old.background)));
}

void adopt_entries(Map& map, const Legend& file, const Legend& before) {
    const std::vector<LegendEntry> unsaved = unsaved_entries(map);
    for (const LegendEntry& stored : file.entries()) {
        const LegendEntry entry = entry_over(stored, map, false);
        const bool is_own = std::ranges::count(unsaved, entry.glyph, &LegendEntry::glyph) > 0;
        if (holds_entry(before, stored) && !holds_entry(map.level.legend, entry)) {
            continue;
        }
        map.stored_legend.put(entry);
        if (!is_own && !holds_entry(map.level.legend, entry)) {
            map.level.legend.put(entry);
            map.saved.legend.put(entry);
            map.history.forget_entry(entry.glyph);
        }
    }
    if (unsaved_entries(map).empty() && map.history.only_legend_modified() &&
        std::ranges::none_of(map.level.legend.entries(), [&](const LegendEntry& entry) {
            return changes_the_file(entry, map);
        })) {
        map.history.mark_saved();
    }
}

}  // namespace

Legend legend_over(const Legend& file, const Map& map, bool chosen) {
    Legend legend = merged(file, map.level.legend);
    for (const LegendEntry& entry : file.entries()) {
        legend.put(entry_over(entry, map, chosen));
    }
    return legend;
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
        // An entry that only stands for a tile or a token comes back by itself, whatever its glyph
        // is then.
        const bool is_plain_tile =
            stored == nullptr && ((map.needs_tiles && has_placeholder_name(entries[position])) ||
                                  (map.has_tokens() && !token_field(entries[position]).empty()));
        if (entries[position] != expected && !is_plain_tile) {
            unsaved.push_back(entries[position]);
        }
    }
    return unsaved;
}

bool has_unsaved_legend(const Document& document) {
    return std::ranges::any_of(document.maps,
                               [](const Map& map) { return !unsaved_entries(map).empty(); });
}

Legend entries_to_save(const Document& document, bool in_use) {
    Legend changed;
    for (const Map& map : document.maps) {
        for (LegendEntry& entry : unsaved_entries(map)) {
            if (&map == &document.map() || changed.find(entry.glyph) == nullptr) {
                changed.put(in_use ? shareable(std::move(entry), map) : entry);
            }
        }
    }
    Legend all;
    for (const LegendEntry& entry : document.map().level.legend.entries()) {
        const bool is_games =
            document.map().level.legend.built_in() != nullptr || document.map().has_tokens();
        if (!in_use || !(is_games || holds_entry(document.legend_file, entry))) {
            all.put(entry);
        }
    }
    for (const LegendEntry& entry : changed.entries()) {
        all.put(entry);
    }
    return all;
}

void adopt_legend_file(Document& document, const Legend& file) {
    for (Map& map : document.maps) {
        if (!map.capacity.legend) {
            adopt_entries(map, file, document.legend_file);
        }
    }
    document.legend_file = file;
}

}  // namespace glyphmap
