#include "glyphmap/game/arguments.hpp"
#include "glyphmap/game/event_listener.hpp"
#include "glyphmap/game/viewport.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/listeners/commands.hpp"

#include <array>

namespace glyphmap {

namespace {

View panned(View view, Point offset) {
    view.camera = whole_grid.nearest(view.camera + offset);
    return view;
}

/// The view, with the cursor brought in if the camera has left it behind.
View with_cursor_in_sight(const View& view, const Settings& settings) {
    const Rect visible = visible_cells(view, settings);
    return view.with_cursor(visible.contains(view.cursor) ? view.cursor : visible.center());
}

/// Motions scroll the view, and the cursor stays where it is.
class PanMode : public EventListener {
public:
    Modes modes() const override { return {"pan", "map"}; }

    std::vector<Hint> hints() const override {
        return {
            {"", "moving scrolls"}, {"center", "centre"}, {"zoom fit", "fit"}, {"leave", "done"}};
    }

    void amend(const GameData& data, const Invocation& call, Message& message) override {
        const Rect visible = visible_cells(data.view, data.settings);
        if (call.name == "leave") {
            message.view = with_cursor_in_sight(data.view, data.settings);
        } else if (call.name == "center" || (call.name == "zoom" && call.arguments[0] == "fit")) {
            message.close = true;
        } else if (call.name == "run") {
            const Point step = direction_argument(call.arguments[0]);
            message.view =
                panned(data.view, Point{step.x * visible.width / 2, step.y * visible.height / 2} *
                                      std::min(call.times(), 1000));
        } else if (call.name == "edge" && message.view) {
            const Point step = direction_argument(call.arguments[0]);
            const Point offset =
                message.view->cursor -
                (step.x + step.y < 0 ? visible.top_left() : visible.bottom_right());
            message.view =
                panned(data.view, {step.x != 0 ? offset.x : 0, step.y != 0 ? offset.y : 0});
        } else if ((call.name == "move" || call.name == "page") && message.view) {
            message.view = panned(data.view, message.view->cursor - data.view.cursor);
        }
    }
};

Message start_panning(const GameData& /*data*/, const Invocation& /*call*/) {
    return {.open = opening<PanMode>()};
}

Message pan(const GameData& data, const Invocation& call) {
    return {.view = panned(data.view, offset_argument(call))};
}

Message center(const GameData& data, const Invocation& /*call*/) {
    View view = data.view;
    view.camera = camera_centered_on(view.cursor, view, data.settings);
    return {.view = view};
}

Message zoom(const GameData& data, const Invocation& /*call*/) {
    View view = data.view;
    view.camera = camera_fitting(data.level().extent(), view, data.settings);
    return {.view = with_cursor_in_sight(view, data.settings)};
}

constexpr std::array pan_table{
    Command{"pan-mode", "", "Scroll the view with the motion keys", start_panning},
    Command{"pan", "DIRECTION [N]", "Scroll the view, and leave the cursor where it is", pan},
    Command{"center", "", "Put the cursor's cell in the middle of the view", center},
    Command{"zoom", "fit", "Show as much of the level as fits", zoom},
};

}  // namespace

std::span<const Command> pan_commands() {
    return pan_table;
}

}  // namespace glyphmap
