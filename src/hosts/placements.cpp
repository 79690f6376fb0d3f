#include "hosts/placements.hpp"

#include "glyphmap/base/diagnostic.hpp"

#include <algorithm>

namespace glyphmap {

void require_kept(const Entity& wanted, const Entity& stored, std::string_view game) {
    if (wanted.box() != stored.box() ||
        (wanted.has_points() &&
         !std::ranges::equal(wanted.spots, stored.spots, {}, &Spot::cell, &Spot::cell))) {
        throw Error("in {}, the place of {} is {}", game, label_of(wanted),
                    stored.has_points() ? "a line between two cells"
                                        : (stored.has_corners() ? "a rectangle" : "one cell"));
    }
    if (wanted.name != stored.name &&
        std::ranges::count(wanted.properties, stored.name, &Property::value) > 0) {
        throw Error("in {}, that property is this {}'s name; :entity-rename changes it", game,
                    wanted.kind);
    }
    if (!wanted.name.empty() && wanted.name != stored.name) {
        throw Error("in {}, this {} cannot have the name {}", game, wanted.kind, wanted.name);
    }
    for (const Property& property : wanted.properties) {
        if (const Property* kept = stored.find(property.name);
            kept == nullptr || kept->value != property.value ||
            property.type == Property::Type::entity) {
            throw Error("in {}, {} cannot have {} as its property {}; :edit-text opens its line",
                        game, label_of(wanted), property.value, property.name);
        }
    }
}

Entity in_place_of(const Entity& wanted, Entity stored) {
    stored.identity = wanted.identity;
    stored.origin.line = wanted.origin.line;
    stored.origin.spread = wanted.origin.spread;
    stored.origin.is_needed = wanted.origin.is_needed;
    return stored;
}

}  // namespace glyphmap
