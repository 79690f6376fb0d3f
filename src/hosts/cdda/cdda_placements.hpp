// The lists with which Cataclysm's mapgen places things by their coordinates.
#pragma once

#include "glyphmap/formats/json/json_value.hpp"
#include "hosts/cdda/cdda_data.hpp"
#include "hosts/placements.hpp"

namespace glyphmap {

/// Of the object that has the rows. An entity's kind is its list's name, without `place_`.
Placements cdda_placements(const JsonValue& object, const CddaData* data);

/// See `Host::adopted`.
Entity adopted_by_cdda(const Entity& entity, const Entity* before);

}  // namespace glyphmap
