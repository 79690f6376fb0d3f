#include "glyphmap/merging/unsaved_work.hpp"

#include "glyphmap/merging/newer_version.hpp"

namespace glyphmap {

namespace {

/// A glyph that the file has gained keeps the entry that it got on opening, unless the user had
/// given it another.
void take_new_entries(Legend& legend, const Legend& recovered, const Legend& opened) {
    for (const LegendEntry& entry : opened.entries()) {
        const auto position = recovered.position_of(entry.glyph);
        if (!position ||
            recovered.entries()[*position] == recovered.default_for(entry.glyph, *position)) {
            legend.put(entry);
        }
    }
}

}  // namespace

RecoveredLevels recovered_levels(const UnsavedWork& work, const Document& opened) {
    const Document& document = work.with_text ? *work.with_text : opened;
    RecoveredLevels recovered;
    recovered.is_stale = work.is_text_stale;
    for (std::size_t index = 0; index < work.maps.size(); ++index) {
        const auto& [place, candidates] = work.matches[index];
        if (!place) {
            throw Error(Place{document.path}, "there are unsaved changes to {}, {}",
                        work.labels[index],
                        candidates.empty()
                            ? "a map that it no longer has"
                            : "and the file has changed so that it is not clear which map that is");
        }
        const Map& old = work.maps[index];
        const Map& map = document.maps[*place];
        const bool lacks_entities = !work.has_entities && !map.level.entities.empty();
        const bool can_merge = work.file_has_changed ? map.host != nullptr : lacks_entities;
        auto both = can_merge ? merged_without_conflict(old, map) : std::nullopt;
        if (both) {
            take_new_entries(both->legend, old.level.legend, map.level.legend);
        }
        recovered.is_stale = recovered.is_stale || (work.file_has_changed && !both);
        Level level = both.value_or(old.level);
        if (lacks_entities && !both) {
            level.entities = map.level.entities;
            level.unknown_fields = map.level.unknown_fields;
        }
        if (level != map.level) {
            take_identities(level, old.saved, map.level);
            level.folder = map.level.folder;
            level.is_drawing = map.level.is_drawing;
            recovered.levels[*place] = std::move(level);
        }
    }
    return recovered;
}

}  // namespace glyphmap
