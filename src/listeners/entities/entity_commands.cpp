// Adding, placing, naming and removing entities.
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/tools/edit/following.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/entities/carrying.hpp"
#include "listeners/entities/choice.hpp"
#include "listeners/entities/links.hpp"
#include "listeners/modes/select_mode.hpp"

#include <algorithm>
#include <ranges>

namespace glyphmap {
namespace {

const std::string& kind_argument(const std::string& text) {
    if (trimmed(text).empty()) {
        throw Error("an entity needs a kind, such as chest or monster");
    }
    return text;
}

/// It looks as the others of its kind do. A host decides that for itself.
Entity new_entity(const GameData& data, const std::string& kind, int id) {
    Entity entity{.kind = kind_argument(kind), .id = id};
    const Entities& entities = data.level().entities;
    if (const auto fellow = std::ranges::find(entities, kind, &Entity::kind);
        fellow != entities.end() && !data.map().host) {
        entity.look = fellow->look;
    }
    return entity;
}

/// The first entity of a file that cannot hold any is worth a word before more work goes into it.
Message adding(const GameData& data, Entity entity) {
    const bool is_unfit = !data.map().capacity.entities && data.level().entities.empty();
    Message message{.view = without_selection(data.view)};
    message.view->entity = entity.identity;
    message.notice =
        report(fmt::format("added {} at {}", label_of(entity), place_in_words(entity)),
               is_unfit ? std::vector<std::string>{"this file has no place for entities, so save "
                                                   "the level as .json or .tmx"}
                        : std::vector<std::string>());
    message.delta.emplace_back(
        EntityChange{data.level().entities.size(), std::nullopt, std::move(entity)});
    return message;
}

Message add_entity(const GameData& data, const Invocation& call) {
    Entity entity = new_entity(data, call.arguments[0], NewIds(data.map()).take());
    entity.name = call.options.name;
    entity.spots = corners_of(data.view.selection ? require_selection(data, call)
                                                  : Rect::at(data.view.cursor));
    return adding(data, std::move(entity));
}

Message move_entity(const GameData& data, const Invocation& call) {
    const std::size_t position = require_entity(data);
    const Entity& entity = data.level().entities[position];
    const Point cell = point_argument(call.arguments[0]);
    Message message = replacing(data, position, moved(entity, cell - entity.cell()));
    message.view = choosing(data, moved(entity, cell - entity.cell())).view;
    message.notice = information("moved {} to {}", label_of(entity), to_string(cell));
    return message;
}

Message copy_entity(const GameData& data, const Invocation& call) {
    const Entity& entity = data.level().entities[require_entity(data)];
    const Point cell = call.has(0) ? point_argument(call.arguments[0]) : data.view.cursor;
    return adding(data, as_copy(moved(entity, cell - entity.cell()), NewIds(data.map()).take()));
}

void require_free_size(const Entity& entity) {
    if (entity.keeps_size) {
        throw Error("{} is a tile or is rotated, so only its place can be changed here",
                    label_of(entity));
    }
}

Message resize_entity(const GameData& data, const Invocation& call) {
    const std::size_t position = require_entity(data);
    Entity entity = data.level().entities[position];
    const Size size = size_argument(call.arguments[0]);
    require_free_size(entity);
    if (entity.has_points()) {
        throw Error("{} is made of points, which :entity-path changes", label_of(entity));
    }
    if (size != entity.box().size()) {
        entity.shape = entity.has_corners() ? entity.shape : Entity::Shape::box;
        entity.spots = {entity.spots[0], {Rect::at(entity.cell(), size).bottom_right()}};
    }
    return replacing(data, position, std::move(entity));
}

/// A point that lay at the very end of its cell, on a polygon's far side, may no longer be on that.
Entity with_points_in_their_cells(Entity entity) {
    for (Spot& spot : entity.has_points() ? entity.spots : std::span<Spot>()) {
        spot.nudge = {spot.nudge.x < 1 ? spot.nudge.x : 0, spot.nudge.y < 1 ? spot.nudge.y : 0};
    }
    return is_off_grid(entity) ? with_points_of_cells(std::move(entity)) : entity;
}

Message reshape_entity(const GameData& data, const Invocation& call) {
    const std::size_t position = require_entity(data);
    const Entity& before = data.level().entities[position];
    require_free_size(before);
    Entity entity = before;
    entity.shape = enum_named<Entity::Shape>(Entity::shape_names, call.arguments[0]).value();
    const Rect box = before.box();
    if (entity.has_corners() && !before.has_corners()) {
        entity.spots = corners_of(box);
    } else if (entity.has_points() && !before.has_points()) {
        entity.spots = {{box.top_left()},
                        {{box.right() - 1, box.y}},
                        {box.bottom_right()},
                        {{box.x, box.bottom() - 1}}};
    } else if (entity.shape == Entity::Shape::point) {
        entity.spots = {{before.cell()}};
    }
    entity = with_points_in_their_cells(std::move(entity));
    return replacing(data, position, std::move(entity));
}

/// A point that stays in its cell keeps its exact position, and another lies in its cell as the one
/// that it replaces did.
Entity with_points(Entity entity, std::string_view points) {
    require_free_size(entity);
    const std::vector<Spot> old = entity.has_points() ? entity.spots : std::vector<Spot>();
    entity.shape = entity.has_points() ? entity.shape : Entity::Shape::path;
    entity.spots.clear();
    for (const std::string_view word : split(points, ' ')) {
        if (!word.empty()) {
            const auto same = std::ranges::find(old, point_argument(word), &Spot::cell);
            const Nudge nudge =
                old.empty() ? Nudge{} : old[std::min(entity.spots.size(), old.size() - 1)].nudge;
            entity.spots.push_back(same != old.end() ? *same : Spot{point_argument(word), nudge});
        }
    }
    if (entity.spots.size() < 2) {
        throw Error("a path needs two points or more, such as 1,1 5,1");
    }
    entity = with_points_in_their_cells(std::move(entity));
    return entity;
}

Message draw_path(const GameData& data, const Invocation& call) {
    const Entities& entities = data.level().entities;
    const std::size_t position = require_entity(data);
    if (const auto own = path_of(position, entities)) {
        Message message = replacing(data, *own, with_points(entities[*own], call.arguments[0]));
        message.view->entity = entities[position].identity;
        return message;
    }
    if (data.map().host) {
        throw Error("this game's files have no place for a patrol path");
    }
    Entity path =
        with_points(new_entity(data, patrol_word, NewIds(data.map()).take()), call.arguments[0]);
    Entity walker = entities[position];
    put_property(walker, {patrol_word, Property::Type::entity, std::to_string(path.id)});
    Message message = replacing(data, position, std::move(walker));
    message.notice = information("gave {} a path of {}", label_of(entities[position]),
                                 counted(std::ssize(path.spots), "point"));
    message.delta.emplace_back(EntityChange{entities.size(), std::nullopt, std::move(path)});
    return message;
}

Message remove_entity(const GameData& data, const Invocation& /*call*/) {
    const Entities& entities = data.level().entities;
    const std::size_t position = require_entity(data);
    const Entity& entity = entities[position];
    if (entity.origin.is_needed) {
        throw Error(
            "other code builds on {}, so it can only be moved here; :edit-text opens its line",
            label_of(entity));
    }
    std::vector<std::string> linked;
    for (const Entity& other : entities) {
        const auto leads_here = [&](const Property& link) {
            return link_target(link, entities) == position;
        };
        if (&other != &entity && std::ranges::any_of(other.properties, leads_here)) {
            linked.push_back(label_of(other));
        }
    }
    return {.delta = {EntityChange{position, entity, std::nullopt}},
            .notice = report(
                "removed " + label_of(entity),
                linked.empty() ? linked
                               : std::vector{fmt::format("the links to it from {} now lead nowhere",
                                                         few_of(linked))})};
}

Message rename_entity(const GameData& data, const Invocation& call) {
    const std::size_t position = require_entity(data);
    Entity entity = data.level().entities[position];
    entity.name = call.argument_or(0, "");
    return replacing(data, position, std::move(entity));
}

Message change_kind(const GameData& data, const Invocation& call) {
    const std::size_t position = require_entity(data);
    Entity entity = data.level().entities[position];
    if (data.map().host) {
        throw Error("in a game's own file, remove the entity and add one of the other kind");
    }
    entity.look = new_entity(data, call.arguments[0], 0).look;
    entity.kind = call.arguments[0];
    return replacing(data, position, std::move(entity));
}

Message change_look(const GameData& data, const Invocation& call) {
    const Entities& entities = data.level().entities;
    const Entity& chosen = entities[require_entity(data)];
    if (data.map().host) {
        throw Error("in a game's own file, entities look as the game shows them");
    }
    const Cell look{glyph_argument(call.arguments[0]).value_or(U' '),
                    call.has(1) ? color_argument(call.arguments[1]) : chosen.look.foreground};
    return {.delta = each_entity_changed(entities, [&](Entity entity) {
                entity.look = entity.kind == chosen.kind ? look : entity.look;
                return entity;
            })};
}

constexpr std::array entity_table{
    Command{"entity-add", "ENTITY-KIND {name}",
            "Add an entity at the cursor, or over the selection, and choose it", add_entity},
    Command{"entity-move", "X,Y", "Move the chosen entity's top left, or its first point, there",
            move_entity},
    Command{"entity-resize", "WxH", "Give it another size; the top left stays", resize_entity},
    Command{"entity-shape", "box|point|ellipse|path|polygon", "Give it another shape",
            reshape_entity},
    Command{"entity-copy", "[X,Y]", "Put a copy of it there or at the cursor, and choose that",
            copy_entity},
    Command{"entity-path", "POINTS...",
            "Give a path or a polygon these points, or any other entity a patrol path through them",
            draw_path},
    Command{"entity-rename", "[NAME...]", "Give it another name, or none", rename_entity},
    Command{"entity-kind", "ENTITY-KIND...", "Make it one of another kind", change_kind},
    Command{"entity-look", "GLYPH [COLOR|none]",
            "Give all entities of its kind a glyph and a colour", change_look},
    Command{"entity-remove", "", "Remove it", remove_entity},
};

}  // namespace

std::span<const Command> entity_commands() {
    return entity_table;
}

}  // namespace glyphmap
