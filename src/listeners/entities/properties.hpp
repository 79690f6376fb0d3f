// The values of properties, as the user types and reads them.
#pragma once

#include "glyphmap/level/entities.hpp"

namespace glyphmap {

/// A link to an entity is shown as that entity's label.
std::string value_in_words(const Property& property, const Entities& entities);

/// What `entity-set` takes for the value that a property has.
std::string value_as_typed(const Property& property, const Entities& entities);

}  // namespace glyphmap
