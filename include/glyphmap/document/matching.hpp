// Finds maps, layers and entities again in a newer version of their file.
#pragma once

#include "glyphmap/document/document.hpp"

namespace glyphmap {

/// What a map is known by in its file.
struct MapMarks {
    std::string name;
    std::string notes;
    std::vector<std::string> rows;
};

/// The glyphs as a file of rows holds them: from the extent's corner, without trailing spaces.
std::vector<std::string> stored_rows(const Level& level);

/// Those of each map as its file last held it.
std::vector<MapMarks> marks_of(std::span<const Map> maps);

/// What has become of a map. With neither, it is gone.
struct MapMatch {
    std::optional<std::size_t> sure;
    std::vector<std::size_t> candidates;  ///< What it may be, the likeliest first.
};

/// One for each of the old maps.
using MapMatches = std::vector<MapMatch>;

/// A match is sure only if no other is nearly as good. Names can repeat, change or be missing, so
/// the evidence is also the rows, the text above them, and the maps on either side.
MapMatches match_maps(std::span<const MapMarks> old, std::span<const MapMarks> now);
MapMatches match_maps(std::span<const Map> old, std::span<const Map> now);

/// The same for one map, of whose old neighbours nothing is known.
MapMatch match_lone_map(const MapMarks& old, std::size_t position, std::span<const MapMarks> now);

/// Where nobody can be asked: takes a candidate that differs in at most a fifth of its cells, if
/// neither map is that near to another.
void take_near_candidates(MapMatches& matches, std::span<const MapMarks> old,
                          std::span<const MapMarks> now);

/// Takes the user's word on whether an old map is its first candidate.
void decide_match(MapMatches& matches, std::size_t old, bool is_first_candidate);

/// Gives the layers and entities of `level` the identities that they have in `model`. `version` is
/// the state of `level` that is nearest to the model; one that is new since, or in doubt, keeps its
/// own.
void take_identities(Level& level, const Level& version, const Level& model);

}  // namespace glyphmap
