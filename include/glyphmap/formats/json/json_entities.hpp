// Entities as JSON: in a level, and as other programs are told of them.
#pragma once

#include "glyphmap/formats/entity_fates.hpp"
#include "glyphmap/formats/json/json_value.hpp"

#include <string>

namespace glyphmap {

/// Text, a number, a boolean or data, as the value's own type says.
Property property_from_json(std::string name, const JsonValue& value);
/// Numbers, booleans, data and the ids of linked entities are as they are; all else is a string.
std::string json_value_of(const Property& property);
JsonFields json_properties(const Entity& entity);

/// Empty if the list is not in our form, as one that a game has put into its level may not be.
Entities read_json_entities(const JsonValue& list);
JsonFields entity_fields(const Entity& entity);
std::string json_entities(const Entities& entities);
std::string patched_json_entities(const JsonValue& list, const Map& map);

/// What `info` and the scripts of an export say of one. Every entity has a kind, a name, a box and
/// properties, and the id and the points follow if it has any.
JsonFields entity_summary(const Entity& entity);

}  // namespace glyphmap
