#include "glyphmap/merging/file_merge.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/document/matching.hpp"
#include "glyphmap/files/entry_list.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/files/saving.hpp"
#include "glyphmap/formats/encoding.hpp"
#include "glyphmap/merging/level_merge.hpp"
#include "merging/draft.hpp"
#include "merging/map_roster.hpp"

#include <algorithm>
#include <ranges>

namespace glyphmap {
namespace {

/// The version's bytes with these levels in the maps that it has.
std::string with_levels(Document document, std::span<const Map> maps) {
    if (!document.original.bytes) {
        return "";
    }
    for (const Map& merged : maps) {
        if (const auto map = std::ranges::find(document.maps, merged.identity, &Map::identity);
            map != document.maps.end() && map->level != merged.level) {
            map->level = in_terms_of(*map, merged.level);
        }
    }
    return spliced_bytes(document);
}

bool has_conflict(std::span<const TextHunk> hunks) {
    return std::ranges::any_of(hunks, [](const TextHunk& hunk) { return hunk.theirs.has_value(); });
}

std::vector<std::string> shown_lines(std::string_view text) {
    const auto lines = lines_of(text);
    return {lines.begin(), lines.end()};
}

/// The merged levels are first spliced into all three versions. Their rows are then alike, so a
/// merge of lines sees only what has changed around them.
class FileMerger {
public:
    FileMerger(Versions<Document> versions, const TextMerger& merge_text, const Choices& choices)
        : versions_(std::move(versions)), merge_text_(merge_text), conflicts_{choices} {
        identify_maps(versions_);
        maps_ = merged_maps(versions_, conflicts_);
        std::ranges::transform(maps_, std::back_inserter(order_), &Map::identity);
    }

    MergedFile merge() && {
        const Document& ours = versions_.ours;
        texts_ = {with_levels(versions_.base, maps_), with_levels(ours, maps_),
                  with_levels(versions_.theirs, maps_)};
        if (ours.format->binary) {
            return {texts_.ours, std::move(conflicts_.found)};
        }
        // By lines, the text between the maps is sure to stay where each side has it. But two new
        // maps in one place are then a conflict, which by entries they are not.
        std::optional<MergedFile> best;
        for (const auto attempt :
             {&FileMerger::by_lines, &FileMerger::by_entries, &FileMerger::by_one_side}) {
            Conflicts conflicts = conflicts_;
            try {
                std::string bytes = verified((this->*attempt)(conflicts));
                if (!best || conflicts.found.size() < best->conflicts.size()) {
                    best = {std::move(bytes), std::move(conflicts.found)};
                }
            } catch (const Error& error) {
                failure_ = failure_.empty() ? error.diagnostic().text : failure_;
            }
            if (best && best->conflicts.size() == conflicts_.found.size()) {
                break;
            }
        }
        return best ? std::move(*best) : one_side_whole();
    }

private:
    std::string as_text(const std::string& bytes) const {
        std::string storage;
        return std::string(
            decoded({.text = bytes, .options = versions_.ours.original.options}, storage).text);
    }

    /// Whether a side has changed nothing but levels. Their bytes can differ although the levels
    /// are alike, as when another program has compressed them.
    bool has_only_changed_levels(const Document& side) const {
        const Document& base = versions_.base;
        if (!base.original.bytes || identities_in(side) != identities_in(base)) {
            return false;
        }
        Versions<Document> again{base, read_likewise(base, with_levels(base, side.maps)), side};
        identify_maps(again);
        return with_levels(again.ours, base.maps) == with_levels(side, base.maps);
    }

