#include "glyphmap/formats/tiled_patch.hpp"

#include "glyphmap/formats/rows.hpp"
#include "glyphmap/formats/tiled_edits.hpp"
#include "glyphmap/formats/tiled_layers.hpp"
#include "glyphmap/formats/tiled_properties.hpp"
#include "glyphmap/formats/tiled_tilesets.hpp"

#include <set>

namespace glyphmap {

namespace {

class TiledPatch {
public:
    TiledPatch(const TiledSyntax& syntax, const Source& source, const Map& map,
               const Target& target)
        : syntax_(syntax),
          source_(source),
          map_(map),
          target_(target),
          edits_(syntax, source, target),
          root_(syntax.parse(source)),
          splicer_(source.text),
          infinite_(root_.is_set("infinite", false)),
          box_(infinite_ || map.level.extent().empty() ? Rect::at({}, size_of_node(root_))
                                                       : map.level.extent()) {}

    std::string result() {
        patch_tilesets();
        patch_layers();
        if (is_resized()) {
            set_size(splicer_, root_);
            note_shifted_rows(target_, {}, box_.top_left());
        }
        for_each_layer_node(root_, [&](const TiledNode& node) {
            if (node.kind == "objectgroup" || node.kind == "imagelayer") {
                edits_.move_paths(splicer_, node);
            }
        });
        return splicer_.result();
    }

private:
    bool is_resized() const {
        return !infinite_ && !map_.level.extent().empty() &&
               map_.level.extent() != map_.opened.extent();
    }

    void set_size(Splicer& splicer, const TiledNode& node) const {
        edits_.set(splicer, node, TiledAttribute::number("width", box_.width));
        edits_.set(splicer, node, TiledAttribute::number("height", box_.height));
    }

    void patch_tilesets() {
        const Level& level = map_.level;
        const std::vector<const TiledNode*> nodes = root_.all("tileset");
        Gid first_gid = nodes.empty() ? 1 : gid_number_bits;
        for (const TiledNode* node : nodes) {
            first_gid = std::min<Gid>(first_gid, node->number("firstgid", 1, gid_number_bits));
        }
        const bool is_drawn = map_.capacity.legend;
        if (level.tilesets == map_.opened.tilesets &&
            (is_drawn ? take_gids_from(*nodes.at(0), first_gid)
                      : take_gids_from_legend(first_gid))) {
            std::ranges::for_each(
                nodes, [&](const TiledNode* node) { edits_.move_paths(splicer_, *node); });
            return;
        }
        if (!is_drawn && !std::ranges::all_of(level.tilesets, can_refer_to)) {
            throw Error(
                "a Tiled map cannot refer to the frames of an atlas; :export draws a tileset from "
                "them");
        }
        TilesetPlan plan = plan_tilesets(level, first_gid, target_);
        gids_ = std::move(plan.gids);
        const auto kept = static_cast<std::size_t>(
            std::ranges::mismatch(level.tilesets, map_.opened.tilesets).in1 -
            level.tilesets.begin());
        std::vector<TiledEdits::Slot> slots;
        slots.reserve(nodes.size());
        for (const TiledNode* node : nodes) {
            slots.push_back({node->text, slots.size() < kept
                                             ? std::vector{edits_.with_paths_moved(*node)}
                                             : std::vector<std::string>()});
        }
        std::vector<std::string> added;
        for (std::size_t index = kept; index < plan.nodes.size(); ++index) {
            (slots.empty() ? added : slots.back().texts)
                .push_back(edits_.text_of(plan.nodes[index], 1));
        }
        edits_.fill(splicer_, slots);
        edits_.add_children(splicer_, root_, "tileset", added);
        if (is_drawn) {
            edits_.set(splicer_, root_,
                       TiledAttribute::number("tilewidth", cell_pixels(level).width));
            edits_.set(splicer_, root_,
                       TiledAttribute::number("tileheight", cell_pixels(level).height));
        }
    }

    bool take_gids_from_legend(Gid first_gid) {
        std::vector<LegendEntry> untiled;
        gids_ = number_glyphs(map_.level, first_gid, false, untiled);
        return true;
    }

    /// Returns whether the tileset that we once drew still serves.
    bool take_gids_from(const TiledNode& drawn, Gid first_gid) {
        for (const TiledNode* tile : drawn.all("tile")) {
            for (const auto& [glyph, flip] : glyphs_of_tile(*tile)) {
                gids_.set(glyph, first_gid + tile->number("id", 0, gid_number_bits));
            }
        }
        return map_.level.legend == map_.opened.legend && target_.path == source_.path &&
               std::ranges::all_of(map_.level.counts(),
                                   [&](const auto& used) { return gids_[used.first] != 0; });
    }

    std::function<void(const Sink&)> cells_of(const Grid& grid, Rect area,
                                              const DataEncoding& encoding) const {
        return [&grid, area, encoding, this](const Sink& out) {
            write_gids(out, encoding, grid, area, gids_, target_.progress);
        };
    }

