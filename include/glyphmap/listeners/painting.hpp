// Turns cells that a tool has chosen into a delta.
#pragma once

#include "glyphmap/game/game_data.hpp"
#include "glyphmap/tools/region.hpp"

namespace glyphmap {

/// The brush, with the glyph of argument `index` if the call has one.
Brush brush_for(const GameData& data, const Invocation& call, std::size_t index = 0);

/// What paints the region on the current layer. Throws at once if the layer is hidden or locked,
/// or if the level would grow past a limit.
Delta painted(const GameData& data, const Region& region, const Brush& brush);

/// Throws if the current layer cannot be painted on.
void require_paintable(const GameData& data);

}  // namespace glyphmap
