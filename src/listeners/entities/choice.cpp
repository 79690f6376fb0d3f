#include "listeners/entities/choice.hpp"

#include "listeners/command_groups.hpp"
#include "listeners/files/maps.hpp"

#include <algorithm>
#include <numeric>

namespace glyphmap {
namespace {

void require_entities(const GameData& data) {
    if (data.level().entities.empty()) {
        throw Error("this map has no entities; :entity-add KIND adds one");
    }
}

Message choose_entity(const GameData& data, const Invocation& call) {
    require_entities(data);
    const Entities& entities = data.level().entities;
    return choosing(data, entities[entity_named(entities, call.arguments[0])]);
}

/// In reading order, and round the end.
template <int Way>
Message step_to_entity(const GameData& data, const Invocation& call) {
    require_entities(data);
    const Entities& entities = data.level().entities;
    const auto cell_of = [&](std::size_t position) { return entities[position].cell(); };
    std::vector<std::size_t> order(entities.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::less(), cell_of);
    const auto here = std::ranges::equal_range(order, data.view.cursor, std::less(), cell_of);
    const auto own = std::ranges::find(here, data.view.entity, [&](std::size_t position) {
        return std::optional(entities[position].identity);
    });
    const auto from = own != here.end() ? own - order.begin()
                                        : (Way > 0 ? here.end() - order.begin() - 1
                                                   : here.begin() - order.begin());
    return choosing(data, entities[order[floor_mod(static_cast<int>(from) + Way * call.times(),
                                                   static_cast<int>(order.size()))]]);
}

Message cycle_entities(const GameData& data, const Invocation& call) {
    const Entities& entities = data.level().entities;
    const std::vector<std::size_t> here = entities.at(data.view.cursor);
    if (here.empty()) {
        throw Error("there is no entity under the cursor");
    }
    const std::size_t next = (std::ranges::find(here, entity_under(data.view, entities).value()) -
                              here.begin() + call.times()) %
                             here.size();
    View view = data.view;
    view.entity = entities[here[next]].identity;
    return {.view = view,
            .notice = information("{}, {} of {} here", label_of(entities[here[next]]), next + 1,
                                  here.size())};
}

constexpr std::array entity_choice_table{
    Command{"entity", "ENTITY...", "Choose an entity by its name or its number, and go there",
            choose_entity},
    Command{"entity-next", "", "Choose the next entity in reading order, and go there",
            step_to_entity<1>},
    Command{"entity-previous", "", "Choose the one before", step_to_entity<-1>},
    Command{"entity-cycle", "", "Choose the next of the entities under the cursor", cycle_entities},
};

}  // namespace

std::optional<std::size_t> entity_under(const View& view, const Entities& entities) {
    const std::vector<std::size_t> here = entities.at(view.cursor);
    const auto chosen = std::ranges::find_if(
        here, [&](std::size_t position) { return entities[position].identity == view.entity; });
    return here.empty() ? std::nullopt : std::optional(chosen != here.end() ? *chosen : here[0]);
}

std::size_t require_entity(const GameData& data) {
    require_entities(data);
    const Entities& entities = data.level().entities;
    const auto chosen = data.view.entity ? entities.position_of(*data.view.entity) : std::nullopt;
    const auto found = chosen ? chosen : entity_under(data.view, entities);
    if (!found) {
        throw Error("no entity is chosen; move the cursor onto one, or use :entity NAME");
    }
    return *found;
}

Message choosing(const GameData& data, const Entity& entity) {
    // An ellipse does not reach the corner of its box.
    Message message =
        pointing_at(data, entity.is_at(entity.cell()) ? entity.cell() : entity.box().center());
    message.view->entity = entity.identity;
    return message;
}

Message replacing(const GameData& data, std::size_t position, Entity after) {
    const Entity& before = data.level().entities[position];
    Message message{.view = data.view};
    message.view->entity = before.identity;
    if (after != before) {
        message.delta.emplace_back(EntityChange{position, before, std::move(after)});
    }
    return message;
}

void end_choice_on_arrival(View& view, const Entities& entities) {
    if (const auto under = view.entity ? entity_under(view, entities) : std::nullopt;
        under && entities[*under].identity != view.entity) {
        view.entity.reset();
    }
}

std::span<const Command> entity_choice_commands() {
    return entity_choice_table;
}

}  // namespace glyphmap
