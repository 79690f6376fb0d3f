// What a game makes of one of its maps, beyond what the legend says. Each game's folder in
// `src/hosts/` has its own.
#pragma once

#include "glyphmap/document/document.hpp"
#include "glyphmap/tools/check/findings.hpp"

namespace glyphmap {

/// As it stands, it knows nothing.
class GameRules {
public:
    GameRules() = default;
    GameRules(const GameRules&) = delete;
    GameRules& operator=(const GameRules&) = delete;
    virtual ~GameRules() = default;

    /// Whether a rule of `check` means nothing for this map. Without `leak`, the level is taken to
    /// go on beyond the map's edge.
    virtual bool waives(const Rule& /*rule*/) const { return false; }

    /// Whether a glyph has a meaning although the legend lacks it.
    virtual bool defines(char32_t /*glyph*/) const { return false; }

    /// Whether the game may make a wall or a floor of it. It need not be reached then, and `check`
    /// walks through it.
    virtual bool is_unsure(char32_t /*glyph*/) const { return false; }

    /// Whether it shows the area around it to be cut off on purpose, or entered by other means.
    virtual bool excuses_area(char32_t /*glyph*/) const { return false; }

    /// Whether what a rule finds about an entity is how the game means it to be.
    virtual bool intends(const Rule& /*rule*/, const Entity& /*entity*/) const {
        return false;
    }

    static const GameRules& none() {
        static const GameRules rules;
        return rules;
    }
    static const GameRules& of(const Map& map) {
        return map.host && map.host->rules ? *map.host->rules : none();
    }
};

}  // namespace glyphmap
