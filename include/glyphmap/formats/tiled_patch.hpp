// Saves a level into the Tiled map that it came from. Objects, properties and encodings stay.
#pragma once

#include "glyphmap/formats/tiled_node.hpp"

namespace glyphmap {

std::string patch_tiled(const TiledSyntax& syntax, const Source& source, const Map& map,
                        const Target& target);

}  // namespace glyphmap
