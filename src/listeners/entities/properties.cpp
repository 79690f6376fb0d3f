#include "listeners/entities/properties.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/formats/json/json_value.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/entities/carrying.hpp"
#include "listeners/entities/choice.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

using Type = Property::Type;

std::string_view name_of(Type type) {
    return Property::type_names.at(static_cast<std::size_t>(type));
}

std::optional<std::string> as_data(const std::string& text) {
    try {
        const Source source{.text = text};
        const JsonValue value = JsonValue::parse(source);
        return value.is_array() || value.is_object() ? std::optional(value.compact())
                                                     : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// The text as a value of a type is stored; none if it is no such value.
std::optional<std::string> spelt_as(Type type, const std::string& text) {
    switch (type) {
        case Type::number:
            return is_json_number(text) && parse_real(text) ? std::optional(text) : std::nullopt;
        case Type::boolean:
            return text == "true" || text == "false" ? std::optional(text) : std::nullopt;
        case Type::color:
            return parse_tint(text) ? std::optional(to_string(*parse_tint(text))) : std::nullopt;
        case Type::data: return as_data(text);
        default: return text;
    }
}

/// A property keeps its type if the value fits that. The games' own files have lists, and no
/// colours or links.
Type type_for(const std::string& text, const Property* old, const Map& map) {
    if (old != nullptr && spelt_as(old->type, text)) {
        return old->type;
    }
    for (const Type type : {Type::boolean, Type::number, map.host ? Type::data : Type::color}) {
        if (spelt_as(type, text) && (type != Type::color || text.starts_with('#'))) {
            return type;
        }
    }
    return !map.host && !contains(text, " ") && looks_like_map_link(text) ? Type::map : Type::text;
}

/// The id of the entity that a link is to lead to. One that has none is given one.
std::string linked_id(const GameData& data, const std::string& name, Entity& linking,
                      Delta& delta) {
    if (data.map().host) {
        throw Error("this game's files have no place for a link between entities");
    }
    if (name.empty()) {
        return "0";
    }
    const std::size_t position = entity_named(data.level().entities, name);
    const Entity& before = data.level().entities[position];
    Entity target = before;
    target.id = before.id != 0 ? before.id : NewIds(data.map()).take();
    if (before.identity == linking.identity) {
        linking.id = target.id;
    } else if (target != before) {
        delta.emplace_back(EntityChange{position, before, target});
    }
    return std::to_string(target.id);
}

Message setting(const GameData& data, const std::string& name, const std::string& text,
                std::optional<Type> wanted) {
    const std::size_t position = require_entity(data);
    const Entity& before = data.level().entities[position];
    const Property* old = before.find(name);
    const Type type = wanted ? *wanted : type_for(text, old, data.map());
    const std::optional<std::string> value = spelt_as(type, text);
    if (trimmed(name).empty() || !value) {
        throw value ? Error("a property needs a name")
                    : Error("{} is not a value of the type {}", text, name_of(type));
    }
    Entity entity = before;
    Delta delta;
    Property property{name, type,
                      type == Type::entity ? linked_id(data, text, entity, delta) : *value};
    if (old != nullptr) {
        property.is_inherited = old->is_inherited;
        property.type_in_engine = old->type == type ? old->type_in_engine : "";
        // A fraction is what tells an engine's float from its int.
        const bool stays_float = !wanted && !data.map().host && type == Type::number &&
                                 old->type == type && contains(old->value, ".");
        property.value += stays_float && parse_number(text) ? ".0" : "";
    }
    put_property(entity, std::move(property));
    Message message = replacing(data, position, std::move(entity));
    append(message.delta, std::move(delta));
    const bool is_retyped = !wanted && old != nullptr && old->type != type;
    message.notice =
        report(fmt::format("{}: {} is {} ({})", label_of(before), name, text, name_of(type)),
               is_retyped ? std::vector{fmt::format("its type was {}", name_of(old->type))}
                          : std::vector<std::string>());
    return message;
}

Message unsetting(const GameData& data, const std::string& name) {
    const std::size_t position = require_entity(data);
    Entity entity = data.level().entities[position];
    const Property* old = entity.find(name);
    if (old == nullptr) {
        throw Error("{} has no property {} to remove; to add it, give a value", label_of(entity),
                    name);
    }
    if (old->is_inherited) {
        throw Error("{} has {} from its template, so it can be changed and not removed",
                    label_of(entity), name);
    }
    const Notice notice = information("{}: removed {}", label_of(entity), name);
    std::erase_if(entity.properties, [&](const Property& each) { return each.name == name; });
    Message message = replacing(data, position, std::move(entity));
    message.notice = notice;
    return message;
}

Message set_entity_property(const GameData& data, const Invocation& call) {
    return call.has(1) ? setting(data, call.arguments[0], call.arguments[1], std::nullopt)
                       : unsetting(data, call.arguments[0]);
}

Message set_typed_property(const GameData& data, const Invocation& call) {
    return setting(data, call.arguments[1], call.argument_or(2, ""),
                   enum_named<Type>(Property::type_names, call.arguments[0]));
}

constexpr std::array property_table{
    Command{"entity-set", "PROPERTY [VALUE...]",
            "Give the chosen entity a property, or without a value remove it", set_entity_property},
    Command{"entity-set-as", "text|number|boolean|color|file|entity|map|data PROPERTY [VALUE...]",
            "The same with a type of your choice; an entity is given by its name or number",
            set_typed_property},
};

}  // namespace

std::string value_in_words(const Property& property, const Entities& entities) {
    if (property.type != Type::entity) {
        return property.value;
    }
    const auto target = link_target(property, entities);
    return target ? "→ " + label_of(entities[*target])
                  : (property.value == "0" ? "none" : "→ nowhere");
}

std::string value_as_typed(const Property& property, const Entities& entities) {
    if (property.type != Type::entity) {
        return property.value;
    }
    const auto target = link_target(property, entities);
    if (!target) {
        return "";
    }
    const std::string& name = entities[*target].name;
    return !name.empty() && std::ranges::count(entities, name, &Entity::name) == 1
               ? name
               : std::to_string(*target + 1);
}

std::span<const Command> entity_property_commands() {
    return property_table;
}

}  // namespace glyphmap
