// The floors that a special or a city building puts above and below an overmap terrain.
#pragma once

#include "hosts/cdda/cdda_data.hpp"

namespace glyphmap {

/// The overmap terrains of a mapgen object, each with its cells.
std::vector<Block> blocks_of(const JsonObject& mapgen);

/// Of several buildings that have the terrain, the one with most floors there counts. Floors that
/// the game builds by code have no map, and are left out.
std::vector<Floor> floors_of(const Block& block, const CddaData& data);

}  // namespace glyphmap
