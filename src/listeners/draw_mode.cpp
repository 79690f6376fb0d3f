#include "glyphmap/game/arguments.hpp"
#include "glyphmap/game/event_listener.hpp"
#include "glyphmap/listeners/commands.hpp"
#include "glyphmap/listeners/painting.hpp"
#include "glyphmap/listeners/trail.hpp"
#include "glyphmap/tools/search.hpp"
#include "glyphmap/tools/shapes.hpp"

#include <array>

namespace glyphmap {

namespace {

/// The pen is down: the cursor paints each cell that it passes.
class DrawMode : public EventListener {
public:
    static constexpr std::string_view description = "Draw mode";

    Modes modes() const override { return {"draw", "map"}; }

    std::vector<Hint> hints() const override {
        return {{"", "moving paints"},
                {"draw-back", "take back"},
                {"move up-left", "diagonal"},
                {"leave", "lift the pen"}};
    }

    void amend(const GameData& data, const Invocation& call, Message& message) override {
        if (!message.view || message.view->cursor == data.view.cursor || !message.delta.empty() ||
            message.join || message.update) {
            return;
        }
        const Point from = data.view.cursor;
        if (call.name == "run") {
            // The cell under the pen is freshly painted, so the run is judged from the next one.
            const Point step = direction_argument(call.arguments[0]);
            message.view->cursor = run_end(data.level(), from + step, step);
        }
        message.delta = painted(data, line_between(from, message.view->cursor), data.view.brush);
        message.join = true;
        trail_.add(from, message.delta);
    }

    Message take_back(const GameData& data, const Invocation& /*call*/) {
        return trail_.take_back(data);
    }

private:
    Trail trail_;
};

Message start_drawing(const GameData& data, const Invocation& /*call*/) {
    return {.delta = painted(data, {{data.view.cursor}}, data.view.brush),
            .join = true,
            .open = opening<DrawMode>()};
}

constexpr std::array draw_table{
    Command{"draw", "", "Put the pen down: paint each cell that the cursor passes", start_drawing},
    Command{"draw-back", "", "Take back the pen's last step",
            method<DrawMode, &DrawMode::take_back>},
};

}  // namespace

std::span<const Command> draw_commands() {
    return draw_table;
}

}  // namespace glyphmap
