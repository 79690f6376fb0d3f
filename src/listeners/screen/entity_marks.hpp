// Draws entities over the cells: one that takes up a cell as its glyph, and any other as an
// outline.
#pragma once

#include "glyphmap/game/viewport.hpp"

namespace glyphmap {

/// `canvas` is the viewport's area. The `chosen` one stands out.
void draw_entities(const Canvas& canvas, const Level& level, const Viewport& viewport,
                   const Theme& theme, const Style& ground = {},
                   std::optional<Identity> chosen = {});

}  // namespace glyphmap
