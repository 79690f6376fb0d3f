#include "glyphmap/tools/edit/dialect.hpp"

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

bool has_dialect(const Level& level) {
    return level.legend.built_in() != nullptr;
}

Grid in_dialect(const Grid& generated, const Level& level) {
    const char32_t wall = own_wall(level).value_or(U'#');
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
    return with_walls_in_dialect(grid, grid.bounds(), level);
}

Grid with_walls_in_dialect(const Grid& grid, Rect area, const Level& level) {
    const char32_t wall = own_wall(level).value_or(U'#');
    const char32_t side = side_wall_for(wall, level.legend);
    const auto is_built = [&](char32_t glyph) {
        return glyph == wall || glyph == side ||
               (arms_of(glyph) && level.legend.built_in()->find(glyph) == nullptr);
    };
    const auto is_open = [&](Point cell) {
        return !grid.at(cell).empty() && !is_built(grid.at(cell).glyph);
    };
    Grid result = grid;
    grid.for_each_run(area.intersected(grid.bounds()), [&](Point start, int length, Cell cell) {
        const bool is_wall = is_built(cell.glyph);
        for (Point at = start; is_wall && at.x < start.x + length; ++at.x) {
            const bool is_beside = (is_open(at + Point{1, 0}) || is_open(at - Point{1, 0})) &&
                                   !is_open(at + Point{0, 1}) && !is_open(at - Point{0, 1});
            cell.glyph = is_beside ? side : wall;
            result.set(at, cell);
        }
    });
    return result;
}

}  // namespace glyphmap
