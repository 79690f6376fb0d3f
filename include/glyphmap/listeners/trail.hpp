// What Backspace needs in Draw and Type: where the cursor has been, and what was there.
#pragma once

#include "glyphmap/game/message.hpp"

#include <vector>

namespace glyphmap {

class Trail {
public:
    /// Notes a step from `cursor` that applies `delta`.
    void add(Point cursor, const Delta& delta);

    /// Takes back the last step, as part of the same undo step.
    Message take_back(const GameData& data);

private:
    struct Step {
        Point cursor;
        Delta delta;
    };

    std::vector<Step> steps_;
};

}  // namespace glyphmap
