#include "listeners/screen/notes.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/game/game_data.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/game/viewport.hpp"
#include "glyphmap/ui/widgets.hpp"
#include "listeners/command_groups.hpp"

#include <algorithm>
#include <array>

namespace glyphmap {

namespace {

struct NoteLine {
    std::string text;
    bool stands_out = false;
};

/// Those above the map, and after a line that stands for it, those below.
std::vector<HostNote> notes_around(const Map& map) {
    constexpr std::size_t most_below = 5000;
    if (!map.host) {
        return {};
    }
    std::vector<HostNote> notes = map.host->notes;
    const std::size_t above = notes.size();
    for (std::string_view rest = map.host->text_below;
         !rest.empty() && notes.size() < above + most_below;) {
        if (const std::string_view line = trimmed(take_line(rest)); !line.empty()) {
            notes.push_back({replaced(line, "\t", " ")});
            const auto& rules = map.host->rules_below;
            const auto rule = std::ranges::find(rules, notes.back().text, &HostNote::text);
            notes.back().glyphs = rule != rules.end() ? rule->glyphs : U"";
        }
    }
    if (notes.size() > above) {
        notes.insert(notes.begin() + static_cast<std::ptrdiff_t>(above), {"── below the map ──"});
    }
    return notes;
}

std::vector<NoteLine> note_lines(std::span<const HostNote> notes, int width, char32_t glyph) {
    std::vector<NoteLine> lines;
    for (const HostNote& note : notes) {
        std::string indent;
        for (const std::string& line : wrapped(note.text, std::max(width - 1, 1))) {
            lines.push_back({std::exchange(indent, " ") + line,
                             note.glyphs.find(glyph) != std::u32string::npos});
        }
    }
    return lines;
}

Message scroll_notes(const GameData& data, const Invocation& call) {
    Settings settings = data.settings;
    settings.notes = true;
    const Size area = map_area(data.screen.size, settings);
    const int room = std::max(area.height - frame_size.height - 1, 1);  // Less the count of lines.
    const auto count =
        static_cast<int>(note_lines(notes_around(data.map()),
                                    data.screen.size.width - area.width - frame_size.width, U' ')
                             .size());
    View view = data.view;
    view.notes_top =
        std::clamp(view.notes_top + (call.arguments[0] == "down" ? 1 : -1) * std::max(room / 2, 1),
                   0, std::max(count - room, 0));
    return {.update = settings, .view = view};
}

constexpr std::array notes_table{
    Command{"notes-scroll", "up|down", "Scroll the text around the map by half a page",
            scroll_notes, CommandKind::relay},
};

}  // namespace

std::span<const Command> notes_commands() {
    return notes_table;
}

void draw_note_lines(const Canvas& canvas, std::span<const HostNote> notes, const Theme& theme,
                     char32_t glyph, int scrolled) {
    if (canvas.height() <= 0) {
        return;
    }
    const std::vector<NoteLine> lines = note_lines(notes, canvas.width(), glyph);
    const auto count = static_cast<int>(lines.size());
    const auto first =
        static_cast<int>(std::ranges::find_if(lines, &NoteLine::stands_out) - lines.begin());
    const int room = canvas.height() - (count > canvas.height() ? 1 : 0);
    const int to_first = first == count || first + 1 < room ? 0 : first;
    const int wanted = scrolled > 0 ? scrolled : to_first;
    const int top = std::min(wanted, std::max(count - room, 0));
    for (int y = 0; y < std::min(room, count - top); ++y) {
        canvas.text({0, y}, lines[top + y].text,
                    (lines[top + y].stands_out ? theme.accent : Style{}).on(theme.surface));
    }
    canvas.text_at_right(
        room, count > room ? fmt::format("lines {}-{} of {}", top + 1, top + room, count) : "",
        theme.muted.on(theme.surface));
}

void draw_notes(const Canvas& canvas, const Scene& scene) {
    const std::vector<HostNote> notes = notes_around(scene.data.map());
    const auto keys = scene.data.binder.keys_for({"normal"}, "notes-scroll down");
    const Canvas inside =
        draw_panel(canvas, scene.theme, "NOTES", keys ? key_label(*keys) + " scrolls" : "");
    if (notes.empty()) {
        inside.text({}, "no text around this map", scene.theme.muted.on(scene.theme.surface));
    }
    draw_note_lines(inside, notes, scene.theme,
                    scene.level.visible_at(scene.data.view.cursor).glyph,
                    scene.data.view.notes_top);
}

}  // namespace glyphmap
