#include "glyphmap/base/text.hpp"
#include "glyphmap/tools/check/checks.hpp"
#include "tools/check/areas.hpp"
#include "tools/check/entity_checks.hpp"
#include "tools/check/paths.hpp"

#include <algorithm>
#include <set>

namespace glyphmap {
namespace {

std::string lock_remark(const Terrain& terrain, const Area& area) {
    return area.lock ? fmt::format("; the key to the lock at {} cannot be reached",
                                   to_string(terrain.position_of(*area.lock)))
                     : "";
}

/// Takes a cell out of `cells` with all that are joined to it, and returns how many that were.
std::int64_t take_group(const Terrain& terrain, std::vector<bool>& cells, Terrain::Index first,
                        const Progress& progress) {
    std::int64_t count = 0;
    for (std::vector<Terrain::Index> open{first}; !open.empty();) {
        const Terrain::Index index = open.back();
        open.pop_back();
        if (cells[index]) {
            cells[index] = false;
            count += terrain.cells_in(index);
            terrain.pace(count, progress);
            for (const int rows : {-1, 0, 1}) {
                const Terrain::Index middle = index + rows * terrain.box().width;
                open.insert(open.end(), {middle - 1, middle, middle + 1});
            }
        }
    }
    return count;
}

/// Visits the first cell and the size of each group of neighbours among some cells.
template <typename Visit>
void for_each_group(const Terrain& terrain, const std::vector<Terrain::Index>& cells,
                    const Progress& progress, const Visit& visit) {
    std::vector<bool> left(cells.empty() ? 0 : terrain.size());
    for (const Terrain::Index index : cells) {
        left[index] = true;
    }
    for (Terrain::Index first = 0; first < left.size(); ++first) {
        terrain.pace(first, progress);
        if (left[first]) {
            visit(first, take_group(terrain, left, first, progress));
        }
    }
}

/// Returns whether it found anything.
bool check_exits(const Terrain& terrain, const Areas& areas, Findings& findings,
                 const Progress& progress) {
    std::vector<Terrain::Index> exits = terrain.all_with(Terrain::exit, progress);
    const bool any_reached =
        std::erase_if(exits, [&](Terrain::Index exit) {
            return areas.labels[exit] > 0 && areas.at(exit).has(Terrain::start);
        }) > 0;
    bool found = !exits.empty();
    for_each_group(terrain, exits, progress, [&](Terrain::Index exit, std::int64_t /*count*/) {
        findings.add({no_path_rule, terrain.position_of(exit),
                      fmt::format("this exit cannot be reached from the start at {}{}",
                                  to_string(terrain.position_of(areas.list[0].first)),
                                  areas.labels[exit] > 0 ? lock_remark(terrain, areas.at(exit))
                                                         : "; its cell is solid")});
    });
    for (const Area& area : areas.list) {
        if (any_reached && area.has(Terrain::start) && !area.has(Terrain::exit)) {
            findings.add({no_path_rule, terrain.position_of(area.first),
                          "no exit can be reached from this start"});
            found = true;
        }
    }
    return found;
}

/// In an `open` map the level goes on outside, so whatever touches the outside is joined to it.
void check_areas(const Terrain& terrain, const Areas& areas, bool is_open, Findings& findings) {
    const auto is_entered = [&](const Area& area) {
        return area.has(Terrain::start | Terrain::excuses) || (is_open && area.rim_cells > 0);
    };
    const bool has_start = terrain.has_anywhere(Terrain::start);
    const bool has_entrance = has_start || (is_open && !areas.rim.empty());
    const Area* largest = has_entrance ? nullptr : largest_area(areas);
    const std::string_view entrance = has_start ? "the start" : "the map's edge";
    for (const Area& area : areas.list) {
        if (!is_entered(area) && &area != largest && !area.is_margin() && area.cells > 0) {
            findings.add(
                {unreachable_rule, terrain.position_of(area.first),
                 fmt::format("an area of {} is cut off from {}{}", counted(area.cells, "cell"),
                             has_entrance ? entrance : "the largest area",
                             lock_remark(terrain, area))});
        }
    }
}

/// Where empty cells are floor, the edge can be far from the hole. That is the last cell between
/// two walls on the way out from the start, or else the edge itself.
Terrain::Index hole_before(const Terrain& terrain, std::span<const std::uint32_t> distances,
                           Terrain::Index edge) {
    const auto is_between = [&](Terrain::Index index, int step) {
        return terrain.has(index - step, Terrain::solid) &&
               terrain.has(index + step, Terrain::solid);
    };
    for (Terrain::Index index = edge; distances[index] > 1;) {
        if (is_between(index, 1) || is_between(index, terrain.box().width)) {
            return index;
        }
        index += *std::ranges::find_if(terrain.steps(), [&](int step) {
            return distances[index + step] == distances[index] - 1;
        });
    }
    return edge;
}

void check_leaks(const Terrain& terrain, const Areas& areas, Walking walking, Findings& findings,
                 const Progress& progress) {
    std::vector<Terrain::Index> leaks = areas.rim;
    // A start, an exit or a door in the outer wall is a way in or out that is meant.
    std::erase_if(leaks, [&](Terrain::Index index) {
        return terrain.has(index, Terrain::start | Terrain::exit | Terrain::door | Terrain::lock) ||
               areas.at(index).is_margin();
    });
    const bool seeks_holes =
        walking.empty_is_floor && !leaks.empty() && terrain.has_anywhere(Terrain::start);
    const auto distances =
        seeks_holes ? distances_from(terrain, terrain.position_of(areas.list[0].first), progress)
                    : std::vector<std::uint32_t>();
    std::set<Terrain::Index> holes;
    for_each_group(terrain, leaks, progress, [&](Terrain::Index first, std::int64_t count) {
        if (const Terrain::Index hole =
                seeks_holes ? hole_before(terrain, distances, first) : first;
            !seeks_holes || holes.insert(hole).second) {
            findings.add({leak_rule, terrain.position_of(hole),
                          hole != first ? "this gap leads to the outside"
                                        : fmt::format("floor touches the outside in {}",
                                                      counted(count, "cell"))});
        }
    });
}

}  // namespace

void check_walking(const Map& map, const WalkingRules& rules, Findings& findings,
                   const Progress& progress) {
    const Walking walking = walking_in(map.level, rules);
    const Terrain terrain(map.level, walking, GameRules::of(map), progress,
                          Terrain::Scale::squeezed);
    const std::string_view no_walls = terrain.has_anywhere(Terrain::solid) ? "" : "nothing solid";
    const std::string_view no_exit = terrain.has_anywhere(Terrain::exit) ? "" : "no exit";
    const bool wants_exits =
        findings.runs(no_path_rule, terrain.has_anywhere(Terrain::start) ? no_exit : "no start");
    const bool wants_areas = findings.runs(unreachable_rule, no_walls);
    const bool wants_leaks = findings.runs(leak_rule, no_walls);
    const bool wants_entities =
        !map.level.entities.empty() &&
        findings.runs(stranded_rule, terrain.has_anywhere(Terrain::start) ? no_walls : "no start");
    if (!wants_exits && !wants_areas && !wants_leaks && !wants_entities) {
        return;
    }
    const Areas areas = find_areas(terrain, progress);
    // Without walls a gap is still a fault, but finding none shows nothing.
    if (wants_exits && !check_exits(terrain, areas, findings, progress)) {
        findings.runs(no_path_rule, no_walls);
    }
    if (wants_areas) {
        check_areas(terrain, areas, GameRules::of(map).waives(leak_rule), findings);
    }
    if (wants_entities) {
        check_entities_reached(map, terrain, areas, findings, progress);
    }
    if (wants_leaks) {
        check_leaks(terrain, areas, walking, findings, progress);
    }
}

}  // namespace glyphmap
