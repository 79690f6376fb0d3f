#include "glyphmap/formats/sprite_sheet.hpp"

#include "formats/tiled/tilesets/tileset_file.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/encoding.hpp"
#include "glyphmap/formats/json/json_value.hpp"
#include "glyphmap/formats/terrain_layouts.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/level/terrains.hpp"

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

ListedTile atlas_frame(const JsonObject& object, std::string name, std::size_t id) {
    if (object.boolean_or("rotated", false)) {
        throw Error(object.value().place(),
                    "the frame {} is rotated; pack the sheet again without rotation", name);
    }
    const JsonObject frame(object.required("frame"));
    const auto pixels = [&](std::string_view key, int least) {
        return frame.required(key).integer(least, max_picture_side);
    };
    ListedTile tile{.id = static_cast<int>(id),
                    .name = std::move(name),
                    .area = {pixels("x", 0), pixels("y", 0), pixels("w", 1), pixels("h", 1)}};
    const auto place = object.find("spriteSourceSize");
    const auto whole = object.find("sourceSize");
    if (place && whole) {
        const auto member = [](const JsonValue& of, std::string_view key, int least) {
            return JsonObject(of).required(key).integer(least, max_picture_side);
        };
        const Rect untrimmed{member(*place, "x", -max_picture_side),
                             member(*place, "y", -max_picture_side), member(*whole, "w", 1),
                             member(*whole, "h", 1)};
        tile.untrimmed = untrimmed == Rect::at({}, tile.area.size()) ? Rect{} : untrimmed;
    }
    return tile;
}

/// `frames` is an object by name, or a list whose items have a `filename`.
Tileset read_atlas(const fs::path& path, const std::string& bytes) {
    std::string unused;
    const Source source = decoded({.path = path, .text = bytes}, unused);
    const JsonObject top(JsonValue::parse(source));
    const JsonValue frames = top.required("frames");
    const auto meta = top.find("meta");
    const std::string beside = fs::path(path.filename()).replace_extension(".png");
    Tileset tileset{
        .sheet = {source.neighbour(meta ? JsonObject(*meta).string_or("image", beside) : beside)}};
    if (frames.is_array()) {
        for (const JsonValue item : frames) {
            const JsonObject object(item);
            tileset.listed.push_back(
                atlas_frame(object, object.string_or("filename", ""), tileset.listed.size()));
        }
    } else {
        const JsonObject by_name(frames);
        for (const auto& member : by_name.members()) {
            tileset.listed.push_back(
                atlas_frame(JsonObject(member.value), member.name, tileset.listed.size()));
        }
    }
    if (tileset.listed.empty()) {
        throw Error(frames.place(), "the atlas has no frames");
    }
    // The commonest size is that of a cell.
    const auto frequency = [&](const ListedTile& tile) {
        return std::ranges::count(tileset.listed, tile.size(), &ListedTile::size);
    };
    tileset.tile_size =
        std::ranges::max(
            std::span(tileset.listed).first(std::min<std::size_t>(tileset.listed.size(), 64)), {},
            frequency)
            .size();
    return tileset;
}

std::optional<Tileset> atlas_beside(fs::path png, const FileLoader& load) {
    const fs::path picture = fs::absolute(png).lexically_normal();
    try {
        Tileset tileset =
            read_atlas(png.replace_extension(".json"), load(png.replace_extension(".json")));
        return tileset.sheet.path == picture ? std::optional(tileset) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;  // It may well be a level of the same name.
    }
}

/// None for a plain sheet.
std::optional<Tileset> described_tileset(const fs::path& path, const SheetOptions& sheet,
                                         const FileLoader& load) {
    const std::string extension = extension_of(path);
    if (!has_word(".json .tsx .tsj .xml .tmx .tmj", extension)) {
        return sheet == SheetOptions{} ? atlas_beside(path, load) : std::nullopt;
    }
    const std::string bytes = load(path);
    if (extension == ".json" && !looks_like_tiled_json(bytes)) {
        return read_atlas(path, bytes);
    }
    Tileset tileset = read_tileset_file(path, [&](const fs::path&) { return std::string(bytes); });
    if (sheet.tile_size.value_or(tileset.tile_size) != tileset.tile_size || sheet.margin ||
        sheet.spacing || sheet.terrains) {
        throw Error(Place{path},
                    "a Tiled tileset states its own sizes and terrains; leave those flags out");
    }
    return tileset;
}

}  // namespace

Tileset load_tileset(const fs::path& path, const SheetOptions& sheet, const FileLoader& load) {
    Tileset tileset = described_tileset(path, sheet, load)
                          .value_or(Tileset{.sheet = {fs::absolute(path).lexically_normal()},
                                            .margin = sheet.margin.value_or(0),
                                            .spacing = sheet.spacing.value_or(0)});
    tileset.tile_size = sheet.tile_size.value_or(tileset.tile_size);
    if (const auto failures = load_pictures(tileset, load); !failures.empty()) {
        throw Error(failures[0]);
    }
    if (!tileset.sheet.is_given() && tileset.listed.empty()) {
        throw Error(Place{path}, "this tileset has no picture");
    }
    if (tile_count(tileset) == 0) {
        throw Error(Place{path},
                    "the picture is {}, too small for a tile of {}; give the right --tile-size",
                    to_string(tileset.sheet.pixels->size), to_string(tileset.tile_size));
    }
    if (sheet.terrains) {
        if (!tileset.listed.empty()) {
            throw Error(Place{path}, "--terrain is for a PNG that is cut into a grid");
        }
        tileset.wang_sets =
            declared_wang_sets(*sheet.terrains, tileset, sheet.tile_size.has_value());
        measure_terrains(tileset);
    }
    return tileset;
}

Legend with_tiles_from(const Level& level, std::span<const Tileset> tilesets,
                       bool stored_as_tiles) {
    Legend legend = level.legend;
    const Tileset& added = tilesets.back();
    const bool is_described = !added.tiled_file.empty() || !added.wang_sets.empty();
    const bool in_order = added.listed.empty() && !is_described &&
                          std::ranges::none_of(legend.entries(), [](const LegendEntry& entry) {
                              return entry.tile || !entry.terrain.empty();
                          });
    // The numbers of a tileset that has gone would be those of arbitrary tiles.
    const bool are_numbers_stale = is_described && !stored_as_tiles && !level.tilesets.empty() &&
                                   level.tilesets[0].sheet != tilesets[0].sheet;
    for (std::size_t position = 0; position < legend.size(); ++position) {
        const LegendEntry old = legend.entries()[position];
        LegendEntry entry = old;
        if (are_numbers_stale || !is_described) {
            entry.tile.reset();
        }
        if (!level.tilesets.empty() && !find_terrain(tilesets, entry.terrain) &&
            find_terrain(level.tilesets, entry.terrain)) {
            entry.terrain.clear();
        }
        entry = with_named_tile(std::move(entry), tilesets);
        if (stored_as_tiles) {
            entry.terrain.clear();
        }
        if (!entry.tile && !are_numbers_stale && (entry.terrain.empty() || old.tile)) {
            entry.tile = in_order && std::cmp_less(position, tile_count(tilesets))
                             ? static_cast<int>(position)
                             : old.tile;
            entry.terrain = entry.tile ? old.terrain : entry.terrain;
        }
        // One that nothing has taken the place of stays, so that exports and check report it.
        if (is_described && !stored_as_tiles && !entry.tile && entry.terrain.empty()) {
            entry.terrain = old.terrain;
        }
        legend.put(is_described ? with_tile_properties(entry, {}, tilesets) : entry);
    }
    return legend;
}

}  // namespace glyphmap
