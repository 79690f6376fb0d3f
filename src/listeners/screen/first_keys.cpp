#include "listeners/screen/first_keys.hpp"

#include "glyphmap/game/game_data.hpp"
#include "glyphmap/ui/widgets.hpp"

#include <algorithm>
#include <array>

namespace glyphmap {

void draw_first_keys(const Canvas& canvas, const Scene& scene) {
    const GameData& data = scene.data;
    const History& history = data.map().history;
    if (history.undoable() + history.redoable() > 0 || !scene.level.bounds().empty() ||
        data.map().host || !scene.level.entities.empty()) {
        return;
    }
    const Theme& theme = scene.theme;
    const auto key = [&](std::string_view mode, std::string_view line) {
        return data.binder.way_to({mode, "map"}, line);
    };
    // The first that is left out of a low pane comes last.
    std::vector<std::pair<std::string, std::string_view>> lines{
        {key("normal", "select"), "mark one corner"},
        {"arrows", "move to the far corner"},
        {key("select", "room"), "make it a room"},
        {},
        {key("normal", "with-glyph paint") + " @", "paint the player, or any character"},
        {key("normal", "undo"), "undo"},
        {key("normal", "help"), "help"},
        {key("normal", "save"), "save"},
        {key("normal", "export-panel"), "export to a game engine"},
        {key("normal", "quit-ask"), "quit"},
        {key("normal", "generate-panel"), "generate a level"},
        {},
        {"", "For lessons, run: glyphmap tutor"}};
    lines.resize(
        std::clamp<std::size_t>(std::max(canvas.height() - frame_size.height, 0), 0, lines.size()));

    constexpr int key_columns = 6;
    const Size size{std::min(46, canvas.width()),
                    static_cast<int>(lines.size()) + frame_size.height};
    // It keeps to the right of where the cursor starts.
    const Point corner{std::min(std::max((canvas.width() - size.width) / 2, canvas.width() / 8 + 4),
                                canvas.width() - size.width),
                       (canvas.height() - size.height) / 2};
    const Canvas inside =
        draw_frame(canvas.part(Rect::at(corner, size)), theme, theme.frame, "Start with a room");
    for (int y = 0; y < std::ssize(lines); ++y) {
        inside.part({0, 0, key_columns, size.height})
            .text_at_right(y, lines[y].first, theme.accent);
        inside.text({key_columns + 2, y}, lines[y].second, y < 3 ? Style{} : theme.muted);
    }
}

}  // namespace glyphmap
