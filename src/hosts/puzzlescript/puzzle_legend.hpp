// What a PuzzleScript game's objects and legend say of its glyphs.
#pragma once

#include "glyphmap/level/legend.hpp"

#include <map>
#include <string_view>
#include <vector>

namespace glyphmap {

/// The lines of each section, by its name in lower case.
using PuzzleSections = std::map<std::string, std::vector<std::string_view>>;

/// The wall comes first. The game takes a letter in either case.
std::shared_ptr<const Legend> puzzle_legend(const PuzzleSections& sections);

/// The glyph of the object `Background`, or else `.`.
char32_t background_of(const Legend& legend);

}  // namespace glyphmap
