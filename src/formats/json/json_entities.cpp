#include "glyphmap/formats/json/json_entities.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json_legend.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>
#include <cmath>

namespace glyphmap {
namespace {

/// Whether the value in JSON does not tell the type.
bool needs_stating(Property::Type type) {
    using enum Property::Type;
    return type != text && type != number && type != boolean && type != data;
}

int coordinate_in(const JsonValue& value) {
    return value.integer(-max_coordinate, max_coordinate);
}

Nudge nudge_in(const JsonValue& pair) {
    const auto part = [](const JsonValue& value) {
        const auto number = parse_real(value.text());
        if (!number || std::abs(*number) > max_side) {
            throw value.expected("a part of a cell, such as 0.25");
        }
        return *number;
    };
    const auto parts = pair.tuple(2, "[x, y]");
    return {part(parts[0]), part(parts[1])};
}

void read_place(const JsonObject& object, Entity& entity) {
    const auto points = object.find("points");
    const auto shape = enum_named<Entity::Shape>(
        Entity::shape_names, object.string_or("shape", points ? "path" : "box"));
    if (!shape) {
        throw object.required("shape").expected("box, point, ellipse, path or polygon");
    }
    entity.shape = *shape;
    entity.spots.clear();
    if (entity.has_points()) {
        for (const JsonValue point : object.required("points")) {
            const auto parts = point.tuple(2, "[x, y]");
            entity.spots.push_back({{coordinate_in(parts[0]), coordinate_in(parts[1])}});
        }
        if (entity.spots.empty()) {
            throw points->expected("at least one point");
        }
    } else {
        const Point corner{coordinate_in(object.required("x")),
                           coordinate_in(object.required("y"))};
        entity.spots = corners_of(
            Rect::at(corner, {object.integer_or("width", 1, max_coordinate - corner.x + 1, 1),
                              object.integer_or("height", 1, max_coordinate - corner.y + 1, 1)}));
        entity.spots.resize(entity.has_corners() ? 2 : 1);
    }
    if (const auto nudges = object.find("offGrid")) {
        auto spot = entity.spots.begin();
        for (const JsonValue& pair :
             nudges->tuple(entity.spots.size(), "an [x, y] for each corner or point")) {
            spot++->nudge = nudge_in(pair);
        }
    }
}

void read_properties(const JsonObject& object, Entity& entity) {
    const auto members_of = [&](std::string_view name) {
        const auto value = object.find(name);
        return value ? JsonObject(*value).members() : std::vector<JsonObject::Member>();
    };
    for (const JsonObject::Member& member : members_of("properties")) {
        put_property(entity, property_from_json(member.name, member.value));
    }
    for (const JsonObject::Member& member : members_of("propertyTypes")) {
        const auto type = enum_named<Property::Type>(Property::type_names, member.value.string());
        if (!type) {
            throw member.value.expected("color, file, entity, map or code");
        }
        const auto property = std::ranges::find(entity.properties, member.name, &Property::name);
        if (property != entity.properties.end() && needs_stating(*type)) {
            property->type = *type;
        }
    }
    for (const JsonObject::Member& member : members_of("propertyClasses")) {
        const auto property = std::ranges::find(entity.properties, member.name, &Property::name);
        if (property != entity.properties.end()) {
            property->type_in_engine = member.value.string();
        }
    }
}

Entity read_entity(const JsonObject& object) {
    Entity entity{.kind = object.required("kind").string(),
                  .name = object.string_or("name", ""),
                  .id = object.integer_or("id", 0, INT32_MAX, 0),
                  .keeps_size = object.boolean_or("keepsSize", false)};
    read_place(object, entity);
    read_properties(object, entity);
    if (const auto glyph = object.find("ch")) {
        entity.look.glyph = read_json_glyph(*glyph);
    }
    if (const auto color = object.find("color")) {
        entity.look.foreground = read_json_color(*color);
    }
    entity.unknown_fields = object.fields_except(
        {"id", "kind", "name", "shape", "x", "y", "width", "height", "points", "offGrid",
         "keepsSize", "ch", "color", "properties", "propertyTypes", "propertyClasses"});
    return entity;
}

template <typename Part>
std::string pairs_of(const Entity& entity, Part Spot::*part) {
    std::vector<std::string> pairs;
    pairs.reserve(entity.spots.size());
    for (const Spot& spot : entity.spots) {
        pairs.push_back(fmt::format("[{}, {}]", (spot.*part).x, (spot.*part).y));
    }
    return fmt::format("[{}]", joined(pairs, ", "));
}

/// An object that is still there keeps the bytes of the members that have not changed.
void update_object(JsonObjectEdit& edit, std::string_view name, const JsonFields& before,
                   const JsonFields& after) {
    if (const auto object = edit.object().find(name); object && !after.empty()) {
        JsonObjectEdit inner{JsonObject(*object)};
        inner.update(before, after);
        edit.splice(name, inner.result());
    }
}

}  // namespace

Property property_from_json(std::string name, const JsonValue& value) {
    using enum Property::Type;
    if (value.is_string()) {
        return {std::move(name), text, value.string()};
    }
    if (value.is_array() || value.is_object() || value.is_null()) {
        return {std::move(name), data, value.compact()};
    }
    return {std::move(name), has_word("true false", value.text()) ? boolean : number,
            std::string(value.text())};
}

std::string json_value_of(const Property& property) {
    const bool is_id = property.type == Property::Type::entity && is_json_number(property.value);
    return !is_id && (property.type == Property::Type::text || needs_stating(property.type))
               ? json_string(property.value)
               : property.value;
}

JsonFields json_properties(const Entity& entity) {
    JsonFields fields;
    for (const Property& property : entity.properties) {
        fields.emplace_back(property.name, json_value_of(property));
    }
    return fields;
}

Entities read_json_entities(const JsonValue& list) {
    if (!list.is_array()) {
        return {};
    }
    std::size_t count = 0;
    bool has_kinds = false;
    for (const JsonValue item : list) {
        has_kinds = has_kinds || (item.is_object() && JsonObject(item).find("kind"));
        ++count;
    }
    if (!has_kinds) {
        return {};
    }
    list.source().at(list.text(), [&] { check_entity_count(count); });
    std::vector<Entity> entities;
    try {
        for (const JsonValue item : list) {
            entities.push_back(read_entity(JsonObject(item)));
        }
    } catch (const Error& error) {
        list.source().warn(
            {error.diagnostic().place,
             error.diagnostic().text + "; the entities are kept as they are, and not shown"});
        return {};
    }
    return Entities(std::move(entities));
}

JsonFields entity_fields(const Entity& entity) {
    JsonFields fields;
    const auto add = [&](bool is_wanted, std::string_view name, std::string json) {
        if (is_wanted) {
            fields.emplace_back(name, std::move(json));
        }
    };
    JsonFields types;
    JsonFields classes;
    for (const Property& property : entity.properties) {
        if (needs_stating(property.type)) {
            types.emplace_back(
                property.name,
                json_string(Property::type_names[static_cast<std::size_t>(property.type)]));
        }
        if (!property.type_in_engine.empty()) {
            classes.emplace_back(property.name, json_string(property.type_in_engine));
        }
    }
    const Rect box = entity.box();
    add(entity.id != 0, "id", std::to_string(entity.id));
    add(true, "kind", json_string(entity.kind));
    add(!entity.name.empty(), "name", json_string(entity.name));
    add(entity.shape != Entity::Shape::box, "shape",
        json_string(Entity::shape_names[static_cast<std::size_t>(entity.shape)]));
    add(!entity.has_points(), "x", std::to_string(box.x));
    add(!entity.has_points(), "y", std::to_string(box.y));
    add(entity.has_corners() && box.area() > 1, "width", std::to_string(box.width));
    add(entity.has_corners() && box.area() > 1, "height", std::to_string(box.height));
    add(entity.has_points(), "points", pairs_of(entity, &Spot::cell));
    add(std::ranges::any_of(entity.spots, [](const Spot& spot) { return spot.nudge != Nudge{}; }),
        "offGrid", pairs_of(entity, &Spot::nudge));
    add(entity.keeps_size, "keepsSize", "true");
    add(entity.look.glyph != U' ', "ch", json_string(to_utf8(entity.look.glyph)));
    add(entity.look.foreground.has_value(), "color",
        json_string(to_string(entity.look.foreground.value_or(Color{}))));
    add(!entity.properties.empty(), "properties", json_line(json_properties(entity)));
    add(!types.empty(), "propertyTypes", json_line(types));
    add(!classes.empty(), "propertyClasses", json_line(classes));
    fields.insert(fields.end(), entity.unknown_fields.begin(), entity.unknown_fields.end());
    return fields;
}

std::string json_entities(const Entities& entities) {
    std::vector<std::string> items;
    items.reserve(entities.size());
    for (const Entity& entity : entities) {
        items.push_back(json_line(entity_fields(entity)));
    }
    return json_list(items);
}

std::string patched_json_entities(const JsonValue& list, const Map& map) {
    const EntityFates fates = entity_fates(map, {});
    std::vector<std::string> items;
    auto item = list.begin();
    for (std::size_t position = 0; position < fates.kept.size(); ++position, ++item) {
        const Entity& before = map.opened.entities[position];
        if (const std::optional<Entity>& after = fates.kept[position]; after == before) {
            items.emplace_back((*item).text());
        } else if (after) {
            JsonObjectEdit edit{JsonObject(*item)};
            edit.update(entity_fields(before), entity_fields(*after));

            update_object(edit, "properties", json_properties(before), json_properties(*after));
            items.push_back(edit.result());
        }
    }
    for (const Entity& entity : fates.added) {
        items.push_back(json_line(entity_fields(entity)));
    }
    return with_items(list, items);
}

JsonFields entity_summary(const Entity& entity) {
    const Rect cover = entity.cover();
    JsonFields fields{{"kind", json_string(entity.kind)},
                      {"name", json_string(entity.name)},
                      {"x", std::to_string(cover.x)},
                      {"y", std::to_string(cover.y)},
                      {"width", std::to_string(cover.width)},
                      {"height", std::to_string(cover.height)},
                      {"properties", json_line(json_properties(entity))}};
    if (entity.id != 0) {
        fields.emplace_back("id", std::to_string(entity.id));
    }
    if (entity.has_points()) {
        fields.emplace_back("points", pairs_of(entity, &Spot::cell));
    }
    return fields;
}

}  // namespace glyphmap
