#include "glyphmap/tools/edit/dialect.hpp"

#include "glyphmap/base/diagnostic.hpp"
#include "glyphmap/level/box_glyphs.hpp"
#include "glyphmap/level/meaning.hpp"
#include "glyphmap/tools/edit/room.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {
namespace {

std::optional<char32_t> own_glyph_for(Role role, const Legend& legend) {
    const std::vector<LegendEntry>& entries = legend.built_in()->entries();
    const auto found = std::ranges::find_if(entries, [&](const LegendEntry& entry) {
        return meaning_of(entry.glyph, legend).role == role;
    });
    return found == entries.end() ? std::nullopt : std::optional(found->glyph);
}

}  // namespace

char32_t required_wall(const Level& level) {
    if (const auto wall = own_wall(level)) {
        return *wall;
    }
    throw Error(
        "no glyph of this map is a wall; give it one in the text around the map, or with :legend "
        "GLYPH solid on");
}

bool has_dialect(const Level& level) {
    return level.legend.built_in() != nullptr;
}

Grid in_dialect(const Grid& generated, Size size, const Level& level) {
    const char32_t wall = required_wall(level);
    const char32_t floor =
        own_floor(level).value_or(level.legend.rules.empty_is_floor == true ? U' ' : U'.');
    const std::map<char32_t, char32_t> own{
        {U'#', wall},
        {U'+', own_glyph_for(Role::door, level.legend).value_or(floor)},
        {U'S', own_glyph_for(Role::start, level.legend).value_or(floor)},
        {U'E', own_glyph_for(Role::exit, level.legend).value_or(floor)}};
    Grid grid;
    generated.for_each_run(generated.bounds(), [&](Point start, int length, const Cell& cell) {
        grid.fill(
            start, length,
            cell.empty() ? cell : Cell{own.contains(cell.glyph) ? own.at(cell.glyph) : floor});
    });
    // Not every game takes an empty row, and to some an empty cell is floor.
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (generated.at({x, y}).empty()) {
                grid.set({x, y}, {wall});
            }
        }
    }
    return with_walls_in_dialect(grid, grid.bounds(), level);
}

Grid in_wall_and_floor(const Grid& generated, Size size, const Level& level, char32_t floor) {
    const char32_t wall = required_wall(level);
    Grid grid;
    generated.for_each_run(Rect::at({}, size), [&](Point start, int length, const Cell& cell) {
        grid.fill(start, length, {cell.empty() || cell.glyph == U'#' ? wall : floor});
    });
    return grid;
}

Grid with_walls_in_dialect(const Grid& grid, Rect area, const Level& level) {
    const char32_t wall = required_wall(level);
    const char32_t side = side_wall_for(wall, level.legend);
    const auto is_built = [&](char32_t glyph) {
        return glyph == wall || glyph == side ||
               (arms_of(glyph) && level.legend.built_in()->find(glyph) == nullptr);
    };
    const auto is_open = [&](Point cell) {
        // Doors and bars stand in a wall's line.
        const char32_t glyph = grid.at(cell).glyph;
        const auto meaning = meaning_of(glyph, level.legend);
        return glyph != U' ' && !is_built(glyph) && !meaning.solid && meaning.role != Role::door;
    };
    const std::optional<char32_t> outer = outer_wall(level.legend);
    const auto is_at_edge = [&](Point cell) {
        constexpr auto ways = std::to_array<Point>(
            {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}});
        return std::ranges::any_of(ways, [&](Point way) { return grid.at(cell + way).empty(); });
    };
    Grid result = grid;
    grid.for_each_run(area.intersected(grid.bounds()), [&](Point start, int length, Cell cell) {
        const bool is_wall = is_built(cell.glyph);
        for (Point at = start; is_wall && at.x < start.x + length; ++at.x) {
            const bool is_beside = (is_open(at + Point{1, 0}) || is_open(at - Point{1, 0})) &&
                                   !is_open(at + Point{0, 1}) && !is_open(at - Point{0, 1});
            cell.glyph = outer && is_at_edge(at) ? *outer : (is_beside ? side : wall);
            result.set(at, cell);
        }
    });
    return result;
}

}  // namespace glyphmap
