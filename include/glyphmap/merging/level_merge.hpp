// Merges what two sides have made of one level: rows and columns, cells, layers, entities and the
// legend.
#pragma once

#include "glyphmap/document/document.hpp"
#include "glyphmap/merging/conflict.hpp"

namespace glyphmap {

/// `theirs` is a map as its file was read, and the result is a level that this file can take. What
/// the file has no place for stays as it is in `ours`. Layers are known by their identities.
Level merged_level(const Level& base, const Level& ours, const Map& theirs, Conflicts& conflicts);

/// The level in the glyphs and colours of another reading of its file. Each reading hands out its
/// own glyphs for tiles, and picks its own legend for the colours of cells.
Level in_terms_of(const Map& reading, Level level);

}  // namespace glyphmap
