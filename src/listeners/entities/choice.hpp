// Which entity a command is about, and what all commands that change one share.
#pragma once

#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// The entity under the cursor: the chosen one if that is there, or else the smallest.
std::optional<std::size_t> entity_under(const View& view, const Entities& entities);

/// What a command changes: the chosen entity, or else the one under the cursor. Throws an `Error`
/// if there is neither.
std::size_t require_entity(const GameData& data);

/// Chooses an entity, and puts the cursor on it.
Message choosing(const GameData& data, const Entity& entity);

/// Puts another value in the place of the entity at a position, which becomes the chosen one.
Message replacing(const GameData& data, std::size_t position, Entity after);

/// A cursor that has walked onto another entity ends the choice, so that commands change what the
/// status line names.
void end_choice_on_arrival(View& view, const Entities& entities);

}  // namespace glyphmap
