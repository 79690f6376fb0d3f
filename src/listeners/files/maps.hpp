// Going from map to map.
#pragma once

#include "glyphmap/game/game_data.hpp"
#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// What brings a map up: the view where the user left it, or else its top left cell, and a brush
/// that suits it.
Message arriving_at(const GameData& data, const Map& map);

/// Goes to a map of any open document.
Message switching_to(const GameData& data, Identity document, std::size_t index);

/// By a name or a number. The name of one of a large map's blocks leads to that block.
Message switching_to_named(const GameData& data, Identity document, std::string_view name);

/// Puts the cursor on a cell of the map in view, and that in sight.
Message pointing_at(const GameData& data, Point cell);

}  // namespace glyphmap
