#include "glyphmap/merging/newer_version.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/document/shared_legend.hpp"
#include "glyphmap/merging/level_merge.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// Makes a map that has just been read the same one as `old`, layer by layer.
void take_identities(Map& map, const Map& old) {
    map.identity = old.identity;
    const Level as_read = map.saved;
    for (Level* level : {&map.level, &map.opened, &map.saved}) {
        take_identities(*level, as_read, old.saved);
    }
}

/// Gives `map`, which has just been read, the history of `old`, and `level` as its latest step.
void continue_history(const Map& old, Map& map, Level level, Point cursor) {
    map.history = old.history;
    if (Delta step = level_difference(old.level, level); !step.empty()) {
        map.history.record(std::move(step), cursor);
    }
    map.level = std::move(level);
}

/// Where the two conflict, it has the side that is chosen.
std::pair<Level, bool> merged_work(const Map& old, const Map& now, bool takes_theirs) {
    Conflicts conflicts;
    Level level = merged_level(old.saved, old.level, now, conflicts);
    const bool is_clean = conflicts.found.empty();
    // Keeping one of their rows can bring up further conflicts.
    for (std::size_t known = 0; takes_theirs;
         level = merged_level(old.saved, old.level, now, conflicts)) {
        for (const Conflict& conflict : std::exchange(conflicts.found, {})) {
            conflicts.choices.insert(conflict.key);
        }
        if (std::exchange(known, conflicts.choices.size()) == conflicts.choices.size()) {
            break;
        }
    }
    return {std::move(level), is_clean};
}

}  // namespace

bool has_unsaved_work(const Map& map) {
    return map.history.modified() || !unsaved_entries(map).empty();
}

std::optional<Level> merged_without_conflict(const Map& old, const Map& now) {
    Map same = now;
    take_identities(same, old);
    auto [level, is_clean] = merged_work(old, same, false);
    return is_clean ? std::optional(std::move(level)) : std::nullopt;
}

Merge merge_documents(const Document& old, Document fresh, const MapMatches& matches, Point cursor,
                      Keeping keeping) {
    Merge merge;
    for (std::size_t index = 0; index < old.maps.size(); ++index) {
        const Map& before = old.maps[index];
        if (!matches[index].sure) {
            if (has_unsaved_work(before)) {
                merge.lost.push_back(map_label(before, index));
            }
            continue;
        }
        Map& map = fresh.maps[*matches[index].sure];
        take_identities(map, before);
        std::optional<Level> kept;
        if (keeping != Keeping::none && before.history.modified()) {
            auto [level, is_clean] = merged_work(before, map, keeping == Keeping::unless_colliding);
            if (!is_clean) {
                merge.collided.push_back(map_label(before, index));
            }
            if (is_clean || level.layers != map.saved.layers ||
                level.entities != map.saved.entities) {
                kept = std::move(level);
            }
        }
        Level level = kept.value_or(map.saved);
        // In a game's file, the newer text says what the glyphs are.
        if (kept && map.saved.legend.built_in() == nullptr) {
            map.stored_legend = before.stored_legend;
        } else if (keeping != Keeping::none) {
            level.legend = map.saved.legend;
            complete_legend(level);
            for (LegendEntry& entry : unsaved_entries(before)) {
                level.legend.put(std::move(entry));
            }
        }
        continue_history(before, map, std::move(level), cursor);
        for (const LegendEntry& entry : map.level.legend.built_in() != nullptr
                                            ? map.level.legend.entries()
                                            : std::span<const LegendEntry>()) {
            if (entry != before.level.legend.entry_for(entry.glyph)) {
                map.history.forget_entry(entry.glyph);
            }
        }
        if (!kept) {
            map.history.mark_saved();
        } else if (before.saved.layers != map.saved.layers ||
                   before.saved.frame != map.saved.frame ||
                   before.saved.entities != map.saved.entities ||
                   (map.capacity.legend && before.saved.legend != map.saved.legend)) {
            map.history.forget_saved();
        }
    }
    if (keeping != Keeping::none) {
        const Legend file = std::exchange(fresh.legend_file, old.legend_file);
        adopt_legend_file(fresh, file);
    }
    const std::optional<std::size_t> current = matches[old.current].sure;
    fresh.current = current.value_or(std::min(old.current, fresh.maps.size() - 1));
    fresh.is_map_chosen = current.has_value();
    fresh.identity = old.identity;
    if (old.options.from == nullptr) {
        fresh.options.from = fresh.original.options.from = nullptr;
    }
    merge.document = std::move(fresh);
    return merge;
}

}  // namespace glyphmap
