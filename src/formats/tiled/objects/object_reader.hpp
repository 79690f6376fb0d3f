// Reads the objects of a Tiled map as entities.
#pragma once

#include "formats/tiled/tilesets/tiled_tilesets.hpp"

namespace glyphmap {

/// In the order of the file. A template that is missing gives a warning.
Entities read_tiled_objects(const TiledNode& map, const TiledTilesets& sets);

}  // namespace glyphmap
