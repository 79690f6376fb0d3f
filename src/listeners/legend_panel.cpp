#include "glyphmap/game/arguments.hpp"
#include "glyphmap/level/text.hpp"
#include "glyphmap/level/unicode.hpp"
#include "glyphmap/listeners/color_picker.hpp"
#include "glyphmap/listeners/commands.hpp"
#include "glyphmap/listeners/prompt.hpp"
#include "glyphmap/listeners/sidebar.hpp"

#include <array>

namespace glyphmap {

namespace {

class LegendPanel : public Panel {
public:
    static constexpr std::string_view description = "the Legend panel";

    explicit LegendPanel(int row) : cursor_(row) {}

    Modes modes() const override { return {"legend", "panel"}; }

    std::vector<Hint> hints() const override {
        return {{"accept", "use"},          {"entry name", "rename"},
                {"entry color", "colour"},  {"entry background", "background"},
                {"entry bold", "bold"},     {"with-glyph legend-add", "add"},
                {"entry remove", "remove"}, {"layers-panel", "layers"},
                {"close", "close"}};
    }

    Message move(const GameData& data, Point step) override {
        cursor_.move(step.y, entry_count(data.level()));
        return {};
    }

    Message accept(const GameData& data) override {
        return {.close = true, .then = {{{"brush", {to_argument(entry(data).glyph)}}}}};
    }

    void amend(const GameData& data, const Invocation& call, Message& message) override {
        if (call.name == "legend-add" && !message.delta.empty()) {
            cursor_ = ListCursor(entry_count(data.level()));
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
        return {.then = {{field == "bold" ? setting(chosen.bold ? "off" : "on")
                                          : Invocation{"legend-remove", {glyph}}}}};
    }

    void draw(const Canvas& screen, const Scene& scene) const override {
        const int count = entry_count(scene.level);
        const Canvas inside = draw_docked(screen, scene, 39, "LEGEND", counted(count, "glyph"));
        inside.text({2, 0}, count == 0 ? "nothing painted yet" : "",
                    scene.theme.muted.on(scene.theme.surface));
        cursor_.draw(inside, scene.theme, count,
                     [&](const Canvas& row, int index, const Style& ground) {
                         draw_legend_row(row, scene, scene.level.legend.entries()[index], ground,
                                         row.width() >= 28);
                     });
    }

private:
    static int entry_count(const Level& level) { return static_cast<int>(level.legend.size()); }

    const LegendEntry& entry(const GameData& data) const {
        if (entry_count(data.level()) == 0) {
            throw Error("the legend is empty; paint something first");
        }
        return data.level().legend.entries()[cursor_.row(entry_count(data.level()))];
    }

    ListCursor cursor_;
};

Message open_legend_panel(const GameData& data, const Invocation& /*call*/) {
    return {.open = opening<LegendPanel>(static_cast<int>(
                data.level().legend.position_of(data.view.brush.cell().glyph).value_or(0)))};
}

constexpr std::array legend_panel_table{
    Command{"legend-panel", "", "Name and colour the glyphs", open_legend_panel,
            CommandKind::relay},
    Command{"entry", "name|color|background|bold|remove", "Change the chosen entry",
            method<LegendPanel, &LegendPanel::change>, CommandKind::relay},
};

}  // namespace

std::span<const Command> legend_panel_commands() {
    return legend_panel_table;
}

}  // namespace glyphmap
