#include "glyphmap/formats/tiled/tiled.hpp"

#include "formats/tiled/layers/tiled_layers.hpp"
#include "formats/tiled/objects/object_nodes.hpp"
#include "formats/tiled/objects/object_reader.hpp"
#include "formats/tiled/tiled_left_out.hpp"
#include "formats/tiled/tiled_patch.hpp"
#include "formats/tiled/tilesets/tiled_tilesets.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/tiled/tiled_properties.hpp"
#include "glyphmap/image/level_picture.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/level/terrains.hpp"

namespace glyphmap {

namespace {

constexpr Capacity tiled_capacity{.layers = true,
                                  .hidden_layers = true,
                                  .layer_looks = true,
                                  .legend = true,
                                  .frame = true,
                                  .tilesets = true,
                                  .entities = true,
                                  .tile_numbers = true};

void require_map(const TiledNode& root) {
    if (root.kind == "tileset" ||
        (root.find("width") == nullptr &&
         (root.find("tilecount") != nullptr || root.find("image") != nullptr))) {
        throw NotAMap(root.source->place(root.text),
                      "this is a Tiled tileset, not a map; open a map that uses it");
    }
    if (root.kind != "map") {
        throw NotAMap(root.source->place(root.text),
                      "found no map in this file: it holds a {}, not a Tiled map; to take some of "
                      "its lines as one, add --lines FIRST-LAST",
                      root.kind);
    }
}

/// Adds the entries that tiles name for themselves with a `char` property.
void add_entries_of_tiles(Level& level, const TiledTilesets& sets) {
    for (const auto& [number, tile] : sets.tiles) {
        for (const auto& [glyph, flip] : glyphs_of_tile(tile)) {
            if (level.legend.find(glyph) == nullptr) {
                LegendEntry entry = entry_for_tile(level, glyph, number, flip);
                entry.name = default_entry(glyph, 0).name;
                read_entry_properties(tile, entry);
                level.legend.put(std::move(entry));
            }
        }
    }
}

/// The level without its tileset, if that is just what we would draw for its legend. Such a map
/// takes new glyphs, since its tileset can be drawn again.
std::optional<Level> without_drawn_tileset(Level level, const TiledTilesets& sets) {
    const Picture sheet = std::exchange(level.tilesets, {})[0].sheet;
    Legend plain;
    for (LegendEntry entry : level.legend.entries()) {
        if (!sets.tiles.contains(entry.tile.value_or(-1)) || entry.flip != Flip{} ||
            glyphs_of_tile(sets.tiles.at(*entry.tile)).empty()) {
            return std::nullopt;
        }
        entry.tile.reset();
        plain.put(std::move(entry));
    }
    level.legend = std::move(plain);
    const bool fits = sheet.pixels && sets.tilesets[0].tile_size == cell_pixels(level) &&
                      std::ssize(level.legend.entries()) <= tile_count(sets.tilesets[0]);
    return !sheet.pixels ||
                   (fits && make_atlas(level, level.legend.entries()).image == *sheet.pixels)
               ? std::optional(level)
               : std::nullopt;
}

template <const TiledSyntax& (*Syntax)()>
Reading read_tiled(const Source& source) {
    const TiledNode root = Syntax().parse(source);
    require_map(root);
    const std::vector<TiledLayer> layers = tile_layers_of(root, Syntax());
    std::vector<GidBlock> blocks;
    for (const TiledLayer& layer : layers) {
        for (const TiledBlock& block : layer.blocks) {
            blocks.push_back(
                {block.area, decode_gids(*block.node, layer.encoding, block.area.size())});
        }
    }
    const TiledTilesets sets = read_tiled_tilesets(root);
    Level level{.tilesets = sets.tilesets};
    add_entries_of_tiles(level, sets);
    const Size cell{root.number("tilewidth", 1, max_picture_side, 16),
                    root.number("tileheight", 1, max_picture_side, 16)};
    level.tile_size = cell;
    if (!root.is_set("infinite", false)) {
        level.frame = Rect::at({}, size_of_node(root));
    }

    const Legend known = sets.looks_generated ? Legend() : source.legend_file();
    const std::size_t named = level.legend.size();
    TileGlyphs glyphs(level, known, sets.first_gid);
    glyphs.add_entries(blocks);
    for (std::size_t position = named; position < level.legend.size(); ++position) {
        LegendEntry entry = level.legend.entries()[position];
        if (const auto tile = sets.tiles.find(entry.tile.value_or(-1));
            tile != sets.tiles.end() && known.find(entry.glyph) == nullptr) {
            read_entry_properties(tile->second, entry);
        }
        if (known.find(entry.glyph) == nullptr) {
            // A glyph that was handed out says no of all that it usually means, which the terrain
            // has to overrule.
            const LegendEntry stated = description_of(entry, level.tilesets);
            entry.solid = stated.solid ? stated.solid : entry.solid;
            entry.opaque = stated.opaque ? stated.opaque : entry.opaque;
            entry.role = stated.role.empty() ? entry.role : stated.role;
            level.legend.put(with_tile_properties(std::move(entry), {}, level.tilesets));
        }
    }
    level.layers.resize(std::max<std::size_t>(layers.size(), 1));
    auto block = blocks.begin();
    for (std::size_t index = 0; index < layers.size(); ++index) {
        level.layers[index].info = layers[index].info;
        level.layers[index].number_in_file =
            std::max(parse_number(layers[index].node->value_or("id")).value_or(0), 0);
        level.layers[index].groups = layers[index].groups;
        for (std::size_t count = layers[index].blocks.size(); count > 0; --count) {
            glyphs.fill(level.layers[index].grid, std::exchange(*block++, {}), source.progress);
        }
    }

    const auto stray = std::ranges::find_if(level.legend.entries(), [&](const LegendEntry& entry) {
        return entry.tile >= tile_count(level.tilesets);
    });
    if (stray != level.legend.entries().end() && !level.tilesets.empty() &&
        tile_count(level.tilesets.back()) > 0) {
        source.warn({{source.path},
                     fmt::format("gid {} lies past the last tileset, so {} has no picture",
                                 *stray->tile + sets.first_gid, glyph_label(stray->glyph))});
    }

    const auto plain = sets.looks_generated ? without_drawn_tileset(level, sets) : std::nullopt;
    Reading reading = single_map(plain.value_or(level), tiled_capacity);
    Map& map = reading.maps[0];
    map.capacity.legend = plain.has_value();
    map.capacity.frame = level.frame.has_value();
    map.needs_tiles = !plain;
    map.level.tile_size.reset();
    map.level.tile_size = cell_pixels(map.level) == cell ? std::nullopt : std::optional(cell);
    map.level.entities = read_tiled_objects(root, sets);
    map.first_free_id =
        std::clamp(parse_number(root.value_or("nextobjectid")).value_or(1), 1, max_entity_id);
    map.unmoved = image_layers_in(root);
    reading.left_out = parts_left_out(root);
    reading.details_left_out = details_left_out(root, sets, level);
    return reading;
}

template <const TiledSyntax& (*Syntax)()>
void write_tiled(const Level& level, const Target& target) {
    const Rect extent = level.extent().empty() ? Rect::at({}) : level.extent();
    const Size cell = cell_pixels(level);
    TilesetPlan plan = plan_tilesets(level, 1, Syntax(), target);
    const Entities entities = entities_for_new_map(level);
    const int next_layer = static_cast<int>(level.layers.size()) + 1;
    std::vector<TiledNode> object_layers = object_layer_nodes(
        entities.all(), next_layer,
        {{static_cast<double>(cell.width), static_cast<double>(cell.height)}}, Syntax());
    const auto number = TiledAttribute::number;
    TiledNode root{"map",
                   {{"version", "1.10"},
                    {"orientation", "orthogonal"},
                    {"renderorder", "right-down"},
                    number("width", extent.width),
                    number("height", extent.height),
                    number("tilewidth", cell.width),
                    number("tileheight", cell.height),
                    TiledAttribute::boolean("infinite", false),
                    number("nextlayerid", next_layer + std::ssize(object_layers)),
                    number("nextobjectid", entities.next_id())},
                   std::move(plan.nodes)};
    int id = 0;
    for (const Layer& layer : level.layers) {
        root.children.push_back(layer_node(layer.info, ++id, extent.size()));
        root.children.back().write_data = [&](const Sink& out) {
            write_gids(out, {}, layer.grid, extent, plan.gids, target.progress);
        };
    }
    std::ranges::move(object_layers, std::back_inserter(root.children));
    const Sink out = target.open(target.path);
    Syntax().write(root, out, 0);
    out("\n");
}

template <const TiledSyntax& (*Syntax)()>
std::string patch_tiled_map(const Source& source, const std::vector<Map>& maps,
                            const Target& target) {
    return patch_tiled(Syntax(), source, maps[0], target);
}

void add_clashing_ids(const TiledNode& node, std::set<std::string>& ids,
                      std::vector<Diagnostic>& clashes) {
    if (const std::string id = node.value_or("id");
        node.kind == "object" && !id.empty() && !ids.insert(id).second) {
        clashes.push_back(
            {node.source->place(node.text),
             fmt::format("two objects have the id {}; give one a free id, and raise nextobjectid",
                         id)});
    }
    // The shapes of a tile are numbered by themselves.
    for (const TiledNode& child :
         node.kind == "tileset" ? std::span<const TiledNode>() : node.children) {
        add_clashing_ids(child, ids, clashes);
    }
}

template <const TiledSyntax& (*Syntax)()>
std::vector<Diagnostic> clashing_ids(const Source& source) {
    std::set<std::string> ids;
    std::vector<Diagnostic> clashes;
    add_clashing_ids(Syntax().parse(source), ids, clashes);
    return clashes;
}

/// The rows of the bottom layer, if its numbers stand a row to a line. Else where that layer is.
template <const TiledSyntax& (*Syntax)()>
std::vector<SpeltRows> locate_in_tiled(const Source& source) {
    const TiledNode root = Syntax().parse(source);
    const std::vector<TiledLayer> layers = tile_layers_of(root, Syntax());
    SpeltRows map{.start = layers.empty() ? root.text : layers[0].node->text,
                  .split = [](std::string_view row) { return split(trimmed(row), ','); }};
    if (!layers.empty() && layers[0].blocks.size() == 1 &&
        layers[0].encoding.kind == DataEncoding::Kind::csv) {
        const TiledBlock& block = layers[0].blocks[0];
        map.origin = block.area.top_left();
        map.rows = lines_of(trimmed(block.node->data));
        map.rows.resize(std::ssize(map.rows) == block.area.height ? map.rows.size() : 0);
    }
    return {map};
}

}  // namespace

const Format& tmx_format() {
    static const Format format{.name = "tmx",
                               .extension = ".tmx",
                               .shared_extensions = ".tsx",
                               .summary = "A Tiled map, with its tileset beside it",
                               .editor = "Tiled XML",
                               .capacity = tiled_capacity,
                               .has_atlas = true,
                               .has_tiles = true,
                               .holds_objects = true,
                               .recognizes = looks_like_tiled_xml,
                               .read = read_tiled<tiled_xml>,
                               .locate = locate_in_tiled<tiled_xml>,
                               .clashes = clashing_ids<tiled_xml>,
                               .write = write_tiled<tiled_xml>,
                               .patch = patch_tiled_map<tiled_xml>};
    return format;
}

const Format& tmj_format() {
    static const Format format{.name = "tmj",
                               .extension = ".tmj",
                               .shared_extensions = ".json",
                               .summary = "A Tiled map as JSON",
                               .editor = "Tiled JSON",
                               .capacity = tiled_capacity,
                               .has_atlas = true,
                               .has_tiles = true,
                               .holds_objects = true,
                               .recognizes = looks_like_tiled_json,
                               .read = read_tiled<tiled_json>,
                               .locate = locate_in_tiled<tiled_json>,
                               .clashes = clashing_ids<tiled_json>,
                               .write = write_tiled<tiled_json>,
                               .patch = patch_tiled_map<tiled_json>};
    return format;
}

}  // namespace glyphmap
