// Moving, copying and resizing an entity, and drawing its path, with the cursor.
#pragma once

#include "glyphmap/game/message.hpp"

namespace glyphmap {

enum class Placing { move, copy, resize, path };

/// Opens the mode on the entity at a position.
Message placing(const GameData& data, std::size_t position, Placing what);

}  // namespace glyphmap
