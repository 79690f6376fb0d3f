// The list of a map's entities, and the keys that lead to the commands which change one.
#include "glyphmap/base/text.hpp"
#include "glyphmap/game/language.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/entities/choice.hpp"
#include "listeners/entities/entity_view.hpp"
#include "listeners/entities/placing_mode.hpp"
#include "listeners/panels/panel.hpp"
#include "listeners/prompts/prompt.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// The cursor goes to the marked entity, so the map shows which it is.
class EntitiesPanel : public ListPanel {
public:
    EntitiesPanel() : ListPanel(entity_panel_width) {}

    Modes modes() const override { return modes_as("entities"); }
    std::string title() const override { return "ENTITIES"; }
    std::size_t marked(const GameData& data) const { return require_chosen(data); }

    void draw(const Canvas& screen, const Scene& scene) const override {
        const Theme& theme = scene.theme;
        const Entities& entities = scene.data.level().entities;
        const Canvas inside = draw_docked(
            screen, scene, "ENTITIES",
            fmt::format("{}{}", entities.size(), scene.data.settings.entities ? "" : ", hidden"));
        if (entities.empty()) {
            inside.text({},
                        fmt::format("none yet; {} adds one at the cursor",
                                    scene.data.binder.way_to(modes(), "entity-edit add")),
                        theme.muted.on(theme.surface));
            return;
        }
        const auto current = chosen(scene.data);
        const int details = current && inside.height() >= 9 ? std::min(inside.height() / 3, 10) : 0;
        draw_list(
            inside.inset(0, 0, 0, details), scene,
            [&](const Canvas& row, int index, const Style& ground) {
                const Style muted = theme.muted.on(ground);
                const int x = row.text(
                    {}, fmt::format("{:>{}} ", index + 1, std::to_string(entities.size()).size()),
                    muted);
                const int end =
                    row.text_at_right(0, " " + to_string(entities[index].cell()), muted);
                draw_entity_label(row.part({x, 0, end - x, 1}), entities[index], theme, ground);
            });
        if (current && details > 0) {
            draw_divider(inside.inset(-2, 0, -2, 0).row(inside.height() - details), theme,
                         theme.frame.on(theme.surface), "", place_in_words(entities[*current]));
            draw_entity_details(inside.inset(0, inside.height() - details + 1, 0, 0),
                                entities[*current], scene, theme.surface);
        }
    }

private:
    int count(const GameData& data) const override {
        return static_cast<int>(data.level().entities.size());
    }

    /// It begins at the entity under the cursor, and stays where one is removed.
    int item(const GameData& data) const override {
        const auto own =
            data.view.entity ? data.level().entities.position_of(*data.view.entity) : std::nullopt;
        last_ = own ? static_cast<int>(*own) : last_;
        return last_;
    }

    std::string text_of(const GameData& data, int item) const override {
        const Entity& entity = data.level().entities[item];
        std::string text = fmt::format("{} {}", label_of(entity), to_string(entity.cell()));
        for (const Property& property : entity.properties) {
            text += fmt::format("\n{} {}", property.name, property.value);
        }
        return text;
    }

    Message go_to(const GameData& data, int item) override {
        return choosing(data, data.level().entities[item]);
    }

    Message use(const GameData& data) override {
        const auto current = chosen(data);
        return {.close = true,
                .then = {current ? std::vector{Invocation{"entity", {std::to_string(*current + 1)}}}
                                 : std::vector<Invocation>()}};
    }

    std::vector<Hint> own_hints(const GameData& data) const override {
        if (data.level().entities.empty()) {
            return {{"entity-edit add", "add"}, {"close", "close"}};
        }
        return {{"entity-edit add", "add"},
                {"entity-edit move", "move"},
                {"entity-edit properties", "properties"},
                {"entity-edit remove", "remove"},
                {"search", "search", true},
                {"entity-edit copy", "copy"},
                {"entity-edit resize", "resize"},
                {"entity-edit path", "path"},
                {"entity-edit rename", "name"},
                {"entity-edit follow", "follow"},
                {"set entities toggle", data.settings.entities ? "hide" : "show"},
                {"close", "close"}};
    }

    mutable int last_ = 0;
};

Message open_entities_panel(EventListener& top, const GameData& data, const Invocation& /*call*/) {
    View view = data.view;
    if (const auto focus = entity_under(view, data.level().entities)) {
        view.entity = data.level().entities[*focus].identity;
    }
    return {.view = view,
            .close = dynamic_cast<Panel*>(&top) != nullptr,
            .open = opening<EntitiesPanel>()};
}

Message add_as_typed(const GameData& /*data*/, const Invocation& call) {
    std::string_view rest =
        trimmed(call.argument_or(0, "").empty() ? std::string_view() : call.arguments[0]);
    if (rest.empty()) {
        return ask_text("Kind, and any name after it: ", "", {"entity-add-typed"});
    }
    Invocation add{"entity-add", {take_word(rest)}};
    add.options.name = rest;
    return {.then = {{add}}};
}

Message edit_entity(EventListener& top, const GameData& data, const Invocation& call) {
    const std::string& what = call.arguments[0];
    if (what == "add") {
        return add_as_typed(data, {});
    }
    const auto* panel = dynamic_cast<EntitiesPanel*>(&top);
    const auto focus =
        panel != nullptr ? panel->marked(data) : entity_under(data.view, data.level().entities);
    if (!focus) {
        throw Error("there is no entity under the cursor; {} lists them all",
                    data.binder.way_to({"normal"}, "entities-panel"));
    }
    const std::size_t position = *focus;
    if (const auto way = enum_named<Placing>(
            std::to_array<std::string_view>({"move", "copy", "resize", "path"}), what)) {
        Message message = placing(data, position, *way);
        message.close = panel != nullptr;
        return message;
    }
    const Entity& entity = data.level().entities[position];
    Message message =
        what == "rename"
            ? ask_text("Name: ", entity.name, {"entity-rename"})
            : Message{.then = {{{what == "properties" ? "properties-panel" : "entity-" + what}}}};
    message.view = data.view;
    message.view->entity = entity.identity;
    return message;
}

constexpr std::array entities_panel_table{
    Command{"entities-panel", "", "List, search and change what is placed on the map",
            open_entities_panel, CommandKind::relay},
    Command{"entity-edit", "add|move|copy|resize|path|rename|properties|follow|remove",
            "Add an entity, or do the named job on the one under the cursor or marked in the panel",
            edit_entity, CommandKind::relay},
    Command{
        "entity-add-typed", "[TEXT...]",
        "Add an entity whose kind is the first word and whose name is the rest, or ask for them",
        add_as_typed, CommandKind::relay},
};

}  // namespace

std::span<const Command> entities_panel_commands() {
    return entities_panel_table;
}

}  // namespace glyphmap
