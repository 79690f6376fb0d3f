#include "glyphmap/listeners/map_view.hpp"

#include "glyphmap/game/viewport.hpp"

namespace glyphmap {

void draw_map(const Canvas& canvas, const Scene& scene) {
    const View& view = scene.data.view;
    const Rect visible = visible_cells(view, scene.data.settings);
    std::vector<Cell> row(visible.width);
    Cell styled;
    Style style;
    for (int y = 0; y < visible.height; ++y) {
        scene.level.read_visible({visible.x, visible.y + y}, row);
        for (int x = 0; x < visible.width; ++x) {
            if (row[x].empty()) {
                continue;
            }
            if (row[x] != styled) {
                styled = row[x];
                style = scene.theme.style_of(styled, scene.level.legend);
            }
            canvas.glyph({x, y}, styled.glyph, style);
        }
    }
    canvas.show_cursor(view.cursor - view.camera);
}

void draw_sample(const Canvas& canvas, Point position, const Cell& cell, const Scene& scene,
                 const Style& ground) {
    Style style = scene.theme.style_of(cell, scene.level.legend);
    // Reversed, the glyph's colour would turn into a block behind it.
    canvas.glyph(position, cell.glyph, ground.reverse ? ground : style.on(ground), 2);
}

}  // namespace glyphmap
