// The properties and the look of an entity, as the properties of a Tiled object.
#pragma once

#include "glyphmap/formats/tiled/tiled_node.hpp"
#include "glyphmap/level/entity.hpp"

#include <vector>

namespace glyphmap {

/// Adds those of an object, or of its template, over any that the entity has.
void read_object_properties(const TiledNode& object, Entity& entity);

std::vector<TiledNode> object_properties(const Entity& entity, const TiledSyntax& syntax);

}  // namespace glyphmap
