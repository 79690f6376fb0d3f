// Merges the entities of a level, one by one and field by field.
#pragma once

#include "glyphmap/level/entities.hpp"
#include "glyphmap/merging/conflict.hpp"
#include "merging/line_merge.hpp"

namespace glyphmap {

/// Each version's are in its own coordinates, and the result in those of the layout. Where both
/// sides have given one id to a new entity, ours gets another from `free_id` on, links and all.
Entities merged_entities(const Versions<Entities>& versions, const MergedLayout& layout,
                         int free_id, Conflicts& conflicts);

}  // namespace glyphmap
