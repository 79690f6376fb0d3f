// The mode that the editor rests in, which draws the map, the sidebar and the bars for all others.
#pragma once

#include "glyphmap/game/event_listener.hpp"

namespace glyphmap {

class NormalMode : public BaseListener {
public:
    Modes modes() const override { return {"normal", "map"}; }
    std::vector<Hint> hints(const GameData& data) const override;

    void amend(const GameData& data, Message& message) override;
    void draw_backdrop(const Canvas& screen, const Scene& scene,
                       const EventListener& top) const override;
    void draw_foreground(const Canvas& terminal, const Scene& scene,
                         const EventListener& top) const override;
    Message unbound(const GameData& data, const Keys& keys,
                    const EventListener& top) const override;
};

}  // namespace glyphmap
