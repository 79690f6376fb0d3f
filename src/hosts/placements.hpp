// The entities that a host file places on one of its maps.
#pragma once

#include "glyphmap/formats/entity_fates.hpp"
#include "glyphmap/formats/splicer.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace glyphmap {

struct Placements {
    struct Placed {
        Entity entity;  ///< With 0,0 as the map's top left.
        std::string_view text;
    };

    std::vector<Placed> list;
    /// The positions that the file's own code works out, and that so cannot be moved.
    std::vector<std::string_view> computed;
    /// Makes the file say what has become of the list.
    std::function<void(Splicer& splicer, const EntityFates& fates)> splice;
};

/// Throws an `Error` that says what of `wanted` a file would not give back, if it would give
/// `stored`. A file may add properties that its game needs.
void require_kept(const Entity& wanted, const Entity& stored, std::string_view game);

/// `stored` as the same entity as `wanted`.
Entity in_place_of(const Entity& wanted, Entity stored);

}  // namespace glyphmap
