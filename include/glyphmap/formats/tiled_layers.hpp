// Where the cells of a Tiled map are, and how a new layer is described.
#pragma once

#include "glyphmap/formats/tiled_data.hpp"

namespace glyphmap {

/// A whole layer, or a chunk of an infinite one.
struct TiledBlock {
    const TiledNode* node = nullptr;
    Rect area;
};

struct TiledLayer {
    const TiledNode* node = nullptr;
    LayerInfo info;  ///< A layer in a hidden or locked group is so too.
    DataEncoding encoding;
    std::vector<TiledBlock> blocks;
};

/// The tile layers, bottom first and out of their groups. Their sizes are within the limits.
std::vector<TiledLayer> tile_layers_of(const TiledNode& map, const TiledSyntax& syntax);

/// Visits the map's layers of all kinds, and its groups.
void for_each_layer_node(const TiledNode& parent,
                         const std::function<void(const TiledNode&)>& visit);

Size size_of_node(const TiledNode& node);

/// A layer without its cells.
TiledNode layer_node(const LayerInfo& info, int id, Size size);

}  // namespace glyphmap
