// Draws what a game's data adds to its map: its own picture, its blocks, and the floor below.
#pragma once

#include "glyphmap/game/event_listener.hpp"

namespace glyphmap {

/// `canvas` is the viewport's area, on which the level has been drawn.
void draw_as_game(const Canvas& canvas, const Scene& scene);

/// The name of the block under the cursor, in a map that has several.
std::string block_status(const GameData& data);

}  // namespace glyphmap
