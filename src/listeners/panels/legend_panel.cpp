#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/level/meaning.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/commands/legend_fields.hpp"
#include "listeners/panels/color_picker.hpp"
#include "listeners/prompts/prompt.hpp"
#include "listeners/screen/sidebar.hpp"

#include <array>

namespace glyphmap {

namespace {

std::string on_or_off(bool value) {
    return value ? "on" : "off";
}

/// What a field that is a switch or a choice goes to next.
std::string next_value(const LegendEntry& entry, const Legend& legend, std::string_view field) {
    const Meaning meaning = meaning_of(entry.glyph, legend);
    if (field == "role") {
        return std::string(
            role_names[(static_cast<std::size_t>(meaning.role) + 1) % role_names.size()]);
    }
    if (field == "bold") {
        return on_or_off(!entry.bold);
    }
    return on_or_off(!(field == "solid" ? meaning.solid : meaning.opaque));
}

/// Those that matter most first, since a small screen shows only some.
JsonFields shown_fields(const LegendEntry& entry, const Legend& legend) {
    const Meaning meaning = meaning_of(entry.glyph, legend);
    JsonFields fields{{"solid", on_or_off(meaning.solid)},
                      {"opaque", on_or_off(meaning.opaque)},
                      {"role", std::string(role_names[static_cast<std::size_t>(meaning.role)])},
                      {"key", property_text(entry, "key")},
                      {"message", property_text(entry, "message")},
                      {"property", ""}};
    for (const auto& [name, json] : entry.properties) {
        if (name != "key" && name != "message") {
            fields.emplace_back(" " + name, json);
        }
    }
    fields.emplace_back("background", entry.background ? to_string(*entry.background) : "");
    fields.emplace_back("bold", on_or_off(entry.bold));
    return fields;
}

class LegendPanel : public ListPanel {
public:
    static constexpr std::string_view description = "the Legend panel";

    explicit LegendPanel(int row) : ListPanel(40, row) {}

    Modes modes() const override { return modes_as("legend"); }
    std::string title() const override { return "LEGEND"; }

    /// In a game's palette one looks for something to paint with, so Enter takes it at once.
    Message accept(const GameData& data) override {
        return searching() && GameRules::of(data.map()).files() != nullptr
                   ? use(data)
                   : ListPanel::accept(data);
    }

    /// `fridge` finds `f_fridge` before `f_glass_fridge`.
    Message edited(const GameData& data) override {
        const std::vector<LegendEntry>& entries = data.level().legend.entries();
        const auto best = std::ranges::min_element(entries, {}, [&](const LegendEntry& each) {
            return contains_ignoring_case(each.name, query()) ? each.name.size()
                                                              : std::string::npos;
        });
        const bool is_named = query().size() > 1 && best != entries.end() &&
                              contains_ignoring_case(best->name, query());
        return is_named ? go_to(data, static_cast<int>(best - entries.begin()))
                        : ListPanel::edited(data);
    }

    void amend(const GameData& data, Message& message) override {
        const auto* change =
            message.delta.size() == 1 ? std::get_if<LegendChange>(message.delta.data()) : nullptr;
        if (change != nullptr && !change->before) {
            go_to(data, count(data));
        }
    }

    Message change(const GameData& data, const Invocation& call) {
        const LegendEntry& chosen = entry(data);
        const std::string glyph = to_argument(chosen.glyph);
        const std::string& field = call.arguments[0];
        const auto setting = [=](const std::string& value) {
            return Invocation{"legend", {glyph, field, value}};
        };
        if (field == "name") {
            return ask_text(fmt::format("Name for {}: ", glyph), chosen.name,
                            {"legend", {glyph, field}});
        }
        if (field == "color") {
            return pick_color({fmt::format("COLOUR OF {}", glyph), chosen.color, false, setting});
        }
        if (field == "background") {
            return pick_color(
                {fmt::format("BACKGROUND OF {}", glyph), chosen.background, true, setting});
        }
        if (field == "key" || field == "message" || field == "property") {
            return ask_text(field == "property"
                                ? fmt::format("Property of {}, as NAME VALUE: ", glyph)
                                : fmt::format("The {} of {}: ", field, glyph),
                            field == "property" ? "" : property_text(chosen, field),
                            {"legend", {glyph, field}});
        }
        return {.then = {{field == "remove"
                              ? Invocation{"legend-remove", {glyph}}
                              : setting(next_value(chosen, data.level().legend, field))}}};
    }

