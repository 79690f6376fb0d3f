// The text of one tile layer in a Tiled map that is being saved.
#pragma once

#include "formats/tiled/layers/tiled_layers.hpp"
#include "formats/tiled/tiled_patch.hpp"

namespace glyphmap {

class TiledLayerText {
public:
    TiledLayerText(const TiledPass& pass, const GlyphGids& gids);

    /// Whether the map's stated size changes, and what a layer of a finite map then covers.
    bool is_resized() const;
    Rect box() const { return box_; }
    void set_size(Splicer& splicer, const TiledNode& node) const;

    /// Splices in the layer's name, look and cells, and leaves its other attributes alone.
    void patch(Splicer& splicer, const TiledLayer& old, const Layer& layer) const;
    std::string anew(const Layer& layer, int id, const LayerLook& look_of_groups) const;

private:
    std::function<void(const Sink&)> cells_of(const Grid& grid, Rect area,
                                              const DataEncoding& encoding) const;
    static std::vector<TiledBlock> new_blocks(const Grid& grid,
                                              const std::vector<TiledBlock>& blocks);
    TiledNode chunk_node(const Grid& grid, Rect area, const DataEncoding& encoding) const;
    void patch_look(Splicer& splicer, const TiledLayer& old, const LayerLook& look) const;

    const TiledPass& pass_;
    const GlyphGids& gids_;
    bool infinite_;
    Rect box_;
};

}  // namespace glyphmap
