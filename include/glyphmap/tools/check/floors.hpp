// Finds the floors above and below a map, in the editor if they are open there.
#pragma once

#include "glyphmap/tools/check/game_rules.hpp"

namespace glyphmap {

using OpenDocuments = std::vector<const Document*>;

/// Null if the map has no blocks, or none at this cell.
const Block* block_at(const Map& map, Point cell);
const Block* block_named(const Map& map, std::string_view name);

/// The floor that is so much above a cell, or below it. Null if there is none.
const Floor* floor_at(const Map& map, Point cell, int height);

/// The maps that the game chooses among for a floor of a map.
std::vector<const Map*> maps_of(const Floor& floor, const Map& map, const OpenDocuments& open);

/// The rule `stairs`.
void check_stairs(const Map& map, const OpenDocuments& open, Findings& findings);

}  // namespace glyphmap