    /// Chunks for the cells that lie in none of `blocks`, lined up with those and of their size.
    std::vector<TiledNode> new_chunks(const Grid& grid, const std::vector<TiledBlock>& blocks,
                                      const DataEncoding& encoding) const {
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
        std::vector<TiledNode> chunks;
        const auto number = TiledAttribute::number;
        for (const Point corner : corners) {
            chunks.push_back({"chunk",
                              {number("x", corner.x), number("y", corner.y),
                               number("width", model.width), number("height", model.height)},
                              {},
                              cells_of(grid, Rect::at(corner, model.size()), encoding)});
            chunks.back().data_is_text = encoding.kind == DataEncoding::Kind::base64;
        }
        return chunks;
    }

    std::string patched_layer(const TiledLayer& old, const Layer& layer) const {
        const TiledNode& node = *old.node;
        Splicer splicer(node.text);
        if (layer.info.name != old.info.name) {
            edits_.set(splicer, node, {"name", layer.info.name});
        }
        if (layer.info.visible != old.info.visible) {
            edits_.set(splicer, node, TiledAttribute::boolean("visible", layer.info.visible));
        }
        if (layer.info.locked != old.info.locked) {
            edits_.set(splicer, node, TiledAttribute::boolean("locked", layer.info.locked));
        }
        const bool in_one_piece = !old.blocks.empty() && old.blocks[0].node == &node;
        if (in_one_piece && (is_resized() || !old.blocks[0].area.contains(layer.grid.bounds()))) {
            std::string data;
            cells_of(layer.grid, box_, old.encoding)([&](std::string_view part) { data += part; });
            set_size(splicer, node);
            splicer.replace(node.data, edits_.with_line_ends(data));
            return splicer.result();
        }
        for (const TiledBlock& block : old.blocks) {
            patch_gids(splicer, *block.node, old.encoding, layer.grid, block.area, gids_);
        }
        std::vector<std::string> chunks;
        for (const TiledNode& chunk : in_one_piece
                                          ? std::vector<TiledNode>()
                                          : new_chunks(layer.grid, old.blocks, old.encoding)) {
            chunks.push_back(edits_.text_of(chunk, 3));
        }
        edits_.add_children(splicer, node, "chunk", chunks);
        return splicer.result();
    }

    std::string new_layer(const Layer& layer, int id) const {
        const DataEncoding encoding;
        TiledNode node = layer_node(layer.info, id, box_.size());
        if (infinite_) {
            node.children = new_chunks(layer.grid, {}, encoding);
        } else {
            node.write_data = cells_of(layer.grid, box_, encoding);
        }
        return edits_.text_of(node, 1);
    }

    /// The layers that remain fill the places that such layers had, in their new order. So groups
    /// and the layers of objects between them stay where they are.
    void patch_layers() {
        const std::vector<TiledLayer> old = tile_layers_of(root_, syntax_);
        const auto& layers = map_.level.layers;
        if (old.empty() && layers == map_.opened.layers) {
            return;
        }
        const auto is_old = [&](const Layer& layer) {
            return layer.source && *layer.source < old.size();
        };
        std::vector<TiledEdits::Slot> slots;
        std::vector<std::size_t> places;
        for (const TiledLayer& layer : old) {
            if (std::ranges::find(layers, slots.size(), &Layer::source) != layers.end()) {
                places.push_back(slots.size());
            }
            slots.push_back({layer.node->text});
        }
        int first_id = root_.number("nextlayerid", 0, gid_number_bits, 1);
        for_each_layer_node(root_, [&](const TiledNode& node) {
            first_id = std::max(first_id, node.number("id", 0, gid_number_bits, 0) + 1);
        });
        int next_id = first_id;
        std::vector<std::string> added;
        std::size_t filled = 0;
        for (const Layer& layer : layers) {
            filled += is_old(layer) ? 1 : 0;
            const std::size_t place =
                places.empty() ? 0 : places[std::max<std::size_t>(filled, 1) - 1];
            (slots.empty() ? added : slots[place].texts)
                .push_back(is_old(layer) ? patched_layer(old[*layer.source], layer)
                                         : new_layer(layer, next_id++));
        }
        edits_.fill(splicer_, slots);
        edits_.add_children(splicer_, root_, "layer", added);
        if (next_id != first_id) {
            edits_.set(splicer_, root_, TiledAttribute::number("nextlayerid", next_id));
        }
    }

    const TiledSyntax& syntax_;
    const Source& source_;
    const Map& map_;
    const Target& target_;
    TiledEdits edits_;
    TiledNode root_;
    Splicer splicer_;
    bool infinite_;
    Rect box_;  ///< What a layer of a finite map covers.
    GlyphGids gids_;
};

}  // namespace

std::string patch_tiled(const TiledSyntax& syntax, const Source& source, const Map& map,
                        const Target& target) {
    return TiledPatch(syntax, source, map, target).result();
}

}  // namespace glyphmap
