// Draws the level.
#pragma once

#include "glyphmap/game/event_listener.hpp"

namespace glyphmap {

/// The part that the camera sees, and the cursor.
void draw_map(const Canvas& canvas, const Scene& scene);

/// Draws one cell as a sample, as on the map but on a panel's ground. Takes up to two columns.
void draw_sample(const Canvas& canvas, Point position, const Cell& cell, const Scene& scene,
                 const Style& ground);

}  // namespace glyphmap
