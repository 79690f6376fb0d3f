#include "app/journal_reading.hpp"

#include "app/git.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/text_steps.hpp"
#include "glyphmap/game/flags.hpp"
#include "glyphmap/image/tiles.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/storage/records.hpp"

namespace glyphmap {

namespace {

/// Whether other flags have cut one of its maps into other cells than the document has.
bool has_other_cells(const Recovery& recovery, const Document& document) {
    const auto cutting_of = [](const ReadOptions& options) {
        return std::tuple(options.width, options.parting, options.verbatim);
    };
    return cutting_of(options_of(recovery)) != cutting_of(document.options) &&
           std::ranges::any_of(recovery.maps, [&](const auto& each) {
               const auto& [index, map] = each;
               return index >= document.maps.size() ||
                      map.saved.extent().size() != document.maps[index].saved.extent().size();
           });
}

void require_same_reading(const Recovery& recovery, const Document& document, bool has_changed) {
    if (!has_changed && has_other_cells(recovery, document)) {
        throw Error(
            Place{document.path},
            "there are unsaved changes to it as read with another --cells, --width or --verbatim");
    }
    if (!has_changed && options_of(recovery).lines != document.options.lines) {
        throw Error(Place{document.path}, "there are unsaved changes to other lines of it");
    }
    if (!recovery.reading.format.empty() &&
        format_named(recovery.reading.format).read != document.format->read) {
        throw Error(Place{document.path},
                    "there are unsaved changes to it as {}, which --from {} opens",
                    recovery.reading.format, recovery.reading.format);
    }
}

MapMatches matches_for(const Recovery& recovery, const Document& document, bool has_changed) {
    MapMatches matches;
    const bool has_same_maps =
        !has_changed &&
        (recovery.marks.empty() || std::ranges::equal(recovery.marks, document.maps, {},
                                                      &MapMarks::name, &Map::lasting_name));
    const MapMatches all =
        recovery.marks.empty() ? MapMatches() : match_maps(recovery.marks, marks_of(document.maps));
    for (const auto& [index, map] : recovery.maps) {
        const std::span old(&map, 1);
        if (has_same_maps && index < document.maps.size() &&
            map.name == document.maps[index].lasting_name()) {
            matches.push_back({.sure = index});
        } else if (!all.empty()) {
            matches.push_back(all[index]);
        } else if (!recovery.reading.format.empty()) {
            matches.push_back(match_maps(old, document.maps)[0]);
        } else {
            // The first version of the journal tells nothing of the maps that did not change.
            matches.push_back(match_lone_map(marks_of(old)[0], index, marks_of(document.maps)));
        }
    }
    return matches;
}

}  // namespace

Recovery load_recovery(const std::filesystem::path& journal) {
    try {
        Recovery recovery = replay_journal(read_file(journal, {}, SIZE_MAX));
        for (auto& [index, map] : recovery.maps) {
            for (Tileset& tileset : map.level.tilesets) {
                load_pictures(tileset, read_ordinary_file);
            }
        }
        return recovery;
    } catch (const Error& error) {
        throw error.at({journal});
    }
}

ReadOptions options_of(const Recovery& recovery) {
    Options options;
    for (const auto& flag : recovery.reading.flags) {
        try {
            options = with_flags(options, {flag});
        } catch (const Error&) {
            continue;  // Version 1 has every flag of the command line, even one that was not used.
        }
    }
    options.read.map.reset();
    return options.read;
}

bool file_has_changed(const Recovery& recovery) {
    const bool exists = !recovery.file.empty() && path_exists(recovery.file);
    try {
        return (exists ? std::optional(digest_of(read_ordinary_file(recovery.file)))
                       : std::nullopt) != recovery.file_digest;
    } catch (const Error&) {
        return true;
    }
}

UnsavedWork work_for(const Recovery& recovery, const Document& document) {
    UnsavedWork work{.changes = recovery.changes,
                     .file_has_changed = file_has_changed(recovery),
                     .has_entities = recovery.has_entities};
    require_same_reading(recovery, document, work.file_has_changed);
    if (recovery.text) {
        Document like = document;
        std::ranges::transform(
            recovery.marks, std::back_inserter(like.original.options.wanted_maps), &MapMarks::name);
        MergedFile merged = merged_with_text(like, recovery.text->before, recovery.text->after);
        work.is_text_stale = !merged.conflicts.empty();
        work.with_text = std::make_shared<const Document>(
            with_edited_text(like, std::move(merged.bytes), "the recovery"));
    }
    const MapMatches matches =
        matches_for(recovery, work.with_text ? *work.with_text : document, work.file_has_changed);
    auto match = matches.begin();
    for (const auto& [index, map] : recovery.maps) {
        if (map.level != map.saved || !recovery.saved_whole.contains(index)) {
            work.maps.push_back(map);
            work.labels.push_back(numbered_label(map.name, index));
            work.matches.push_back(*match);
        }
        ++match;
    }
    return work;
}

}  // namespace glyphmap
