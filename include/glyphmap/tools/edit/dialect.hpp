// Puts what the tools draw into a game's own glyphs.
#pragma once

#include "glyphmap/level/level.hpp"

namespace glyphmap {

/// Whether the level's glyphs mean what a game says, and not the usual.
bool has_dialect(const Level& level);

/// The game's wall that suits the level. Throws an `Error` if the level has none to choose from.
char32_t required_wall(const Level& level);

/// A generator's map with the game's wall, floor and door. A start or an exit that it lacks is
/// floor, and what the generator left empty is wall.
Grid in_dialect(const Grid& generated, Size size, const Level& level);

/// The same for a level that has no more than a wall and this floor.
Grid in_wall_and_floor(const Grid& generated, Size size, const Level& level, char32_t floor);

/// The grid with each line glyph in an area as the game's wall. In a game that has two, each of
/// those too becomes the one that suits its neighbours.
Grid with_walls_in_dialect(const Grid& grid, Rect area, const Level& level);

}  // namespace glyphmap
