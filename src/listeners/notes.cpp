#include "glyphmap/listeners/notes.hpp"

#include "glyphmap/game/game_data.hpp"
#include "glyphmap/ui/widgets.hpp"

#include <algorithm>

namespace glyphmap {

void draw_note_lines(const Canvas& canvas, const Map& map, const Theme& theme, char32_t glyph) {
    if (!map.host || canvas.height() <= 0) {
        return;
    }
    struct Line {
        std::string text;
        bool stands_out = false;
    };
    std::vector<Line> lines;
    for (const HostNote& note : map.host->notes) {
        std::string indent;
        for (const std::string& line : wrapped(note.text, std::max(canvas.width() - 1, 1))) {
            lines.push_back({std::exchange(indent, " ") + line,
                             note.glyphs.find(glyph) != std::u32string::npos});
        }
    }
    const auto count = static_cast<int>(lines.size());
    const auto first =
        static_cast<int>(std::ranges::find_if(lines, &Line::stands_out) - lines.begin());
    const int room = canvas.height() - (count > canvas.height() ? 1 : 0);
    const int top =
        first == count || first + 1 < room ? 0 : std::min(first, std::max(count - room, 0));
    for (int y = 0; y < std::min(room, count - top); ++y) {
        canvas.text({0, y}, lines[top + y].text,
                    (lines[top + y].stands_out ? theme.accent : Style{}).on(theme.surface));
    }
    canvas.text_at_right(room, count > room ? fmt::format("{} of {} lines", room, count) : "",
                         theme.muted.on(theme.surface));
}

void draw_notes(const Canvas& canvas, const Scene& scene) {
    const Map& map = scene.data.map();
    const Canvas inside = draw_panel(canvas, scene.theme, "NOTES");
    if (!map.host || map.host->notes.empty()) {
        inside.text({}, "no text above this map", scene.theme.muted.on(scene.theme.surface));
    }
    draw_note_lines(inside, map, scene.theme, scene.level.visible_at(scene.data.view.cursor).glyph);
}

}  // namespace glyphmap
