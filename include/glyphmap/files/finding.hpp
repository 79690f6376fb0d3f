// Finds a pattern in the maps of a file, of whatever format.
#pragma once

#include "glyphmap/files/listing.hpp"
#include "glyphmap/tools/edit/pattern.hpp"

namespace glyphmap {

class MapSearch {
public:
    /// A pattern from a map of tiles is compared with other such maps by its tiles.
    MapSearch(const Level& pattern, bool is_of_tiles, bool turns);

    std::vector<PatternMatch> matches_in(const Map& map, std::size_t most,
                                         const Progress& progress = {}) const;

private:
    Pattern pattern_;
    std::optional<Legend> tiles_;
};

/// One match among the files of a project.
struct ProjectMatch {
    SharedListing file;
    std::size_t map = 0;
    PatternMatch match;
};

/// The editor lists no more than this.
inline constexpr std::size_t most_listed_matches = 10'000;

}  // namespace glyphmap
