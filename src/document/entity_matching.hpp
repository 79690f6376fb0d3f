// Finds the entities of a level again in another version of it.
#pragma once

#include "glyphmap/level/level.hpp"

namespace glyphmap {

/// The part of `take_identities` that is about entities. They go by their ids. Without those, as in
/// a game's own file, they go by what they are and where, once the rows and columns are aligned.
void take_entity_identities(Level& level, const Level& version, const Level& model);

}  // namespace glyphmap