    std::string merged_text(const Versions<std::string>& bytes, Conflicts& conflicts) const {
        if (const std::string* side = changed_side(bytes.base, bytes.ours, bytes.theirs)) {
            return *side;
        }
        const std::vector<TextHunk> hunks =
            merge_text_({as_text(bytes.base), as_text(bytes.ours), as_text(bytes.theirs)});
        const bool is_ours_plain = has_conflict(hunks) && has_only_changed_levels(versions_.ours);
        const bool is_theirs_plain =
            has_conflict(hunks) && has_only_changed_levels(versions_.theirs);
        std::string text;
        int line = 1;
        for (const TextHunk& hunk : hunks) {
            const bool takes_theirs =
                hunk.theirs && !is_theirs_plain &&
                (is_ours_plain ||
                 conflicts.takes_theirs({.key = {Conflict::Key::Kind::text,
                                                 static_cast<std::int64_t>(std::hash<std::string>()(
                                                     hunk.text + '\0' + *hunk.theirs))},
                                         .text = "both changed the text here",
                                         .line = line,
                                         .ours = shown_lines(hunk.text),
                                         .theirs = shown_lines(*hunk.theirs)}));
            const std::string& taken = takes_theirs ? *hunk.theirs : hunk.text;
            text += taken;
            line += static_cast<int>(std::ranges::count(taken, '\n'));
        }
        return bytes_of(versions_.ours, std::move(text));
    }

    std::string by_lines(Conflicts& conflicts) const { return merged_text(texts_, conflicts); }

    /// For a side whose new bytes are laid out otherwise than those that splicing gives the others.
    std::string by_one_side(Conflicts& /*conflicts*/) const {
        const bool is_theirs_plain = has_only_changed_levels(versions_.theirs);
        if (!is_theirs_plain && !has_only_changed_levels(versions_.ours)) {
            throw Error("both sides have changed it");
        }
        return is_theirs_plain ? texts_.ours : texts_.theirs;
    }

    /// The version with only the maps that the result keeps, under their new names.
    Draft draft_of(const Document& version, const std::string& bytes) const {
        Draft draft(version, identities_in(version), bytes);
        for (const Map& map : version.maps) {
            const Map* base = map_in(versions_.base, map.identity);
            const Map* ours = map_in(versions_.ours, map.identity);
            const Map* theirs = map_in(versions_.theirs, map.identity);
            const bool is_in_both = ours != nullptr && theirs != nullptr;
            if (std::ranges::count(order_, map.identity) == 0 || (&map == base && !is_in_both)) {
                draft.remove(map.identity);
            } else if (is_in_both && base != nullptr) {
                const std::string* name = changed_side(base->lasting_name(), ours->lasting_name(),
                                                       theirs->lasting_name());
                if (name != nullptr && *name != map.lasting_name()) {
                    draft.rename(map.identity, *name);
                }
            }
        }
        return draft;
    }

    /// New maps are taken out before the lines are merged, and put back beside the same neighbours
    /// afterwards.
    std::string by_entries(Conflicts& conflicts) const {
        if (!versions_.base.original.bytes) {
            throw Error("the two files have no text in common");
        }
        Draft base = draft_of(versions_.base, texts_.base);
        Draft ours = draft_of(versions_.ours, texts_.ours);
        Draft theirs = draft_of(versions_.theirs, texts_.theirs);
        std::vector<Draft::Addition> additions = ours.take_out_all_but(theirs.maps());
        std::ranges::move(theirs.take_out_all_but(identities_in(versions_.ours)),
                          std::back_inserter(additions));
        for (Draft* draft : {&base, &ours, &theirs}) {
            draft->sort_as(order_);
        }
        const std::size_t earlier = conflicts.found.size();
        std::vector<Identity> left = order_;
        std::erase_if(left, [&](Identity map) { return !ours.has(map) && !theirs.has(map); });
        Draft result(versions_.ours, left,
                     merged_text({base.bytes(), ours.bytes(), theirs.bytes()}, conflicts));
        for (const Draft::Addition& addition : std::views::reverse(additions)) {
            const std::string before = as_text(result.bytes());
            result.put_back(addition);
            for (Conflict& conflict : std::span(conflicts.found).subspan(earlier)) {
                conflict.line =
                    relocated({conflict.line, 1}, before, as_text(result.bytes())).first;
            }
        }
        result.sort_as(order_);
        return result.bytes();
    }

    /// Throws unless the bytes hold the merged maps.
    std::string verified(std::string bytes) const {
        const Document result = read_likewise(versions_.ours, bytes);
        if (result.maps.size() != maps_.size()) {
            throw Error("it would hold {}", counted(std::ssize(result.maps), "map"));
        }
        for (std::size_t index = 0; index < maps_.size(); ++index) {
            require_same_cells(maps_[index], result.maps[index]);
        }
        return bytes;
    }

