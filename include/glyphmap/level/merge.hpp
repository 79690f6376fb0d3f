#pragma once

#include "glyphmap/level/document.hpp"

#include <optional>
#include <span>
#include <vector>

namespace glyphmap {

// Carries work over to a newer version of its file.

/// For each of the `old` maps, which of `now` it has become, going by its name and its `saved`
/// rows.
std::vector<std::optional<std::size_t>> match_maps(std::span<const Map> old,
                                                   std::span<const Map> now);

/// `mine` with what `theirs` has changed from `base`. None if both changed one cell differently,
/// or if both changed the map and one of them its size.
std::optional<Level> merged_level(const Level& base, const Level& mine, const Level& theirs);

/// The `fresh` reading of a document's file, as one more step in the history of each map.
Document reloaded_document(const Document& old, Document fresh, Point cursor);

/// The same, with the unsaved changes kept. None if they collide with those in the file.
std::optional<Document> merged_document(const Document& old, Document fresh, Point cursor);

}  // namespace glyphmap
