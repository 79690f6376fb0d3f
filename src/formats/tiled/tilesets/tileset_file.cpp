#include "formats/tiled/tilesets/tileset_file.hpp"

#include "formats/tiled/tilesets/wang_sets.hpp"
#include "glyphmap/base/base64.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/encoding.hpp"
#include "glyphmap/formats/json/json_value.hpp"
#include "glyphmap/formats/tiled/tiled_properties.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

Picture picture_of_node(const TiledNode& node) {
    const std::string path = node.value_or("image");
    if (path.empty()) {
        return {.embedded = from_base64(node.value_or("imagedata")).value_or("")};
    }
    return {node.source->neighbour(path)};
}

TilesetNotes notes_on(const TiledNode& node, std::span<const WangSet> sets) {
    TilesetNotes notes;
    std::vector<LegendEntry> described;
    for (const TiledNode* tile : node.all("tile")) {
        // Tiled 1.9 alone called the type a class.
        LegendEntry entry{.name = tile->value_or("type", tile->value_or("class")),
                          .tile = tile->number("id", 0, max_tile)};
        read_entry_properties(*tile, entry);
        for (const auto& [glyph, flip] : glyphs_of_tile(*tile)) {
            entry.glyph = flip == Flip{} ? glyph : entry.glyph;
        }
        if (!entry.name.empty() || !tile->all("property").empty()) {
            described.push_back(std::move(entry));
        }
        notes.has_animations = notes.has_animations || !tile->all("animation").empty();
        notes.has_shapes = notes.has_shapes || !tile->all("objectgroup").empty();
    }
    const std::vector<const TiledNode*> colors = wang_color_nodes(node);
    auto color_node = colors.begin();
    for (const WangSet& set : sets) {
        for (const WangColor& color : set.colors) {
            read_entry_properties(
                **color_node++,
                described.emplace_back(LegendEntry{.terrain = set.name + "/" + color.name}));
        }
    }
    notes.described = std::make_shared<const std::vector<LegendEntry>>(std::move(described));
    return notes;
}

}  // namespace

Tileset tileset_of_node(const TiledNode& node) {
    const auto pixels = [](const TiledNode& of, std::string_view name, int least,
                           std::optional<int> otherwise) {
        return of.number(name, least, max_picture_side, otherwise);
    };
    const std::string transparent = node.value_or("transparentcolor");
    Tileset tileset{
        .sheet = picture_of_node(node),
        .tile_size = {std::max(pixels(node, "tilewidth", 0, {}), 1),
                      std::max(pixels(node, "tileheight", 0, {}), 1)},
        .margin = pixels(node, "margin", 0, 0),
        .spacing = pixels(node, "spacing", 0, 0),
        .transparent = parse_color(transparent.starts_with('#') ? transparent : "#" + transparent),
        .wang_sets = read_wang_sets(node)};
    for (const TiledNode* offset : node.all("tileoffset")) {
        const auto along = [&](std::string_view axis) {
            return static_cast<int>(
                std::clamp<double>(offset->real(axis, 0), -max_picture_side, max_picture_side));
        };
        tileset.offset = {along("x"), along("y")};
    }
    for (const TiledNode* tile : node.all("tile")) {
        if (tile->find("image") != nullptr || tile->find("imagedata") != nullptr) {
            const Rect area{pixels(*tile, "x", 0, 0), pixels(*tile, "y", 0, 0),
                            pixels(*tile, "width", 0, 0), pixels(*tile, "height", 0, 0)};
            tileset.listed.push_back({.id = tile->number("id", 0, max_tile),
                                      .picture = picture_of_node(*tile),
                                      .area = area});
        }
    }
    tileset.notes = notes_on(node, tileset.wang_sets);
    return tileset;
}

void with_tileset_file(const std::filesystem::path& path, const FileLoader& load,
                       const std::function<void(const TiledNode&)>& use) {
    const std::string bytes = load(path);
    std::string unused;
    const Source source = decoded({.path = path, .text = bytes}, unused);
    use((looks_like_tiled_xml(bytes) ? tiled_xml() : tiled_json()).parse(source));
}

Tileset read_tileset_file(const std::filesystem::path& path, const FileLoader& load) {
    Tileset tileset;
    with_tileset_file(path, load, [&](const TiledNode& node) {
        if (node.find("orientation") != nullptr) {
            throw Error(node.source->place(node.text),
                        "this is a Tiled map; give the file of its tileset");
        }
        tileset = tileset_of_node(node);
    });
    tileset.tiled_file = std::filesystem::absolute(path).lexically_normal();
    return tileset;
}

JsonFields wang_set_fields(std::span<const WangSet> sets) {
    std::string text;
    tiled_json().write(
        {.children = wang_set_nodes(sets)}, [&](std::string_view part) { text += part; }, 0);
    // Without any attribute, the writer begins with a comma.
    text.erase(1, text[1] == ',' ? 1 : 0);
    const Source source{.text = text};
    return JsonObject(JsonValue::parse(source)).fields_except({});
}

}  // namespace glyphmap
