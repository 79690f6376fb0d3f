#include "formats/tiled/tilesets/tiled_tilesets.hpp"

#include "formats/tiled/tilesets/tileset_file.hpp"
#include "formats/tiled/tilesets/wang_sets.hpp"
#include "glyphmap/base/base64.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/exports/source_code.hpp"
#include "glyphmap/formats/tiled/tiled_properties.hpp"
#include "glyphmap/image/level_picture.hpp"
#include "glyphmap/level/limits.hpp"

#include <iterator>
#include <set>

namespace glyphmap {

namespace {

/// Adds the tileset that `node` describes, in a map or in a file of its own.
void add_tileset(TiledTilesets& all, const TiledNode& node, int first_tile,
                 const Source& map_source) {
    Tileset tileset = tileset_of_node(node);
    for (const TiledNode* tile : node.all("tile")) {
        all.tiles.insert_or_assign(first_tile + tile->number("id", 0, max_tile - first_tile),
                                   *tile);
    }
    all.alignments[first_tile] = node.value_or("objectalignment");
    map_source.load_pictures_of(tileset);
    if (!tileset.sheet.pixels && tileset.listed.empty()) {
        tileset.stated_count = node.number("tilecount", 0, max_tile, 0);
    }
    all.tilesets.push_back(std::move(tileset));
}

void add_external_tileset(TiledTilesets& all, const TiledNode& reference, int first_tile) {
    const Source& map_source = *reference.source;
    const std::filesystem::path path = map_source.neighbour(reference.value_or("source"));
    try {
        with_tileset_file(path, map_source.load, [&](const TiledNode& node) {
            add_tileset(all, node, first_tile, map_source);
        });
    } catch (const Error& error) {
        map_source.warn({map_source.place(reference.text),
                         fmt::format("going on without the tileset {}: {}",
                                     reference.value_or("source"), error.diagnostic().text)});
        all.tilesets.emplace_back();
        all.alignments[first_tile].reset();
    }
    all.tilesets.back().tiled_file = path;
}

bool has_only(const TiledNode& node, std::string_view kind) {
    return node.all(kind).size() == node.children.size();
}

void add_picture_attributes(TiledNode& node, const Picture& picture, const Target& target) {
    node.attributes.push_back(picture.embedded.empty()
                                  ? TiledAttribute{"image", target.reference_to(picture.path)}
                                  : TiledAttribute{"imagedata", to_base64(picture.embedded)});
    if (picture.size != Size{}) {
        node.attributes.push_back(TiledAttribute::number("imagewidth", picture.size.width));
        node.attributes.push_back(TiledAttribute::number("imageheight", picture.size.height));
    }
}

/// Tiled's JSON cannot hold a picture, so each goes into a file beside the map. `count` numbers
/// them.
Tileset with_pictures_beside(Tileset tileset, int& count, const Target& target) {
    const auto write_out = [&](Picture& picture) {
        if (picture.embedded.empty() || !tileset.tiled_file.empty()) {
            return;
        }
        const std::filesystem::path path = fmt::format("{}.{}.png", target.path.native(), ++count);
        if (target.is_stream) {
            target.note(
                "warning: left out a picture that the map holds, as Tiled's JSON needs a file "
                "beside it for that");
        } else {
            target.open(path)(picture.embedded);
        }
        picture = {.path = target.folder() / path.filename(), .size = picture.size};
    };
    write_out(tileset.sheet);
    for (ListedTile& tile : tileset.listed) {
        write_out(tile.picture);
    }
    return tileset;
}

/// `tiles` are those that have properties, by id.
TiledNode tileset_node(const Tileset& tileset, std::string name, Gid first_gid,
                       std::map<int, TiledNode> tiles, const Target& target) {
    const auto number = TiledAttribute::number;
    if (!tileset.tiled_file.empty()) {
        return {
            "tileset",
            {number("firstgid", first_gid), {"source", target.reference_to(tileset.tiled_file)}}};
    }
    TiledNode node{"tileset",
                   {number("firstgid", first_gid),
                    {"name", std::move(name)},
                    number("tilewidth", tileset.tile_size.width),
                    number("tileheight", tileset.tile_size.height),
                    number("margin", tileset.margin),
                    number("spacing", tileset.spacing),
                    number("tilecount", tileset.listed.empty() ? tile_count(tileset)
                                                               : std::ssize(tileset.listed)),
                    number("columns", sheet_grid(tileset).width)}};
    if (tileset.offset != Point{}) {
        node.children.push_back(
            {"tileoffset", {number("x", tileset.offset.x), number("y", tileset.offset.y)}});
    }
    if (tileset.sheet.is_given()) {
        add_picture_attributes(node, tileset.sheet, target);
    }
    if (tileset.transparent) {
        node.attributes.push_back({"transparentcolor", to_string(*tileset.transparent)});
    }
    for (const ListedTile& tile : tileset.listed) {
        add_picture_attributes(tiles[tile.id], tile.picture, target);
    }
    for (const WangSet& set : tileset.wang_sets) {
        for (const WangTile& tile : set.tiles) {
            if (tile.probability != 1 && tiles[tile.tile].find("probability") == nullptr) {
                tiles[tile.tile].attributes.push_back(
                    TiledAttribute::real("probability", tile.probability));
            }
        }
    }
    std::ranges::move(wang_set_nodes(tileset.wang_sets), std::back_inserter(node.children));
    for (auto& [id, tile] : tiles) {
        tile.kind = "tile";
        tile.attributes.insert(tile.attributes.begin(), number("id", id));
        node.children.push_back(std::move(tile));
    }
    return node;
}

}  // namespace

TiledTilesets read_tiled_tilesets(const TiledNode& map) {
    std::vector<const TiledNode*> nodes = map.all("tileset");
    const auto first_gid = [](const TiledNode* node) {
        return node->number("firstgid", 1, max_tile);
    };
    std::ranges::stable_sort(nodes, {}, first_gid);
    TiledTilesets all{.first_gid = nodes.empty() ? 1 : static_cast<Gid>(first_gid(nodes[0]))};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const TiledNode& node = *nodes[index];
        const int first_tile = first_gid(&node) - first_gid(nodes[0]);
        if (node.find("source") != nullptr) {
            add_external_tileset(all, node, first_tile);
        } else {
            add_tileset(all, node, first_tile, *map.source);
        }
        // A gid belongs to the tileset with the greatest firstgid not above it, whatever its size.
        const int room = index + 1 < nodes.size() ? first_gid(nodes[index + 1]) - first_gid(&node)
                                                  : tile_count(all.tilesets.back());
        if (room != tile_count(all.tilesets.back())) {
            all.tilesets.back().stated_count = room;
        }
    }
    all.looks_generated = nodes.size() == 1 &&
                          nodes[0]->value_or("name") == generated_tileset_name &&
                          has_only(*nodes[0], "tile") &&
                          std::ranges::all_of(nodes[0]->children, [](const TiledNode& tile) {
                              return has_only(tile, "property") && tile.attributes.size() == 1;
                          });
    return all;
}

