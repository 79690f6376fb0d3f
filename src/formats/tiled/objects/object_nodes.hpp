// Writes entities as the objects of a Tiled map.
#pragma once

#include "formats/tiled/objects/object_geometry.hpp"

#include <span>
#include <string>
#include <vector>

namespace glyphmap {

/// With every attribute, as JSON has them.
TiledNode full_object_node(const Entity& in_cells, const ObjectGrid& grid,
                           const TiledSyntax& syntax);
/// As Tiled writes it in this syntax.
TiledNode object_node(const Entity& entity, const ObjectGrid& grid, const TiledSyntax& syntax);

/// The layer that an entity came from, or else the one for all others.
std::string object_layer_name(const Entity& entity);

/// An object layer for each that the entities name, numbered from `first_id`.
std::vector<TiledNode> object_layer_nodes(std::span<const Entity> entities, int first_id,
                                          const ObjectGrid& grid, const TiledSyntax& syntax);

/// The entities as a new map has them: each with an id, counted from the extent's top left, and
/// without what its tilesets would not bear out.
Entities entities_for_new_map(const Level& level);

}  // namespace glyphmap
