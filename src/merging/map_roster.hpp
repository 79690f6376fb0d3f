// Which maps the three versions of a file have in common, and which of them the result keeps.
#pragma once

#include "glyphmap/document/document.hpp"
#include "glyphmap/merging/conflict.hpp"

namespace glyphmap {

/// Gives each map and layer the identity that it has in the base. One that both sides have added
/// under one name gets ours.
void identify_maps(Versions<Document>& versions);

const Map* map_in(const Document& document, Identity identity);
std::vector<Identity> identities_in(const Document& document);

/// The maps of the result, in order, each with its merged level. A map that one side has deleted
/// and the other has changed is a conflict.
std::vector<Map> merged_maps(const Versions<Document>& versions, Conflicts& conflicts);

}  // namespace glyphmap
