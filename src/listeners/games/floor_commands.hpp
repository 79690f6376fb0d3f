// Going up and down in a building whose floors are maps of their own.
#pragma once

#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// Whether the map in view is of a game that has buildings, and that game's data is known.
bool may_have_floors(const GameData& data);

/// Goes to the floor so much higher, or as near to that as there is one, with the cursor in place.
Message changing_floor(const GameData& data, int steps);

/// Runs a command on each floor at the cursor, this one last. Throws an `Error` unless they all lie
/// squarely over each other.
Message on_all_floors(const GameData& data, const Invocation& call, bool rows);

}  // namespace glyphmap
