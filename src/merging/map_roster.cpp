#include "merging/map_roster.hpp"

#include "glyphmap/document/matching.hpp"
#include "glyphmap/files/entry_list.hpp"
#include "glyphmap/merging/level_merge.hpp"
#include "merging/list_merge.hpp"

namespace glyphmap {
namespace {

void make_same_map(Map& map, const Map& model) {
    map.identity = model.identity;
    const Level as_read = map.level;
    for (Level* level : {&map.level, &map.opened, &map.saved}) {
        take_identities(*level, as_read, model.level);
    }
}

/// A map whose match stays in doubt counts as deleted and added, so a change to it is a conflict.
void identify_by_base(Document& side, const Document& base) {
    MapMatches matches{{.sure = 0}};
    if (base.maps.size() > 1 || side.maps.size() > 1) {
        const std::vector<MapMarks> old = marks_of(base.maps);
        const std::vector<MapMarks> now = marks_of(side.maps);
        matches = match_maps(old, now);
        take_near_candidates(matches, old, now);
    }
    for (std::size_t index = 0; index < matches.size(); ++index) {
        if (const auto now = matches[index].sure) {
            make_same_map(side.maps[*now], base.maps[index]);
        }
    }
}

bool has_changed(const Map& base, const Map& side) {
    const auto text_of = [](const Map& map) {
        return marks_of({&map, 1})[0].notes + (map.host ? map.host->text_below : "");
    };
    return base.level != side.level || text_of(base) != text_of(side) ||
           (base.name != side.name && !side.name.ends_with(']'));
}

}  // namespace

const Map* map_in(const Document& document, Identity identity) {
    const auto found = std::ranges::find(document.maps, identity, &Map::identity);
    return found == document.maps.end() ? nullptr : &*found;
}

std::vector<Identity> identities_in(const Document& document) {
    std::vector<Identity> all;
    std::ranges::transform(document.maps, std::back_inserter(all), &Map::identity);
    return all;
}

void identify_maps(Versions<Document>& versions) {
    auto& [base, ours, theirs] = versions;
    if (base.original.bytes) {
        identify_by_base(ours, base);
        identify_by_base(theirs, base);
    }
    const EntryList entries(theirs);
    for (std::size_t index = 0; index < theirs.maps.size(); ++index) {
        Map& map = theirs.maps[index];
        if (map_in(base, map.identity) != nullptr) {
            continue;
        }
        for (const Map& own : ours.maps) {
            const bool is_named_once = entries.empty() || entries[index].has_unique_name;
            if (own.name == map.name && (is_named_once || own.level == map.level) &&
                map_in(base, own.identity) == nullptr && map_in(theirs, own.identity) == nullptr) {
                make_same_map(map, own);
                break;
            }
        }
    }
}

std::vector<Map> merged_maps(const Versions<Document>& versions, Conflicts& conflicts) {
    std::vector<Map> maps;
    for (const Identity identity :
         merged_order<Identity>({identities_in(versions.base), identities_in(versions.ours),
                                 identities_in(versions.theirs)})) {
        const Map* base = map_in(versions.base, identity);
        const Map* ours = map_in(versions.ours, identity);
        const Map* theirs = map_in(versions.theirs, identity);
        const std::size_t earlier = conflicts.found.size();
        conflicts.map = identity.number();
        Map map = theirs != nullptr ? *theirs : *ours;
        if (ours != nullptr && theirs != nullptr) {
            const Level nothing{.layers = {Layer{.identity = ours->level.layers[0].identity}}};
            const Level& start = base != nullptr ? base->level : nothing;
            if (ours->level != start) {
                map.level = theirs->level == start
                                ? in_terms_of(*theirs, ours->level)
                                : merged_level(start, ours->level, *theirs, conflicts);
            }
        } else if (base != nullptr) {
            const bool is_ours = ours != nullptr;
            if (!has_changed(*base, map) ||
                is_ours == conflicts.takes_theirs(
                               {{Conflict::Key::Kind::map},
                                fmt::format("{} deleted {}, and {} changed it",
                                            is_ours ? "theirs" : "ours",
                                            map_label(*base, base - versions.base.maps.data()),
                                            is_ours ? "ours" : "theirs")})) {
                continue;
            }
        }
        for (Conflict& conflict : std::span(conflicts.found).subspan(earlier)) {
            conflict.map = maps.size();
        }
        maps.push_back(std::move(map));
    }
    conflicts.map = 0;
    return maps;
}

}  // namespace glyphmap
