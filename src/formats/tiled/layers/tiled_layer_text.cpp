#include "formats/tiled/layers/tiled_layer_text.hpp"

#include "glyphmap/base/text.hpp"

#include <iterator>

namespace glyphmap {
namespace {

/// What a layer must say for itself to have a look inside its groups, as far as that can be had.
LayerLook own_look(const LayerLook& look, const LayerLook& of_groups) {
    return {of_groups.opacity > 0 ? std::min(look.opacity / of_groups.opacity, 1.0) : 1,
            {look.offset.x - of_groups.offset.x, look.offset.y - of_groups.offset.y},
            look.tint == of_groups.tint ? Tint{} : look.tint};
}

/// In JSON, a layer of an infinite map states the box around its chunks.
std::vector<TiledAttribute> chunk_bounds(std::span<const TiledBlock> blocks) {
    Rect box;
    for (const TiledBlock& block : blocks) {
        box = box.united(block.area);
    }
    const auto number = TiledAttribute::number;
    return {number("startx", box.x), number("starty", box.y), number("width", box.width),
            number("height", box.height)};
}

}  // namespace

TiledLayerText::TiledLayerText(const TiledPass& pass, const GlyphGids& gids)
    : pass_(pass),
      gids_(gids),
      infinite_(pass.root.is_set("infinite", false)),
      box_(infinite_ || pass.map.level.extent().empty() ? Rect::at({}, size_of_node(pass.root))
                                                        : pass.map.level.extent()) {}

bool TiledLayerText::is_resized() const {
    const Rect extent = pass_.map.level.extent();
    return !infinite_ && !extent.empty() && extent != pass_.map.opened.extent();
}

void TiledLayerText::set_size(Splicer& splicer, const TiledNode& node) const {
    pass_.edits.set(splicer, node, TiledAttribute::number("width", box_.width));
    pass_.edits.set(splicer, node, TiledAttribute::number("height", box_.height));
}

std::function<void(const Sink&)> TiledLayerText::cells_of(const Grid& grid, Rect area,
                                                          const DataEncoding& encoding) const {
    return [&grid, area, encoding, this](const Sink& out) {
        write_gids(out, encoding, grid, area, gids_, pass_.target.progress);
    };
}

/// Chunks for the cells that lie in none of `blocks`, lined up with those and of their size.
std::vector<TiledBlock> TiledLayerText::new_blocks(const Grid& grid,
                                                   const std::vector<TiledBlock>& blocks) {
    const Rect model =
        blocks.empty() || blocks[0].area.empty() ? Rect{0, 0, 16, 16} : blocks[0].area;
    Grid outside = grid;
    for (const TiledBlock& block : blocks) {
        for (int y = block.area.y; y < block.area.bottom(); ++y) {
            outside.fill({block.area.x, y}, block.area.width, {});
        }
    }
    std::set<Point> corners;
    outside.for_each_difference({}, [&](Point p, const Cell&, const Cell&) {
        corners.insert(p - Point{floor_mod(p.x - model.x, model.width),
                                 floor_mod(p.y - model.y, model.height)});
    });
    std::vector<TiledBlock> added(corners.size());
    std::ranges::transform(corners, added.begin(), [&](Point corner) {
        return TiledBlock{nullptr, Rect::at(corner, model.size())};
    });
    return added;
}

TiledNode TiledLayerText::chunk_node(const Grid& grid, Rect area,
                                     const DataEncoding& encoding) const {
    const auto number = TiledAttribute::number;
    return {.kind = "chunk",
            .attributes = {number("x", area.x), number("y", area.y), number("width", area.width),
                           number("height", area.height)},
            .write_data = cells_of(grid, area, encoding),
            .data_is_text = encoding.kind == DataEncoding::Kind::base64};
}

void TiledLayerText::patch_look(Splicer& splicer, const TiledLayer& old,
                                const LayerLook& look) const {
    const auto before = look_attributes(own_look(old.info.look, old.look_of_groups));
    const auto after = look_attributes(own_look(look, old.look_of_groups));
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (before[index].value != after[index].value) {
            pass_.edits.set(splicer, *old.node, after[index]);
        }
    }
}

void TiledLayerText::patch(Splicer& splicer, const TiledLayer& old, const Layer& layer) const {
    const TiledEdits& edits = pass_.edits;
    const TiledNode& node = *old.node;
    if (layer.info.name != old.info.name) {
        edits.set(splicer, node, {"name", layer.info.name});
    }
    patch_look(splicer, old, layer.info.look);
    const bool in_one_piece = !old.blocks.empty() && old.blocks[0].node == &node;
    if (in_one_piece && (is_resized() || !old.blocks[0].area.contains(layer.grid.bounds()))) {
        std::string data;
        cells_of(layer.grid, box_, old.encoding)([&](std::string_view part) { data += part; });
        set_size(splicer, node);
        splicer.replace(node.data, edits.with_line_ends(data));
        return;
    }
    for (const TiledBlock& block : old.blocks) {
        patch_gids(splicer, *block.node, old.encoding, layer.grid, block.area, gids_);
    }
    std::vector<TiledBlock> blocks = old.blocks;
    std::vector<std::string> chunks;
    for (const TiledBlock& block :
         in_one_piece ? std::vector<TiledBlock>() : new_blocks(layer.grid, old.blocks)) {
        blocks.push_back(block);
        chunks.push_back(edits.text_of(chunk_node(layer.grid, block.area, old.encoding), 3));
    }
    edits.add_children(splicer, node, "chunk", chunks);
    if (pass_.syntax.is_json && !chunks.empty()) {
        for (const TiledAttribute& attribute : chunk_bounds(blocks)) {
            edits.set(splicer, node, attribute);
        }
    }
}

std::string TiledLayerText::anew(const Layer& layer, int id,
                                 const LayerLook& look_of_groups) const {
    const DataEncoding encoding;
    LayerInfo info = layer.info;
    info.look = own_look(info.look, look_of_groups);
    TiledNode node = layer_node(info, id, box_.size());
    if (!infinite_) {
        node.write_data = cells_of(layer.grid, box_, encoding);
        return pass_.edits.text_of(node, 1);
    }
    const std::vector<TiledBlock> blocks = new_blocks(layer.grid, {});
    for (const TiledBlock& block : blocks) {
        node.children.push_back(chunk_node(layer.grid, block.area, encoding));
    }
    if (pass_.syntax.is_json) {
        std::erase_if(node.attributes, [](const TiledAttribute& each) {
            return has_word("width height", each.name);
        });
        std::ranges::move(chunk_bounds(blocks), std::back_inserter(node.attributes));
    }
    return pass_.edits.text_of(node, 1);
}

}  // namespace glyphmap
