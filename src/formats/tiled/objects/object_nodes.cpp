#include "formats/tiled/objects/object_nodes.hpp"

#include "formats/tiled/objects/object_properties.hpp"
#include "formats/tiled/tilesets/tiled_tilesets.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/json/json_entities.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

TiledAttribute pixels(std::string name, double value) {
    return {std::move(name), decimal(value), TiledAttribute::Type::number};
}

/// Its first point is its position.
TiledNode outline_node(const Entity& entity, const ObjectGrid& grid, double rotation) {
    const PixelOffset first = grid.pixels_at(entity.spots[0]);
    std::vector<std::string> points;
    for (const Spot& spot : entity.spots) {
        const PixelOffset at = grid.pixels_at(spot);
        const PixelOffset way = rotated({at.x - first.x, at.y - first.y}, -rotation);
        points.push_back(fmt::format("{},{}", decimal(way.x), decimal(way.y)));
    }
    return {entity.shape == Entity::Shape::polygon ? "polygon" : "polyline",
            {{"points", joined(points, " ")}}};
}

/// The words are the entity's property `text`, unless the object had a property of that name too.
TiledNode take_text_node(Entity& entity, const JsonFields& style) {
    TiledNode node{"text"};
    for (const auto& [name, json] : style) {
        const Source source{.text = json};
        const Property value = property_from_json(name, JsonValue::unchecked(source));
        if (!has_word("text fontfamily pixelsize wrap color bold italic underline strikeout "
                      "kerning halign valign",
                      name)) {
            continue;
        }
        node.attributes.push_back(value.type == Property::Type::boolean
                                      ? TiledAttribute::boolean(name, value.value == "true")
                                      : TiledAttribute{name, value.value,
                                                       value.type == Property::Type::number
                                                           ? TiledAttribute::Type::number
                                                           : TiledAttribute::Type::text});
    }
    if (node.find("text") == nullptr) {
        const Property* words = entity.find("text");
        node.attributes.push_back({"text", words != nullptr ? words->value : ""});
        std::erase_if(entity.properties, [](const Property& each) { return each.name == "text"; });
    }
    return node;
}

}  // namespace

TiledNode full_object_node(const Entity& in_cells, const ObjectGrid& grid,
                           const TiledSyntax& syntax) {
    const Entity entity = with_points_of_cells(in_cells);
    const TiledExtras extras = TiledExtras::of(entity);
    PixelOffset position = grid.pixels_at(entity.spots[0]);
    PixelOffset size;
    if (entity.has_corners()) {
        size = extras.size != PixelOffset{}
                   ? PixelOffset{extras.size.x * grid.pitch.x, extras.size.y * grid.pitch.y}
                   : grid.size_of(entity);
        const PixelOffset corner = extras.bounds(size, grid).first;
        position = {position.x - corner.x, position.y - corner.y};
    }
    TiledNode node{"object",
                   {TiledAttribute::number("id", entity.id),
                    {"name", entity.name},
                    {"type", entity.kind == "object" ? "" : entity.kind}}};
    if (extras.gid != 0) {
        node.attributes.push_back(TiledAttribute::number("gid", extras.gid + grid.first_gid - 1));
    }
    node.attributes.insert(
        node.attributes.end(),
        {pixels("x", position.x), pixels("y", position.y), pixels("width", size.x),
         pixels("height", size.y), pixels("rotation", extras.rotation),
         TiledAttribute::boolean("visible", !extras.is_hidden)});
    Entity rest = entity;
    if (entity.has_points()) {
        node.children.push_back(outline_node(entity, grid, extras.rotation));
    } else if (entity.shape != Entity::Shape::box) {
        node.children.push_back({entity.shape == Entity::Shape::point ? "point" : "ellipse"});
    } else if (extras.text_style && entity.find("text") != nullptr) {
        node.children.push_back(take_text_node(rest, *extras.text_style));
    }
    std::ranges::move(object_properties(rest, syntax), std::back_inserter(node.children));
    return node;
}

TiledNode object_node(const Entity& entity, const ObjectGrid& grid, const TiledSyntax& syntax) {
    // What has lost its tile is a plain box, which hangs from its top left.
    Entity plain = entity;
    if (TiledExtras extras = TiledExtras::of(entity);
        extras.gid == 0 && extras.anchor != PixelOffset{}) {
        extras.anchor = {};
        plain.unknown_fields.clear();
        extras.store_in(plain);
    }
    TiledNode node = full_object_node(plain, grid, syntax);
    std::erase_if(node.attributes, [&](const TiledAttribute& each) {
        return !syntax.is_json && has_word("name= type= width=0 height=0 rotation=0 visible=1",
                                           each.name + "=" + each.value);
    });
    return node;
}

std::string object_layer_name(const Entity& entity) {
    const std::string own = TiledExtras::of(entity).layer;
    return own.empty() ? "entities" : own;
}

std::vector<TiledNode> object_layer_nodes(std::span<const Entity> entities, int first_id,
                                          const ObjectGrid& grid, const TiledSyntax& syntax) {
    std::vector<TiledNode> layers;
    for (const Entity& entity : entities) {
        const std::string name = object_layer_name(entity);
        auto layer = std::ranges::find(layers, name,
                                       [](const TiledNode& each) { return each.value_or("name"); });
        if (layer == layers.end()) {
            layer = layers.insert(
                layer, {"objectgroup", {TiledAttribute::number("id", first_id++), {"name", name}}});
        }
        layer->children.push_back(object_node(entity, grid, syntax));
    }
    return layers;
}

Entities entities_for_new_map(const Level& level) {
    const bool keeps_tiles =
        !level.tilesets.empty() && std::ranges::all_of(level.tilesets, can_refer_to);
    std::vector<Entity> entities;
    int next_id = level.entities.next_id();
    for (const Entity& own : level.entities) {
        Entity& entity = entities.emplace_back(moved(own, Point{} - level.extent().top_left()));
        entity.id = entity.id != 0 ? entity.id : next_id++;
        TiledExtras extras = TiledExtras::of(entity);
        auto tile = static_cast<int>(extras.gid & gid_number_bits) - 1;
        const auto tileset = std::ranges::find_if(
            level.tilesets, [&](const Tileset& each) { return (tile -= tile_count(each)) < 0; });
        // A tileset that is written into the map does not say how its tiles are aligned.
        if (!keeps_tiles || extras.gid == 0) {
            extras.gid = 0;
            extras.anchor = {};
        } else if (tileset == level.tilesets.end() || tileset->tiled_file.empty()) {
            extras.anchor = {0, 1};
        }
        entity.unknown_fields.clear();
        extras.store_in(entity);
    }
    return Entities(std::move(entities));
}

}  // namespace glyphmap
