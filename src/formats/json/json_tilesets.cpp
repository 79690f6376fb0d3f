#include "formats/json/json_tilesets.hpp"

#include "formats/tiled/tilesets/tileset_file.hpp"
#include "formats/tiled/tilesets/wang_sets.hpp"
#include "glyphmap/base/base64.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/json/json_legend.hpp"
#include "glyphmap/level/limits.hpp"

namespace glyphmap {

namespace {

std::filesystem::path path_member(const JsonObject& object, std::string_view name) {
    const std::string path = object.string_or(name, "");
    return path.empty() ? std::filesystem::path() : object.value().source().neighbour(path);
}

Picture picture_members(const JsonObject& object) {
    Picture picture{path_member(object, "image")};
    if (const auto data = object.find("imageData");
        data && data->is_string() && picture.path.empty()) {
        picture.embedded = from_base64(data->string()).value_or("");
    }
    return picture;
}

/// None if it is not a list of so many whole numbers, as another program's field of that name may
/// be.
std::optional<std::vector<int>> pixel_list(const JsonObject& object, std::string_view name,
                                           std::size_t count) {
    const auto list = object.find(name);
    if (!list || !list->is_array()) {
        return std::nullopt;
    }
    std::vector<int> numbers;
    for (const JsonValue item : *list) {
        const auto number = parse_number(item.text());
        if (!number || *number < -max_picture_side || *number > max_picture_side) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers.size() == count ? std::optional(numbers) : std::nullopt;
}

int pixels_member(const JsonObject& object, std::string_view name, int least, int otherwise) {
    return object.integer_or(name, least, max_picture_side, otherwise);
}

Tileset read_json_tileset(const JsonObject& object) {
    Tileset tileset{.sheet = picture_members(object),
                    .tile_size = {pixels_member(object, "tileWidth", 1, 16),
                                  pixels_member(object, "tileHeight", 1, 16)},
                    .margin = pixels_member(object, "margin", 0, 0),
                    .spacing = pixels_member(object, "spacing", 0, 0),
                    .tiled_file = path_member(object, "source"),
                    .unknown_fields = object.fields_except({"image", "tileWidth", "tileHeight",
                                                            "margin", "spacing", "transparent",
                                                            "tileCount", "source", "tiles"})};
    const auto take_field = [&](std::string_view name) {
        std::erase_if(tileset.unknown_fields,
                      [&](const auto& field) { return field.first == name; });
    };
    if (!tileset.sheet.embedded.empty()) {
        take_field("imageData");
    }
    if (const auto offset = pixel_list(object, "tileOffset", 2)) {
        tileset.offset = {(*offset)[0], (*offset)[1]};
        take_field("tileOffset");
    }
    if (object.find("wangsets")) {
        tileset.wang_sets = read_wang_sets(json_node(object.value(), "tileset"));
        take_field("wangsets");
        take_field("transformations");
    }
    if (const auto transparent = object.find("transparent")) {
        tileset.transparent = read_json_color(*transparent);
    }
    if (const auto count = object.find("tileCount")) {
        tileset.stated_count = count->integer(0, max_tile);
    }
    if (const auto tiles = object.find("tiles")) {
        for (const JsonValue item : *tiles) {
            const JsonObject tile(item);
            tileset.listed.push_back(
                {tile.required("id").integer(0, max_tile),
                 tile.string_or("name", ""),
                 picture_members(tile),
                 {pixels_member(tile, "x", 0, 0), pixels_member(tile, "y", 0, 0),
                  pixels_member(tile, "width", 0, 0), pixels_member(tile, "height", 0, 0)}});
            if (const auto box = pixel_list(tile, "untrimmed", 4);
                box && std::min((*box)[2], (*box)[3]) > 0) {
                tileset.listed.back().untrimmed = {(*box)[0], (*box)[1], (*box)[2], (*box)[3]};
            }
        }
    }
    return tileset;
}

/// Tiled's file has the last word, since a Tiled map that is exported goes by that.
Tileset as_its_file_says(Tileset stored, const JsonValue& item) {
    const Source& source = item.source();
    try {
        Tileset tileset =
            stored.tiled_file.empty() ? stored : read_tileset_file(stored.tiled_file, source.load);
        tileset.stated_count = stored.stated_count;
        tileset.unknown_fields = stored.unknown_fields;
        return tileset;
    } catch (const Error& error) {
        source.warn({item.place(),
                     fmt::format("going on without the terrains and properties in {}: {}",
                                 stored.tiled_file.filename().string(), error.diagnostic().text)});
        return stored;
    }
}

void add_path_member(JsonFields& fields, const std::string& name, const std::filesystem::path& path,
                     const Target& target) {
    if (!path.empty()) {
        fields.emplace_back(name, json_string(target.reference_to(path)));
    }
}

void add_picture_members(JsonFields& fields, const Picture& picture, const Target& target) {
    add_path_member(fields, "image", picture.path, target);
    if (!picture.embedded.empty()) {
        fields.emplace_back("imageData", json_string(to_base64(picture.embedded)));
    }
}

std::string json_listed_tile(const ListedTile& tile, const Target& target) {
    JsonFields fields{{"id", std::to_string(tile.id)}};
    if (!tile.name.empty()) {
        fields.emplace_back("name", json_string(tile.name));
    }
    add_picture_members(fields, tile.picture, target);
    if (tile.area != Rect{}) {
        fields.insert(fields.end(), {{"x", std::to_string(tile.area.x)},
                                     {"y", std::to_string(tile.area.y)},
                                     {"width", std::to_string(tile.area.width)},
                                     {"height", std::to_string(tile.area.height)}});
    }
    if (const auto [x, y, width, height] = tile.untrimmed; width > 0) {
        fields.emplace_back("untrimmed", fmt::format("[{}, {}, {}, {}]", x, y, width, height));
    }
    return json_line(fields);
}

std::string json_tileset(const Tileset& tileset, const Target& target) {
    JsonFields fields;
    add_picture_members(fields, tileset.sheet, target);
    fields.insert(fields.end(), {{"tileWidth", std::to_string(tileset.tile_size.width)},
                                 {"tileHeight", std::to_string(tileset.tile_size.height)},
                                 {"margin", std::to_string(tileset.margin)},
                                 {"spacing", std::to_string(tileset.spacing)}});
    if (tileset.transparent) {
        fields.emplace_back("transparent", json_string(to_string(*tileset.transparent)));
    }
    if (tileset.offset != Point{}) {
        fields.emplace_back("tileOffset",
                            fmt::format("[{}, {}]", tileset.offset.x, tileset.offset.y));
    }
    if (tileset.stated_count) {
        fields.emplace_back("tileCount", std::to_string(*tileset.stated_count));
    }
    add_path_member(fields, "source", tileset.tiled_file, target);
    fields.insert(fields.end(), tileset.unknown_fields.begin(), tileset.unknown_fields.end());
    if (tileset.tiled_file.empty()) {
        std::ranges::move(wang_set_fields(tileset.wang_sets), std::back_inserter(fields));
    }
    if (tileset.listed.empty()) {
        return json_line(fields);
    }
    std::vector<std::string> tiles(tileset.listed.size());
    std::ranges::transform(tileset.listed, tiles.begin(),
                           [&](const ListedTile& tile) { return json_listed_tile(tile, target); });
    fields.emplace_back("tiles", json_list(tiles));
    return json_block(fields);
}

}  // namespace

std::vector<Tileset> read_json_tilesets(const JsonValue& list) {
    std::vector<Tileset> tilesets;
    for (const JsonValue item : list) {
        tilesets.push_back(as_its_file_says(read_json_tileset(JsonObject(item)), item));
        list.source().load_pictures_of(tilesets.back());
    }
    return tilesets;
}

std::string json_tilesets(const std::vector<Tileset>& tilesets, const Target& target) {
    std::vector<std::string> items(tilesets.size());
    std::ranges::transform(tilesets, items.begin(),
                           [&](const Tileset& tileset) { return json_tileset(tileset, target); });
    return json_list(items);
}

}  // namespace glyphmap
