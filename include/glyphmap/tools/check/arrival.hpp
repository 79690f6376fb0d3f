// Where someone who walks a level begins, and where a link into it comes out.
#pragma once

#include "glyphmap/document/document.hpp"

#include <filesystem>
#include <optional>

namespace glyphmap {

/// The first start in reading order, if there is one. An entity goes before a glyph.
std::optional<Point> find_start(const Level& level);

/// The cell or the entity that the property `at` of the entity with the link names, or else the
/// level's start. Throws an `Error` if `at` names neither, or a solid cell.
std::optional<Point> arrival_cell(const Entity& linking, const Level& level);

/// The file that a property of the level names, or any absolute one, named as the document's own
/// is.
std::filesystem::path linked_file(const Document& document, const Level& level,
                                  const std::filesystem::path& file);

}  // namespace glyphmap
