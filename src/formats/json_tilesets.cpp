#include "glyphmap/formats/json_tilesets.hpp"

#include "glyphmap/formats/json_text.hpp"
#include "glyphmap/level/limits.hpp"

namespace glyphmap {

std::vector<Tileset> read_json_tilesets(const JsonValue& list) {
    std::vector<Tileset> tilesets;
    for (const JsonValue item : list) {
        const JsonObject object(item);
        tilesets.push_back({.image = list.source().neighbour(object.required("image").string()),
                            .tile_size = {object.integer_or("tileWidth", 1, max_picture_side, 16),
                                          object.integer_or("tileHeight", 1, max_picture_side, 16)},
                            .margin = object.integer_or("margin", 0, max_picture_side, 0),
                            .spacing = object.integer_or("spacing", 0, max_picture_side, 0),
                            .unknown_fields = object.fields_except(
                                {"image", "tileWidth", "tileHeight", "margin", "spacing"})});
    }
    return tilesets;
}

std::string json_tilesets(const std::vector<Tileset>& tilesets, const Target& target) {
    std::vector<std::string> items;
    for (const Tileset& tileset : tilesets) {
        JsonFields fields{{"image", json_string(target.reference_to(tileset.image))},
                          {"tileWidth", std::to_string(tileset.tile_size.width)},
                          {"tileHeight", std::to_string(tileset.tile_size.height)},
                          {"margin", std::to_string(tileset.margin)},
                          {"spacing", std::to_string(tileset.spacing)}};
        fields.insert(fields.end(), tileset.unknown_fields.begin(), tileset.unknown_fields.end());
        items.push_back(json_line(fields));
    }
    return json_list(items);
}

}  // namespace glyphmap
