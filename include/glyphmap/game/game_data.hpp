// All the state that commands read.
#pragma once

#include "glyphmap/game/binder.hpp"
#include "glyphmap/game/command.hpp"
#include "glyphmap/game/notice.hpp"
#include "glyphmap/game/settings.hpp"
#include "glyphmap/game/view.hpp"
#include "glyphmap/level/document.hpp"

namespace glyphmap {

/// Keys that do not yet make a command.
struct PendingKeys {
    int count = 0;
    Keys keys;
};

/// Where the mouse is on the screen, and where it was earlier in this drag.
struct Pointer {
    Point position;
    std::optional<Point> previous;
    bool held = false;
};

struct GameData {
    Document document;
    View view;
    Settings settings;
    Binder binder;
    const CommandTable* commands = nullptr;

    PendingKeys pending;
    Pointer pointer;
    std::vector<Notice> notices;  ///< The oldest first.
    std::optional<Notice> shown_notice;
    std::vector<std::string> typed_lines;  ///< The history of the `:` line.
    std::vector<Invocation> last_edit;     ///< What `.` repeats.
    std::vector<Invocation> macro;
    std::optional<std::vector<Invocation>> recording;

    const Map& map() const { return document.map(); }
    const Level& level() const { return map().level; }
    const Layer& layer() const { return level().layers[view.layer]; }
};

}  // namespace glyphmap
