#include "formats/tiled/tiled_left_out.hpp"

#include "formats/tiled/layers/tiled_layers.hpp"
#include "formats/tiled/tilesets/wang_sets.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/tiled/tiled_properties.hpp"
#include "glyphmap/level/terrains.hpp"

namespace glyphmap {
namespace {

class Details {
public:
    void add(std::string what) {
        constexpr std::size_t most = 20;
        if (found_.size() < most && std::ranges::count(found_, what) == 0) {
            found_.push_back(std::move(what));
        }
    }

    /// Adds the attributes and children of a node that are neither `carried` nor what Tiled would
    /// take for granted.
    void add_all_but(const TiledNode& node, std::string_view whose, std::string_view carried) {
        constexpr std::string_view usual =
            "renderorder=right-down parallaxx=1 parallaxy=1 parallaxoriginx=0 parallaxoriginy=0 "
            "x=0 y=0 infinite=0 infinite=false probability=1 opacity=1 visible=1 visible=true "
            "draworder=topdown";
        for (const TiledAttribute& attribute : node.attributes) {
            if (!has_word(carried, attribute.name) && !attribute.value.empty() &&
                !has_word(usual, attribute.name + "=" + attribute.value)) {
                add(fmt::format(
                    "{} {}", whose,
                    attribute.name == "infinite" ? "infinite setting" : attribute.name));
            }
        }
        for (const TiledNode& child : node.children) {
            if (!has_word(carried, child.kind) && child.text != "[]" && child.text != "{}") {
                add(fmt::format("{} {}", whose,
                                child.kind == "property" ? "properties" : child.kind));
            }
        }
    }

    std::vector<std::string> take() { return std::move(found_); }

private:
    std::vector<std::string> found_;
};

void add_tile_properties(Details& details, const TiledTilesets& sets, const Level& level, int first,
                         int end) {
    const std::string tile_fields =
        "id image imagedata imagewidth imageheight x y width height property";
    const std::string carried =
        terrains_of(level.tilesets).empty() ? tile_fields : tile_fields + " probability terrain";
    std::multimap<int, const LegendEntry*> entries;
    for (const LegendEntry& entry : level.legend.entries()) {
        entries.emplace(entry.tile.value_or(-1), &entry);
    }
    for (auto each = sets.tiles.lower_bound(first); each != sets.tiles.lower_bound(end); ++each) {
        const TiledNode& tile = each->second;
        details.add_all_but(tile, "a tile's", carried);
        const auto [from, to] = entries.equal_range(each->first);
        for (const TiledNode* property : tile.all("property")) {
            if (std::none_of(from, to, [&](const auto& entry) {
                    return is_carried_by(*property, tile, *entry.second);
                })) {
                details.add(property->value_or("type") == "class"
                                ? "a tile's class property"
                                : "the properties of tiles that are unused, or used only flipped");
            }
        }
    }
}

}  // namespace

std::string image_layers_in(const TiledNode& map) {
    int images = 0;
    for_each_layer_node(
        map, [&](const TiledNode& node) { images += node.kind == "imagelayer" ? 1 : 0; });
    return images > 0 ? counted(images, "image layer") : "";
}

std::vector<std::string> parts_left_out(const TiledNode& map) {
    std::vector<std::string> lacking{image_layers_in(map)};
    std::erase(lacking, "");
    if (const std::string orientation = map.value_or("orientation", "orthogonal");
        orientation != "orthogonal") {
        lacking.push_back(fmt::format("the {} orientation", orientation));
    }
    return lacking;
}

std::vector<std::string> details_left_out(const TiledNode& map, const TiledTilesets& sets,
                                          const Level& level) {
    Details details;
    details.add_all_but(
        map, "the map's",
        "version tiledversion type orientation hexsidelength staggeraxis staggerindex width height "
        "tilewidth tileheight "
        "nextlayerid nextobjectid compressionlevel tileset layer group objectgroup imagelayer");
    for_each_layer_node(map, [&](const TiledNode& node) {
        if (node.kind == "group") {
            details.add("the groups of layers");
        } else if (node.kind == "objectgroup") {
            details.add_all_but(node, "an object layer's", "id name type offsetx offsety object");
            if (node.all("object").empty()) {
                details.add("an empty object layer");
            }
            for (const TiledNode* object : node.all("object")) {
                details.add_all_but(*object, "an object's",
                                    "id name type class gid x y width height rotation visible "
                                    "property point ellipse polygon polyline text");
            }
        } else if (node.kind == "layer") {
            details.add_all_but(node, "a layer's",
                                "id name type width height startx starty visible locked opacity "
                                "offsetx offsety tintcolor encoding compression chunk");
        }
    });
    for (const TiledNode* tileset : map.all("tileset")) {
        if (tileset->find("source") != nullptr) {
            continue;
        }
        details.add_all_but(*tileset, "a tileset's",
                            "firstgid name type version tiledversion tilewidth tileheight margin "
                            "spacing tilecount columns image imagedata "
                            "imagewidth imageheight transparentcolor tileoffset tile wangset "
                            "terrain transformations");
        for (const TiledNode* set : tileset->all("wangset")) {
            details.add_all_but(*set, "a Wang set's",
                                "name type tile wangcolor wangcornercolor wangedgecolor wangtile");
        }
        for (const TiledNode* color : wang_color_nodes(*tileset)) {
            details.add_all_but(*color, "a terrain's", "name color tile probability");
        }
        if (const std::string name = tileset->value_or("name");
            !name.empty() && name != generated_tileset_name &&
            name != tileset_name(tileset->value_or("image"))) {
            details.add("a tileset's name");
        }
        const int first =
            tileset->number("firstgid", 1, max_tile) - static_cast<int>(sets.first_gid);
        int end = first;
        for (const TiledNode* tile : tileset->all("tile")) {
            end = std::max(end, first + tile->number("id", 0, max_tile) + 1);
        }
        add_tile_properties(details, sets, level, first, end);
    }
    return details.take();
}

}  // namespace glyphmap
