// The commands that make and manage maps, and what undo needs of them.
#pragma once

#include "glyphmap/game/game_data.hpp"
#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// Shows the document in view with another text, at its current map.
Message with_other_text(const GameData& data, Document document);

/// What undoes or redoes a change to the list of maps or to the text around them; none unless that
/// is the nearest step from here.
std::optional<Message> arrangement_undone(const GameData& data);
std::optional<Message> arrangement_redone(const GameData& data);

}  // namespace glyphmap