    /// Where the merged text does not read as the merged maps, it is one side's text or the
    /// other's.
    MergedFile one_side_whole() {
        const bool takes_theirs = conflicts_.takes_theirs(
            {.key = {Conflict::Key::Kind::text},
             .text = fmt::format(
                 "the text around the maps cannot be merged ({}), so it is one side's alone",
                 failure_)});
        const Document& side = takes_theirs ? versions_.theirs : versions_.ours;
        for (Conflict& conflict : conflicts_.found) {
            const Map* map = conflict.map ? map_in(side, order_[*conflict.map]) : nullptr;
            conflict.map =
                map != nullptr ? std::optional<std::size_t>(map - side.maps.data()) : std::nullopt;
        }
        return {takes_theirs ? texts_.theirs : texts_.ours, std::move(conflicts_.found)};
    }

    Versions<Document> versions_;
    const TextMerger& merge_text_;
    Conflicts conflicts_;
    std::vector<Map> maps_;
    std::vector<Identity> order_;
    Versions<std::string> texts_;
    std::string failure_;
};

/// The names and ids that the file has twice, though its game takes each once.
std::vector<Diagnostic> clashes_in(const Document& document) {
    std::string storage;
    const Source source = source_of(document, storage);
    std::vector<Diagnostic> clashes = document.format->clashes != nullptr
                                          ? document.format->clashes(source)
                                          : std::vector<Diagnostic>();
    const EntryList entries(document);
    std::set<std::string> names;
    for (std::size_t map = 0; map < document.maps.size() && !entries.empty(); ++map) {
        const MapEntry& entry = entries[map];
        const std::string& name = document.maps[map].name;
        if (entry.is_named_game_wide && !names.insert(name).second) {
            clashes.push_back(
                {source.place(entry.text), fmt::format("two maps are named {}; rename one", name)});
        }
    }
    return clashes;
}

/// Neither side has such a conflict, so there is no side to take.
void add_clashes(MergedFile& merged, const Versions<Document>& versions) {
    const std::vector<Diagnostic> clashes = clashes_in(read_likewise(versions.ours, merged.bytes));
    std::set<std::string> known;
    for (const Document* side : {&versions.ours, &versions.theirs}) {
        for (const Diagnostic& clash : clashes.empty() ? clashes : clashes_in(*side)) {
            known.insert(clash.text);
        }
    }
    for (const Diagnostic& clash : clashes) {
        if (known.insert(clash.text).second) {
            merged.conflicts.push_back({.key = {Conflict::Key::Kind::clash, std::ssize(known)},
                                        .text = clash.text,
                                        .line = clash.place.line});
        }
    }
}

}  // namespace

MergedFile merged_file(const Versions<Document>& versions, const TextMerger& merge_text,
                       const Choices& choices) {
    const auto bytes_in = [](const Document& version) {
        return version.original.bytes ? std::string_view(*version.original.bytes) : "";
    };
    const Versions<std::string_view> bytes{bytes_in(versions.base), bytes_in(versions.ours),
                                           bytes_in(versions.theirs)};
    if (const std::string_view* side = changed_side(bytes.base, bytes.ours, bytes.theirs)) {
        return {std::string(*side)};
    }
    if (bytes.ours.empty() || bytes.theirs.empty()) {
        Conflicts conflicts{choices};
        const bool takes_theirs =
            conflicts.takes_theirs({{Conflict::Key::Kind::text},
                                    "one side has emptied the file, and the other has changed it"});
        return {std::string(takes_theirs ? bytes.theirs : bytes.ours), conflicts.found};
    }
    MergedFile merged = FileMerger(versions, merge_text, choices).merge();
    add_clashes(merged, versions);
    const Map& base = versions.base.maps[0];
    const auto redraws_atlas = [&](const Document& side) {
        return side.format->has_atlas && !side.maps[0].needs_tiles &&
               side.maps[0].level.legend != base.level.legend;
    };
    if (redraws_atlas(versions.ours) && redraws_atlas(versions.theirs)) {
        merged.notes.emplace_back(
            "both sides have changed the legend, so neither side's picture of the tiles fits it; "
            "delete the picture, and draw it anew with glyphmap convert MAP MAP");
    }
    return merged;
}

}  // namespace glyphmap
