#include "formats/tiled/layers/tiled_layers.hpp"
#include "formats/tiled/tiled_patch.hpp"
#include "formats/tiled/tilesets/tiled_tilesets.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/tiled/tiled_properties.hpp"

#include <iterator>

namespace glyphmap {
namespace {

Gid first_gid_of(const TiledNode* tileset) {
    return tileset->number("firstgid", 1, gid_number_bits);
}

/// The gids that the tileset which we once drew gives to glyphs.
GlyphGids gids_in_drawn(const TiledNode& drawn) {
    GlyphGids gids;
    for (const TiledNode* tile : drawn.all("tile")) {
        for (const auto& [glyph, flip] : glyphs_of_tile(*tile)) {
            gids.set(glyph, first_gid_of(&drawn) + tile->number("id", 0, gid_number_bits));
        }
    }
    return gids;
}

struct TileObject {
    const TiledNode* node = nullptr;
    Gid number = 0;
    Gid flags = 0;
};

/// The objects that show a tile, by the tileset that it is in.
std::map<const TiledNode*, std::vector<TileObject>> tile_objects(
    const TiledNode& root, std::span<const TiledNode* const> tilesets) {
    std::map<const TiledNode*, std::vector<TileObject>> found;
    for_each_layer_node(root, [&](const TiledNode& layer) {
        for (const TiledNode* object : layer.all("object")) {
            const Gid gid = parse_number<Gid>(object->value_or("gid")).value_or(0);
            const auto after =
                std::ranges::upper_bound(tilesets, gid & gid_number_bits, {}, first_gid_of);
            if (after != tilesets.begin()) {
                found[after[-1]].push_back({object, gid & gid_number_bits, gid & ~gid_number_bits});
            }
        }
    });
    return found;
}

void renumber(const TiledPass& pass, const TileObject& object, Gid number) {
    pass.edits.set(pass.splicer, *object.node,
                   TiledAttribute::number("gid", number | object.flags));
}

/// A tileset that is drawn again may have its glyphs in another order.
void follow_glyphs(const TiledPass& pass, std::span<const TileObject> objects,
                   const GlyphGids& before, const GlyphGids& after) {
    for (const TileObject& object : objects) {
        const auto& entries = pass.map.opened.legend.entries();
        const auto entry = std::ranges::find(
            entries, object.number, [&](const LegendEntry& each) { return before[each.glyph]; });
        if (entry != entries.end() && after[entry->glyph] == 0) {
            throw Error(pass.root.source->place(object.node->text),
                        "this object shows the tile of {0}, which is no longer in the legend; "
                        ":legend-add {0} brings it back",
                        glyph_label(entry->glyph));
        }
        if (entry != entries.end()) {
            renumber(pass, object, after[entry->glyph]);
        }
    }
}

/// The text of a tileset that only objects use, with gids from `next` on, which it moves past them.
std::string kept_for_objects(const TiledPass& pass, const TiledNode& tileset, int count,
                             std::span<const TileObject> objects, Gid& next) {
    const Gid old_first = first_gid_of(&tileset);
    const Gid first = std::max(old_first, next);
    next = first + count;
    for (const TileObject& object : objects) {
        renumber(pass, object, object.number - old_first + first);
        next = std::max(next, object.number - old_first + first + 1);
    }
    if (next > gid_number_bits) {
        throw Error("the tiles of its objects would be past the highest number that Tiled has");
    }
    pass.target.note(fmt::format("the tileset {} stays in the file, as {} it",
                                 tileset.value_or("name", tileset.value_or("source")),
                                 objects.size() == 1 ? "an object uses" : "objects use"));
    Splicer splicer(tileset.text);
    pass.edits.set(splicer, tileset, TiledAttribute::number("firstgid", first));
    return splicer.result();
}

Gid first_free_gid(const TilesetPlan& plan, const Level& level, Gid first_gid) {
    Gid next = first_gid + tile_count(level.tilesets);
    for (const LegendEntry& entry : level.legend.entries()) {
        next = std::max(next, (plan.gids[entry.glyph] & gid_number_bits) + 1);
    }
    const TiledNode& last = plan.nodes.back();
    return std::max(next, parse_number<Gid>(last.value_or("firstgid")).value_or(0) +
                              parse_number<Gid>(last.value_or("tilecount")).value_or(0));
}

GlyphGids replace_tilesets(const TiledPass& pass, std::span<const TiledNode* const> nodes,
                           Gid first_gid) {
    const auto& [syntax, root, edits, map, target, splicer] = pass;
    const bool is_drawn = pass.has_drawn_tileset();
    if (!is_drawn && !std::ranges::all_of(map.level.tilesets, can_refer_to)) {
        throw Error(
            "a Tiled map cannot refer to the frames of an atlas; :export draws a tileset from "
            "them");
    }
    const TilesetPlan plan = plan_tilesets(map.level, first_gid, syntax, target);
    const auto kept = static_cast<std::size_t>(
        std::ranges::mismatch(map.level.tilesets, map.opened.tilesets).in1 -
        map.level.tilesets.begin());
    std::vector<std::string> added;
    for (std::size_t index = kept; index < plan.nodes.size(); ++index) {
        added.push_back(edits.text_of(plan.nodes[index], 1));
    }
    auto objects = tile_objects(root, nodes);
    Gid next = first_free_gid(plan, map.level, first_gid);
    std::vector<TiledEdits::Slot> slots;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const TiledNode& node = *nodes[index];
        slots.push_back({node.text});
        if (index < kept) {
            slots.back().texts = {std::string(node.text)};
        } else if (is_drawn) {
            follow_glyphs(pass, objects[&node], gids_in_drawn(node), plan.gids);
        } else if (objects.contains(&node)) {
            added.push_back(kept_for_objects(pass, node, tile_count(map.opened.tilesets[index]),
                                             objects[&node], next));
        }
    }
    if (slots.empty()) {
        edits.add_children(splicer, root, "tileset", added);
    } else {
        // Tiled reads them in order, so the new ones follow the last in the file.
        std::ranges::sort(slots, {},
                          [](const TiledEdits::Slot& slot) { return slot.element.data(); });
        std::ranges::move(added, std::back_inserter(slots.back().texts));
        edits.fill(splicer, slots);
    }
    if (is_drawn) {
        edits.set(splicer, root, TiledAttribute::number("tilewidth", cell_pixels(map.level).width));
        edits.set(splicer, root,
                  TiledAttribute::number("tileheight", cell_pixels(map.level).height));
    }
    return plan.gids;
}

}  // namespace

GlyphGids patch_tiled_tilesets(const TiledPass& pass, bool in_place) {
    const Level& level = pass.map.level;
    std::vector<const TiledNode*> nodes = pass.root.all("tileset");
    std::ranges::stable_sort(nodes, {}, first_gid_of);
    const Gid first_gid = nodes.empty() ? 1 : first_gid_of(nodes[0]);
    if (level.tilesets != pass.map.opened.tilesets) {
        return replace_tilesets(pass, nodes, first_gid);
    }
    if (!pass.has_drawn_tileset()) {
        std::vector<LegendEntry> untiled;
        return number_glyphs(level, first_gid, false, untiled);
    }
    const GlyphGids drawn = gids_in_drawn(*nodes.at(0));
    const bool still_serves = in_place && level.legend == pass.map.opened.legend &&
                              std::ranges::all_of(level.counts(), [&](const auto& used) {
                                  return drawn[used.first] != 0;
                              });
    return still_serves ? drawn : replace_tilesets(pass, nodes, first_gid);
}

}  // namespace glyphmap
