#include "glyphmap/merging/file_merge.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/document/matching.hpp"
#include "glyphmap/files/entry_list.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/files/saving.hpp"
#include "glyphmap/formats/encoding.hpp"
#include "glyphmap/merging/level_merge.hpp"
#include "merging/map_roster.hpp"

#include <algorithm>
#include <ranges>

namespace glyphmap {
namespace {

/// A version's text, and which map each of its entries is.
struct Draft {
    Document document;
    std::vector<Identity> maps;

    std::size_t position_of(Identity map) const {
        return std::ranges::find(maps, map) - maps.begin();
    }
    bool has(Identity map) const { return position_of(map) < maps.size(); }

    void rewrite(std::string bytes) {
        document = read_likewise(document, std::move(bytes));
        if (document.maps.size() != maps.size()) {
            throw Error("the text would hold {}", counted(std::ssize(document.maps), "map"));
        }
    }
    void remove(Identity map) {
        const std::size_t position = position_of(map);
        std::string bytes = EntryList(document).without(position);
        maps.erase(maps.begin() + static_cast<std::ptrdiff_t>(position));
        rewrite(std::move(bytes));
    }
    /// Puts its maps in the order in which they are among these.
    void sort_as(const std::vector<Identity>& wanted) {
        std::vector<std::size_t> order;
        std::vector<Identity> sorted;
        for (const Identity map : wanted) {
            if (has(map)) {
                order.push_back(position_of(map));
                sorted.push_back(map);
            }
        }
        if (sorted != maps) {
            std::string bytes = EntryList(document).in_order(order);
            maps = std::move(sorted);
            rewrite(std::move(bytes));
        }
    }
    /// Adds an entry after a map, or else before it.
    void add(Identity map, const std::string& text, Identity neighbour, bool is_after) {
        const auto position = static_cast<std::ptrdiff_t>(position_of(neighbour));
        std::string bytes = EntryList(document).with_added(position, text);
        maps.insert(maps.begin() + position + 1, map);
        rewrite(std::move(bytes));
        std::vector<Identity> wanted = maps;
        std::swap(wanted[position + (is_after ? 1 : 0)], wanted[position + 1]);
        sort_as(wanted);
    }
};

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
        for (const auto attempt : {&FileMerger::by_lines, &FileMerger::by_entries}) {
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

    /// The version with only the maps that the result keeps, in its order.
    Draft draft_of(const Document& version, const std::string& bytes) const {
        Draft draft{version, identities_in(version)};
        draft.rewrite(bytes);
        for (const Identity map : identities_in(version)) {
            const bool is_in_both =
                map_in(versions_.ours, map) != nullptr && map_in(versions_.theirs, map) != nullptr;
            if (std::ranges::count(order_, map) == 0 ||
                (&version == &versions_.base && !is_in_both)) {
                draft.remove(map);
            }
        }
        return draft;
    }

    /// Their new maps are taken out before the lines are merged, and put back beside the same
    /// neighbours afterwards.
    std::string by_entries(Conflicts& conflicts) const {
        if (!versions_.base.original.bytes) {
            throw Error("the two files have no text in common");
        }
        Draft base = draft_of(versions_.base, texts_.base);
        Draft ours = draft_of(versions_.ours, texts_.ours);
        Draft theirs = draft_of(versions_.theirs, texts_.theirs);
        struct Addition {
            Identity map;
            std::string text;
            Identity neighbour;
            bool is_after = true;
        };
        std::vector<Addition> additions;
        for (const Identity map : std::vector(theirs.maps)) {
            const std::size_t position = theirs.position_of(map);
            if (base.has(map) || ours.has(map)) {
                continue;
            }
            const EntryList entries(theirs.document);
            const bool is_after = position > 0 && entries.touches_next(position - 1);
            if (is_after || entries.touches_next(position)) {
                additions.push_back({map, std::string(entries[position].text),
                                     theirs.maps[is_after ? position - 1 : position + 1],
                                     is_after});
                theirs.remove(map);
            }
        }
        for (Draft* draft : {&base, &ours, &theirs}) {
            draft->sort_as(order_);
        }
        const std::size_t earlier = conflicts.found.size();
        Draft result{ours.document, order_};
        std::erase_if(result.maps,
                      [&](Identity map) { return !ours.has(map) && !theirs.has(map); });
        result.rewrite(merged_text({*base.document.original.bytes, *ours.document.original.bytes,
                                    *theirs.document.original.bytes},
                                   conflicts));
        for (const Addition& addition : std::views::reverse(additions)) {
            const std::string before = as_text(*result.document.original.bytes);
            result.add(addition.map, addition.text, addition.neighbour, addition.is_after);
            for (Conflict& conflict : std::span(conflicts.found).subspan(earlier)) {
                conflict.line =
                    relocated({conflict.line, 1}, before, as_text(*result.document.original.bytes))
                        .first;
            }
        }
        result.sort_as(order_);
        return *result.document.original.bytes;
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
