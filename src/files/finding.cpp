#include "glyphmap/files/finding.hpp"

#include "glyphmap/formats/tile_glyphs.hpp"

namespace glyphmap {

MapSearch::MapSearch(const Level& pattern, bool is_of_tiles, bool turns)
    : pattern_(flattened(pattern), turns),
      tiles_(is_of_tiles ? std::optional(pattern.legend) : std::nullopt) {}

std::vector<PatternMatch> MapSearch::matches_in(const Map& map, std::size_t most,
                                                const Progress& progress) const {
    return tiles_ && map.needs_tiles
               ? pattern_.matches_in(with_glyphs_of(*tiles_, map.level, false), most, progress)
               : pattern_.matches_in(map.level, most, progress);
}

}  // namespace glyphmap
