// How entities follow the cells that they are on.
#pragma once

#include "glyphmap/level/delta.hpp"
#include "glyphmap/tools/edit/transforms.hpp"

#include <functional>
#include <optional>

namespace glyphmap {

/// It moves with its cells, and a region stretches or shrinks with the lines that cross it. None if
/// all its lines are deleted, unless it is needed: it then goes to the next line.
std::optional<Entity> with_lines(Entity entity, const LineChange& change);

/// Where it is once `area` has been turned and put down with its top left at `corner`.
Entity turned(Entity entity, Rect area, Flip flip, Point corner);

/// What replaces each entity by what `change` makes of it, or removes it.
Delta each_entity_changed(const Entities& entities,
                          const std::function<std::optional<Entity>(const Entity&)>& change);

}  // namespace glyphmap
