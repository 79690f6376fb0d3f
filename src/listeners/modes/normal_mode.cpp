#include "listeners/modes/normal_mode.hpp"

#include "listeners/entities/choice.hpp"
#include "listeners/help/stray_keys.hpp"
#include "listeners/screen/bars.hpp"
#include "listeners/screen/first_keys.hpp"
#include "listeners/screen/map_view.hpp"
#include "listeners/screen/notes.hpp"
#include "listeners/screen/sidebar.hpp"

namespace glyphmap {

std::vector<Hint> NormalMode::hints(const GameData& data) const {
    // In a narrow pane this makes room for export.
    const bool is_narrow = data.screen.size.width < 66;
    std::vector<Hint> all{{"select", is_narrow ? "room" : "room, select"},
                          {"with-glyph paint", "paint"},
                          {"undo", "undo", true},
                          {"save", "save"}};
    if (data.workspace.merge && !data.workspace.merge->conflicts.empty()) {
        all.push_back({"conflicts-panel", "conflicts", true});
    }
    if (data.document().maps.size() > 1 || data.documents.size() > 1 || data.workspace.project) {
        all.push_back({"maps-panel", "maps", true});
    }
    if (const GameRules& rules = GameRules::of(data.map()); rules.files() != nullptr) {
        all.insert(all.end(),
                   {{"set game-view toggle", data.settings.game_view ? "glyphs" : "game's view"},
                    {"layer-up", "floor up"}});
    } else if (rules.is_template()) {
        all.push_back({"roll", "roll"});
    }
    if (!data.level().entities.empty()) {
        all.push_back({"entities-panel", "entities", true});
    }
    if (data.map().needs_tiles) {
        all.insert(all.end(),
                   {{"tiles-panel", "tiles"},
                    {"set tiles toggle", data.settings.tiles ? "show glyphs" : "show tiles"}});
    } else if (data.level().is_drawing) {
        all.insert(all.end(), {{"palette-panel", "palette"}, {"type", "type"}});
    }
    all.insert(all.end(), {{"export-panel", "export"},
                           {"quit-ask", "quit"},
                           {"command-search", "commands"},
                           {"legend-panel", "legend"},
                           {"play", "play"},
                           {"check-panel", "check"},
                           {"generate-panel", "generate"},
                           {"help", "help"}});
    return all;
}

void NormalMode::amend(const GameData& data, Message& message) {
    if (message.view && message.motion && message.motion->kind != Motion::Kind::jump) {
        end_choice_on_arrival(*message.view, data.level().entities);
    }
}

void NormalMode::draw_backdrop(const Canvas& screen, const Scene& scene,
                               const EventListener& top) const {
    const GameData& data = scene.data;
    const Size area = map_area(data.screen.size, data.settings);
    draw_map(screen, scene);
    if (&top == this) {
        draw_first_keys(screen.part(Rect::at({}, area)), scene);
    }
    if (shows_sidebar(data.screen.size, data.settings)) {
        draw_sidebar(screen.part({area.width, 0, sidebar_width, area.height}), scene);
    } else if (data.settings.notes) {
        draw_notes(screen.inset(area.width, 0, 0, bar_rows), scene);
    }
    draw_status_line(screen.row(area.height), scene, top);
    draw_hint_bar(screen.row(area.height + 1), scene, top);
}

void NormalMode::draw_foreground(const Canvas& terminal, const Scene& scene,
                                 const EventListener& top) const {
    const Canvas above_bars =
        terminal.part(Rect::at({}, scene.data.screen.size)).inset(0, 0, 0, bar_rows);
    if (!top.hides_notice()) {
        draw_notice(above_bars, scene);
    }
    draw_continuations(above_bars, scene, top);
}

Message NormalMode::unbound(const GameData& data, const Keys& keys,
                            const EventListener& top) const {
    return {.notice = Notice{fmt::format("{} does nothing here; {}", key_label(keys),
                                         advice_for(data, keys, top)),
                             Notice::Kind::warning}};
}

}  // namespace glyphmap
