// The Wang sets of a Tiled tileset, read and written.
#pragma once

#include "glyphmap/formats/tiled/tiled_node.hpp"

namespace glyphmap {

/// Also those from before Tiled 1.5, and that time's terrain types. Throws an `Error` at an id that
/// is none.
std::vector<WangSet> read_wang_sets(const TiledNode& tileset);

/// The node of each colour, in the order of the sets and of their colours.
std::vector<const TiledNode*> wang_color_nodes(const TiledNode& tileset);

/// The children that a tileset's node has for them. The probabilities are among the Wang tiles,
/// where Tiled does not look.
std::vector<TiledNode> wang_set_nodes(std::span<const WangSet> sets);

}  // namespace glyphmap
