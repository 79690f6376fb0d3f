// What a Tiled map holds and a level does not, in words.
#pragma once

#include "formats/tiled/tilesets/tiled_tilesets.hpp"

namespace glyphmap {

/// Its image layers; empty if it has none.
std::string image_layers_in(const TiledNode& map);

/// Those, and a grid that is not square.
std::vector<std::string> parts_left_out(const TiledNode& map);

/// All else. It goes by a list of what is carried, so it also names what a later Tiled adds.
std::vector<std::string> details_left_out(const TiledNode& map, const TiledTilesets& sets,
                                          const Level& level);

}  // namespace glyphmap