    void draw(const Canvas& screen, const Scene& scene) const override {
        const Legend& legend = scene.level.legend;
        const Canvas inside =
            draw_docked(screen, scene, "LEGEND", counted(count(scene.data), "glyph"));
        inside.text({2, 0}, legend.size() == 0 && !searching() ? "nothing painted yet" : "",
                    scene.theme.muted.on(scene.theme.surface));
        const auto item = chosen(scene.data);
        const int detail_rows = item ? draw_meaning(inside, scene, legend.entries()[*item]) : 0;
        draw_list(
            inside.inset(0, 0, 0, detail_rows), scene,
            [&](const Canvas& row, int index, const Style& ground) {
                draw_legend_row(row, scene, legend.entries()[index], ground, row.width() >= 28);
            },
            true, inside.height() >= 24 ? legend_row_height(scene.level) : 1);
    }

private:
    int count(const GameData& data) const override {
        return static_cast<int>(data.level().legend.size());
    }

    std::string text_of(const GameData& data, int item) const override {
        const LegendEntry& listed = data.level().legend.entries()[item];
        const std::vector<std::string> words = GameRules::of(data.map()).words_for(listed.glyph);
        return fmt::format("{} {} {} {}", to_utf8(listed.glyph), listed.name,
                           listed.role == "none" ? "" : listed.role, words.empty() ? "" : words[0]);
    }

    std::vector<Hint> own_hints(const GameData& /*data*/) const override {
        return {{"accept", "paint with it"}, {"entry name", "rename"},
                {"entry color", "colour"},   {"search", "search"},
                {"layers-panel", "layers"},  {"with-glyph legend-add", "add"},
                {"entry remove", "remove"},  {"undo", "undo"},
                {"close", "close"}};
    }

    Message use(const GameData& data) override {
        return {.close = true, .then = {{{"brush", {to_argument(entry(data).glyph)}}}}};
    }

    /// Draws what an entry means at the bottom, with the key for each field, and returns the rows
    /// that this took.
    static int draw_meaning(const Canvas& inside, const Scene& scene, const LegendEntry& entry) {
        const Theme& theme = scene.theme;
        const JsonFields fields = shown_fields(entry, scene.level.legend);
        const int rows = std::min(static_cast<int>(fields.size()), inside.height() / 2);
        for (int y = 0; y < rows; ++y) {
            const auto& [field, value] = fields[y];
            const Canvas row = inside.row(inside.height() - rows + y);
            const auto keys = scene.data.binder.keys_for({"legend"}, "entry " + field);
            row.on_click(keys ? "entry " + field : "");
            row.text({}, keys ? key_label(*keys) : "", theme.accent.on(theme.surface));
            const int end = row.text({2, 0}, field, theme.muted.on(theme.surface));
            row.text({std::max(end + 1, 14), 0}, value, theme.surface);
        }
        return rows + 1;
    }

    const LegendEntry& entry(const GameData& data) const {
        if (count(data) == 0) {
            throw Error("the legend is empty; paint something first");
        }
        return data.level().legend.entries()[require_chosen(data)];
    }
};

Message open_legend_panel(const GameData& data, const Invocation& /*call*/) {
    return {.open = opening<LegendPanel>(static_cast<int>(
                data.level().legend.position_of(data.hand.brush.cell().glyph).value_or(0)))};
}

constexpr std::array legend_panel_table{
    Command{"legend-panel", "", "Name and colour the glyphs, and say what they mean",
            open_legend_panel, CommandKind::relay},
    Command{"entry", "name|color|background|bold|solid|opaque|role|key|message|property|remove",
            "Rename or recolour the chosen glyph, or change what it means",
            method<LegendPanel, &LegendPanel::change>, CommandKind::relay},
};

}  // namespace

std::span<const Command> legend_panel_commands() {
    return legend_panel_table;
}

}  // namespace glyphmap
