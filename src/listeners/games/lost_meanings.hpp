// What a piece's glyphs meant in the map that they came from, and do not mean here.
#pragma once

#include "glyphmap/game/game_data.hpp"

namespace glyphmap {

/// Notes for the user: the lines around that map which this one lacks, and glyphs that are
/// something else here.
std::vector<std::string> lost_meanings(const Level& piece, const GameData& data);

}  // namespace glyphmap