bool can_refer_to(const Tileset& tileset) {
    return !tileset.tiled_file.empty() ||
           std::ranges::all_of(tileset.listed,
                               [](const ListedTile& tile) { return tile.area.empty(); });
}

std::string tileset_name(const std::filesystem::path& sheet) {
    return sheet.empty() ? "tiles" : sheet.stem().string();
}

TilesetPlan plan_tilesets(const Level& level, Gid first_gid, const TiledSyntax& syntax,
                          const Target& target) {
    int pictures = 0;
    const bool drawn_only =
        level.tilesets.empty() || !std::ranges::all_of(level.tilesets, can_refer_to);
    std::vector<LegendEntry> untiled;
    TilesetPlan plan{.gids = number_glyphs(level, first_gid, drawn_only, untiled)};
    int first_tile = 0;

    for (const Tileset& tileset : drawn_only ? std::span<const Tileset>() : level.tilesets) {
        const int count = tile_count(tileset);
        std::map<int, TiledNode> tiles;
        std::set<Gid> described;
        for (const LegendEntry& entry : level.legend.entries()) {
            if (entry.tile && *entry.tile >= first_tile && *entry.tile < first_tile + count &&
                described.insert(plan.gids[entry.glyph]).second) {
                std::ranges::move(entry_properties(entry, entry.flip),
                                  std::back_inserter(tiles[*entry.tile - first_tile].children));
            }
        }
        plan.nodes.push_back(tileset_node(
            syntax.is_json ? with_pictures_beside(tileset, pictures, target) : tileset,
            tileset_name(tileset.sheet.path), first_gid + first_tile, std::move(tiles), target));
        first_tile += count;
    }

    if (drawn_only || std::ranges::any_of(untiled, [&](const LegendEntry& entry) {
            return level.count(entry.glyph) > 0;
        })) {
        const Atlas atlas = make_atlas(level, untiled);
        std::map<int, TiledNode> tiles;
        for (const LegendEntry& entry : untiled) {
            tiles[static_cast<int>(&entry - untiled.data())].children = entry_properties(entry, {});
        }
        const Tileset drawn{
            .sheet = {.path = write_atlas(atlas.image, target), .size = atlas.image.size},
            .tile_size = atlas.tile_size};
        plan.nodes.push_back(tileset_node(drawn, std::string(generated_tileset_name),
                                          untiled.empty() ? first_gid : plan.gids[untiled[0].glyph],
                                          std::move(tiles), target));
    }
    return plan;
}

}  // namespace glyphmap
