// The properties of the chosen entity, to change one by one.
#include "listeners/command_groups.hpp"
#include "listeners/entities/choice.hpp"
#include "listeners/entities/entity_view.hpp"
#include "listeners/entities/properties.hpp"
#include "listeners/panels/panel.hpp"
#include "listeners/prompts/prompt.hpp"

namespace glyphmap {
namespace {

std::string type_of(const Property& property) {
    return std::string(Property::type_names.at(static_cast<std::size_t>(property.type)));
}

class PropertiesPanel : public ListPanel {
public:
    static constexpr std::string_view description = "the Properties panel";

    PropertiesPanel() : ListPanel(entity_panel_width) {}

    Modes modes() const override { return modes_as("properties"); }
    std::string title() const override { return "PROPERTIES"; }
    bool expired(const GameData& data) const override { return entity(data) == nullptr; }

    void draw(const Canvas& screen, const Scene& scene) const override {
        const Theme& theme = scene.theme;
        const Entity* own = entity(scene.data);
        if (own == nullptr) {
            return;
        }
        const Canvas inside = draw_docked(screen, scene, "PROPERTIES");
        draw_entity_label(inside.row(0), *own, theme, theme.surface);
        inside.text({0, 1},
                    own->properties.empty()
                        ? fmt::format("none yet; {} adds one",
                                      scene.data.binder.way_to(modes(), "property add"))
                        : "",
                    theme.muted.on(theme.surface));
        draw_list(inside.inset(0, 1, 0, 0), scene,
                  [&](const Canvas& row, int index, const Style& ground) {
                      const Property& property = own->properties[index];
                      const int end =
                          row.text_at_right(0, " " + type_of(property), theme.muted.on(ground));
                      draw_property(row.part({0, 0, end, 1}), property, scene, ground);
                  });
    }

    Message edit(const GameData& data, const Invocation& call) {
        const std::string& what = call.arguments[0];
        if (what == "add" || what == "link") {
            if (!call.has(1)) {
                return ask_text(what == "add" ? "New property: " : "New link, such as target: ", "",
                                call);
            }
            const std::string& name = call.arguments[1];
            return what == "add" ? ask_text(name + ": ", "", {"entity-set", {name}})
                                 : ask_text("To which entity (name or number)? ", "",
                                            {"entity-set-as", {"entity", name}});
        }
        const Property& property = marked(data);
        if (what == "type") {
            if (!call.has(1)) {
                return ask_text(
                    "text, number, boolean, color, file, entity or map: ", type_of(property), call);
            }
            const Invocation retype{"entity-set-as",
                                    {call.arguments[1], property.name,
                                     value_as_typed(property, data.level().entities)}};
            return {.then = {{{"execute", {to_string(retype)}}}}};
        }
        return {.then = {{{what == "follow" ? "entity-follow" : "entity-set", {property.name}}}}};
    }

private:
    static const Entity* entity(const GameData& data) {
        const auto position =
            data.view.entity ? data.level().entities.position_of(*data.view.entity) : std::nullopt;
        return position ? &data.level().entities[*position] : nullptr;
    }

    const Property& marked(const GameData& data) const {
        return entity(data)->properties[require_chosen(data)];
    }

    int count(const GameData& data) const override {
        const Entity* own = entity(data);
        return own == nullptr ? 0 : static_cast<int>(own->properties.size());
    }

    std::string text_of(const GameData& data, int item) const override {
        const Property& property = entity(data)->properties[item];
        return fmt::format("{} {}", property.name, value_in_words(property, data.level().entities));
    }

    Message use(const GameData& data) override {
        if (count(data) == 0) {
            return edit(data, {"property", {"add"}});
        }
        const Property& property = marked(data);
        if (property.type == Property::Type::boolean) {
            return {.then = {{{"entity-set",
                               {property.name, property.value == "true" ? "false" : "true"}}}}};
        }
        return ask_text(property.name + ": ", value_as_typed(property, data.level().entities),
                        {"entity-set", {property.name}});
    }

    std::vector<Hint> own_hints(const GameData& /*data*/) const override {
        return {{"accept", "change"},      {"property add", "add"},   {"property remove", "remove"},
                {"property link", "link"}, {"property type", "type"}, {"property follow", "follow"},
                {"search", "search"},      {"close", "back"}};
    }
};

Message open_properties_panel(EventListener& top, const GameData& data,
                              const Invocation& /*call*/) {
    View view = data.view;
    view.entity = data.level().entities[require_entity(data)].identity;
    return {.view = view,
            .close = dynamic_cast<PropertiesPanel*>(&top) != nullptr,
            .open = opening<PropertiesPanel>()};
}

constexpr std::array properties_panel_table{
    Command{"properties-panel", "", "List and change the chosen entity's properties",
            open_properties_panel, CommandKind::relay},
    Command{
        "property", "add|link|type|follow|remove [TEXT...]",
        "Ask for a new property, a new link or another type; or follow or remove the marked one",
        method<PropertiesPanel, &PropertiesPanel::edit>, CommandKind::relay},
};

}  // namespace

std::span<const Command> properties_panel_commands() {
    return properties_panel_table;
}

}  // namespace glyphmap
