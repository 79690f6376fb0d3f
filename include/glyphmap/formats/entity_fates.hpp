// What has become of the entities that a file holds, for a format that splices its changes in.
#pragma once

#include "glyphmap/document/document.hpp"

#include <optional>
#include <vector>

namespace glyphmap {

/// All are in the coordinates of the file that is being written.
struct EntityFates {
    /// One for each that the file has, in its order. None if it is removed.
    std::vector<std::optional<Entity>> kept;
    std::vector<Entity> added;
};

/// `origin` is the cell that the file will call 0,0.
EntityFates entity_fates(const Map& map, Point origin);

}  // namespace glyphmap
