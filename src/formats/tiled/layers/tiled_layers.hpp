// Where the cells of a Tiled map are, and how a new layer is described.
#pragma once

#include "formats/tiled/layers/tiled_data.hpp"

namespace glyphmap {

/// A whole layer, or a chunk of an infinite one.
struct TiledBlock {
    const TiledNode* node = nullptr;
    Rect area;
};

struct TiledLayer {
    const TiledNode* node = nullptr;
    LayerInfo info;  ///< With what its groups do to it: hiding, locking, fading and so on.
    DataEncoding encoding;
    std::vector<TiledBlock> blocks;
    std::vector<int> groups;  ///< As `group_number` gives them.
    LayerLook look_of_groups;
};

/// The tile layers, bottom first and out of their groups. Their sizes are within the limits.
std::vector<TiledLayer> tile_layers_of(const TiledNode& map, const TiledSyntax& syntax);

struct TiledObjectLayer {
    const TiledNode* node = nullptr;
    PixelOffset offset;  ///< With that of its groups.
};

/// Bottom first, and out of their groups.
std::vector<TiledObjectLayer> object_layers_of(const TiledNode& parent, PixelOffset offset = {});

/// Its id, or in an old map that has none, a number below 0.
int group_number(const TiledNode& group);
/// A layer of any kind, or a group.
bool is_layer_node(const TiledNode& node);

/// Visits the map's layers of all kinds, and its groups.
void for_each_layer_node(const TiledNode& parent,
                         const std::function<void(const TiledNode&)>& visit);

/// Above that of every layer, whatever the map says.
int next_layer_id(const TiledNode& map);

Size size_of_node(const TiledNode& node);

std::vector<TiledAttribute> look_attributes(const LayerLook& look);

/// A layer without its cells.
TiledNode layer_node(const LayerInfo& info, int id, Size size);

}  // namespace glyphmap
