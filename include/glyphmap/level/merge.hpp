// Carries work over to a newer version of its file.
#pragma once

#include "glyphmap/level/document.hpp"

#include <optional>
#include <span>
#include <vector>

namespace glyphmap {

/// For each of the `old` maps, which of `now` it has become, going by its name and its `saved`
/// rows.
std::vector<std::optional<std::size_t>> match_maps(std::span<const Map> old,
                                                   std::span<const Map> now);

/// `mine` with what `theirs` has changed from `base`. None if both changed one cell differently,
/// or if they changed the map differently and one of them its size.
std::optional<Level> merged_level(const Level& base, const Level& mine, const Level& theirs);

/// Which unsaved changes stay when a document takes a newer version of its file.
enum class Keeping { none, unless_colliding, all };

struct Merge {
    /// The newer version, as one more step in the history of each map.
    Document document;
    std::vector<std::string> collided;  ///< The maps in which both changed the same thing.
    std::vector<std::string> lost;      ///< Those with unsaved changes that the file no longer has.

    bool is_clean() const { return collided.empty() && lost.empty(); }
};

Merge merge_documents(const Document& old, Document fresh, Point cursor, Keeping keeping);

}  // namespace glyphmap
