// Rooms: which cells become their walls and their floor, and with which glyphs.
#pragma once

#include "glyphmap/base/progress.hpp"
#include "glyphmap/level/level.hpp"
#include "glyphmap/tools/edit/region.hpp"

#include <optional>

namespace glyphmap {

struct RoomGlyphs {
    char32_t wall = U'#';
    char32_t side_wall = wall;  ///< NetHack has `-` above and below, and `|` at the sides.
    std::optional<char32_t> floor = U'.';  ///< None leaves the cells empty.
};

/// The wall that the level uses most, or else the first in its game's legend; none if it has none.
std::optional<char32_t> own_wall(const Level& level);

/// The same for the floor.
std::optional<char32_t> own_floor(const Level& level);

/// The wall that a game wants around the whole of a map, if it has one for that.
std::optional<char32_t> outer_wall(const Legend& legend);

/// What stands at the sides of a room with this wall.
char32_t side_wall_for(char32_t wall, const Legend& legend);

struct RoomCells {
    Region walls;
    Region side_walls;
    Region floor;
};

/// Walls along the box's edge, and floor inside. Doors in the edge stay, as do starts, exits and
/// keys on the floor. Where the box overlaps another room, that one stays whole and its wall serves
/// both. A box that lies wholly within other rooms is walled off from them.
RoomCells room_cells(const Level& level, std::size_t layer, Rect box, const RoomGlyphs& glyphs,
                     const Progress& progress);

inline constexpr int smallest_room = 3;

/// Whether a box is long enough for a room, but too thin.
bool is_corridor(Rect box);

/// Floor in the box, in the place of walls and of empty cells, and walls on the empty cells around.
RoomCells corridor_cells(const Level& level, std::size_t layer, Rect box, const RoomGlyphs& glyphs,
                         const Progress& progress);

}  // namespace glyphmap
