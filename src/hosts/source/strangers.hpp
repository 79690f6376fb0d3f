// Finds the maps of a file for which nothing speaks but the texture of their cells.
#pragma once

#include "hosts/source/candidates.hpp"

namespace glyphmap {

/// A picture or a table can have that texture too. So one that has neither a map's name nor walls,
/// and is unlike those that have, gets a remark. A small one beside named maps is passed over.
void doubt_strangers(std::span<Candidate> candidates, const CodeSearch& search);

}  // namespace glyphmap
