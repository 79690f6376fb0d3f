// Following an entity's link to another entity, or into another map.
#pragma once

#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// The kind of a patrol path, and the property by which an entity links to its own.
inline constexpr const char* patrol_word = "path";

/// The entity whose points `entity-path` changes: the one at this position, or its patrol path.
/// None if it is yet to get one.
std::optional<std::size_t> path_of(std::size_t position, const Entities& entities);

/// What follows the arrival in a map. It is asked before going there, so that it can still refuse.
using OnArrival = std::function<Invocation(std::optional<Point> cell)>;

/// Goes to the map that a link of an entity names, with the cursor where it arrives. The file in
/// view stays open.
Message following(const GameData& data, const Entity& entity, const Property& link,
                  const OnArrival& next = {});

}  // namespace glyphmap
