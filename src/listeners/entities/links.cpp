#include "listeners/entities/links.hpp"

#include "glyphmap/listeners/files/file_commands.hpp"
#include "glyphmap/tools/check/arrival.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/entities/choice.hpp"
#include "listeners/files/maps.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

Message follow_link(const GameData& data, const Invocation& call) {
    const Entities& entities = data.level().entities;
    const Entity& entity = entities[require_entity(data)];
    const auto link = std::ranges::find_if(entity.properties, [&](const Property& each) {
        return call.has(0) ? each.name == call.arguments[0]
                           : (each.type == Property::Type::entity && each.value != "0") ||
                                 &each == map_link_of(entity);
    });
    if (link == entity.properties.end() ||
        (link->type != Property::Type::entity && link->type != Property::Type::map)) {
        throw Error("{} has no link{}; :entity-set-as entity|map PROPERTY VALUE makes one",
                    label_of(entity), call.has(0) ? " named " + call.arguments[0] : "");
    }
    if (link->type == Property::Type::map) {
        return following(data, entity, *link);
    }
    const auto target = link_target(*link, entities);
    if (!target) {
        throw Error("the link {} of {} leads nowhere", link->name, label_of(entity));
    }
    return choosing(data, entities[*target]);
}

constexpr std::array link_table{
    Command{"entity-follow", "[PROPERTY]",
            "Go where the chosen entity's link leads: to another entity, or into another map",
            follow_link},
};

}  // namespace

std::optional<std::size_t> path_of(std::size_t position, const Entities& entities) {
    const Entity& entity = entities[position];
    if (entity.has_points() || entity.kind == patrol_word) {
        return position;
    }
    for (const Property& link : entity.properties) {
        if (const auto target = link_target(link, entities);
            target && entities[*target].shape == Entity::Shape::path) {
            return target;
        }
    }
    return std::nullopt;
}

Message following(const GameData& data, const Entity& entity, const Property& link,
                  const OnArrival& next) {
    const MapLink target = parse_map_link(link.value);
    const auto arriving = [=](const Map& map, Message message) {
        const auto cell = arrival_cell(entity, map.level);
        message.then.calls.push_back(continuing([cell](const GameData& later) {
            return cell ? pointing_at(later, *cell) : Message{};
        }));
        if (next) {
            message.then.calls.push_back(next(cell));
        }
        return message;
    };
    const auto go_there = [=](const GameData& later, Identity identity) {
        const Document& document = later.document(identity);
        const std::size_t map = target.map.empty() ? 0 : find_map(document, target.map);
        return arriving(document.maps[map], switching_to(later, identity, map));
    };
    if (target.file.empty()) {
        return go_there(data, data.document().identity);
    }
    const auto show = [=](const GameData& later, const SharedDocument& document) {
        auto chosen = std::make_shared<Document>(*document);
        chosen->is_map_chosen = true;
        return arriving(chosen->map(), opened_beside(later, chosen));
    };
    return {.effect =
                OpenFile{linked_file(data.document(), data.level(), target.file),
                         {.map = target.map.empty() ? std::nullopt : std::optional(target.map)},
                         false,
                         show,
                         go_there}};
}

std::span<const Command> entity_link_commands() {
    return link_table;
}

}  // namespace glyphmap
