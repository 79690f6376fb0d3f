#include "formats/tiled/objects/object_properties.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json_entities.hpp"
#include "glyphmap/formats/json/json_text.hpp"

namespace glyphmap {
namespace {

constexpr std::string_view glyph_property = "glyphmap-char";
constexpr std::string_view color_property = "glyphmap-color";

Property property_of(const TiledNode& node);

/// JSON has the members of a class as an object, and XML as properties of the property.
std::string members_of_class(const TiledNode& node) {
    if (const auto value = node.all("value"); !value.empty()) {
        return JsonValue(*node.source, value[0]->text).compact();
    }
    JsonFields members;
    for (const TiledNode* member : node.all("property")) {
        members.emplace_back(member->value_or("name"), json_value_of(property_of(*member)));
    }
    const std::string json = json_line(members);
    const Source source{.text = json};
    return JsonValue::unchecked(source).compact();
}

Property property_of(const TiledNode& node) {
    using enum Property::Type;
    const std::string type = node.value_or("type");
    Property property{node.value_or("name"), text, node.value_or("value"),
                      node.value_or("propertytype")};
    if (type == "bool") {
        property.type = boolean;
        property.value = json_boolean(node.is_set("value", false));
    } else if (has_word("int float", type) && is_json_number(property.value)) {
        property.type = number;
        // A fraction is what tells a float from an int.
        property.value += type == "float" && parse_number(property.value) ? ".0" : "";
    } else if (type == "color") {
        const auto tint = parse_tint(property.value);
        property.type = color;
        property.value = tint ? to_string(*tint) : property.value;
    } else if (type == "file") {
        property.type = looks_like_map_link(property.value) ? map : file;
    } else if (type == "object") {
        property.type = entity;
    } else if (type == "class" || !node.all("value").empty()) {
        property.type = data;
        property.value = members_of_class(node);
    }
    return property;
}

TiledNode node_of(const Property& property, const TiledSyntax& syntax, bool is_member = false) {
    using enum Property::Type;
    const bool is_class = property.type == data && property.value.starts_with('{') &&
                          (is_member || !property.type_in_engine.empty());
    TiledAttribute value{"value", property.value};
    std::string type = is_class ? "class" : "string";
    if (property.type == boolean) {
        type = "bool";
    } else if (property.type == number) {
        type = parse_number(property.value) ? "int" : "float";
    } else if (property.type == entity && is_json_number(property.value)) {
        type = "object";
    } else if (property.type == file || property.type == map) {
        type = "file";
    } else if (property.type == color) {
        type = "color";
        value.value.insert(std::min<std::size_t>(value.value.size(), 1),
                           value.value.size() == 7 ? "ff" : "");
    }
    // These are spelt without quotes in JSON, as a number is.
    value.type =
        has_word("bool int float object class", type) ? TiledAttribute::Type::number : value.type;

    TiledNode node{"property", {{"name", property.name}}};
    if (type != "string" || syntax.is_json) {
        node.attributes.push_back({"type", type});
    }
    if (!property.type_in_engine.empty()) {
        node.attributes.push_back({"propertytype", property.type_in_engine});
    }
    if (!is_class || syntax.is_json) {
        node.attributes.push_back(std::move(value));
        return node;
    }
    const Source source{.text = property.value};
    const JsonObject members(JsonValue::parse(source));
    for (const JsonObject::Member& member : members.members()) {
        node.children.push_back(
            node_of(property_from_json(member.name, member.value), syntax, true));
    }
    return node;
}

}  // namespace

void read_object_properties(const TiledNode& object, Entity& entity) {
    for (const TiledNode* node : object.all("property")) {
        Property property = property_of(*node);
        const auto glyph =
            property.name == glyph_property ? parse_glyph(property.value) : std::nullopt;
        if (glyph && is_glyph(*glyph)) {
            entity.look.glyph = *glyph;
        } else if (property.name == color_property && parse_color(property.value)) {
            entity.look.foreground = parse_color(property.value);
        } else {
            const Property* earlier = entity.find(property.name);
            property.is_inherited = earlier != nullptr && earlier->is_inherited;
            put_property(entity, std::move(property));
        }
    }
}

std::vector<TiledNode> object_properties(const Entity& entity, const TiledSyntax& syntax) {
    std::vector<Property> all = entity.properties;
    if (entity.look.glyph != U' ') {
        all.push_back(
            {std::string(glyph_property), Property::Type::text, glyph_label(entity.look.glyph)});
    }
    if (entity.look.foreground) {
        all.push_back({std::string(color_property), Property::Type::color,
                       to_string(*entity.look.foreground)});
    }
    std::vector<TiledNode> nodes;
    nodes.reserve(all.size());
    for (const Property& property : all) {
        nodes.push_back(node_of(property, syntax));
    }
    return nodes;
}

}  // namespace glyphmap
