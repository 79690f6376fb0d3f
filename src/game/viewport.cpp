#include "glyphmap/game/viewport.hpp"

namespace glyphmap {

bool shows_sidebar(const View& view, const Settings& settings) {
    return settings.sidebar && view.screen.width >= 100;
}

Size map_area(const View& view, const Settings& settings) {
    return {std::max(view.screen.width - (shows_sidebar(view, settings) ? sidebar_width : 0), 1),
            std::max(view.screen.height - bar_rows, 1)};
}

Rect visible_cells(const View& view, const Settings& settings) {
    return Rect::at(view.camera, map_area(view, settings));
}

Point camera_centered_on(Point cell, const View& view, const Settings& settings) {
    return view.camera + cell - visible_cells(view, settings).center();
}

Point camera_fitting(Rect extent, const View& view, const Settings& settings) {
    const Rect visible = visible_cells(view, settings);
    if (extent.empty()) {
        return {-visible.width / 8, -visible.height / 8};
    }
    return {extent.x - std::max(visible.width - extent.width, 0) / 2,
            extent.y - std::max(visible.height - extent.height, 0) / 2};
}

Point camera_following(const GameData& data) {
    const Rect visible = visible_cells(data.view, data.settings);
    const Rect extent = data.level().extent();
    const Point cursor = data.view.cursor;
    // Along one axis. The margin counts only where more of the level lies beyond it.
    const auto follow = [](int at, int first, int length, int level_first, int level_end) {
        const int margin = std::min(length / 6, 2);
        const int low = first + (level_first < first ? margin : 0);
        const int high = first + length - (level_end > first + length ? margin : 0);
        return at >= low && at < high ? first : at - length / 2;
    };
    return {follow(cursor.x, visible.x, visible.width, extent.x, extent.right()),
            follow(cursor.y, visible.y, visible.height, extent.y, extent.bottom())};
}

}  // namespace glyphmap
