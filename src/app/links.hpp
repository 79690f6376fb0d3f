// Looks on the disk for what a map's entities link to.
#pragma once

#include "glyphmap/tools/check/checks.hpp"

namespace glyphmap {

/// The links of a map of the document that lead to no file, no map in it, or no place there.
std::vector<DeadLink> dead_links(const Document& document, const Map& map,
                                 const Progress& progress);

}  // namespace glyphmap
