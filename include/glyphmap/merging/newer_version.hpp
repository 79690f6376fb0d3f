// Carries work over to a newer version of its file.
#pragma once

#include "glyphmap/document/document.hpp"
#include "glyphmap/document/matching.hpp"

#include <optional>
#include <span>
#include <vector>

namespace glyphmap {

/// The unsaved work in `old` with what its file has changed; none if the two conflict. `now` is the
/// map as it has just been read.
std::optional<Level> merged_without_conflict(const Map& old, const Map& now);

/// Which unsaved changes stay when a document takes a newer version of its file.
enum class Keeping { none, unless_colliding, all };

struct Merge {
    /// The newer version, as one more step in the history of each map.
    Document document;
    std::vector<std::string> collided;  ///< The maps in which both changed the same thing.
    std::vector<std::string> lost;      ///< Those with unsaved changes that were not found in it.

    bool is_clean() const { return collided.empty() && lost.empty(); }
};

/// Whether losing the map would lose work.
bool has_unsaved_work(const Map& map);

/// Only maps whose match is sure are carried over. If the current one is not, none is chosen.
Merge merge_documents(const Document& old, Document fresh, const MapMatches& matches, Point cursor,
                      Keeping keeping);

}  // namespace glyphmap
