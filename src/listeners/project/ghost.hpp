// Shows another map beneath the one in view.
#pragma once

#include "glyphmap/game/event_listener.hpp"
#include "glyphmap/game/viewport.hpp"

namespace glyphmap {

/// Draws the ghost dimly where the map is empty, and marks the map's cells that differ from it.
void draw_ghost(const Canvas& canvas, const Scene& scene, const Viewport& viewport);

/// What the ghost has under the cursor, for the status line. Empty if there is no ghost.
std::string ghost_status(const GameData& data);

}  // namespace glyphmap
