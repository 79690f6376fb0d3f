// What a game makes of one of its maps, beyond what the legend says. Each game's folder in
// `src/hosts/` has its own, and no other code knows any game.
#pragma once

#include "glyphmap/document/document.hpp"
#include "glyphmap/tools/check/findings.hpp"

#include <filesystem>
#include <memory>
#include <span>

namespace glyphmap {

/// What has been read of a game's other files. Only that game's own code looks inside.
class GameFiles {
public:
    GameFiles() = default;
    GameFiles(const GameFiles&) = delete;
    GameFiles& operator=(const GameFiles&) = delete;
    virtual ~GameFiles() = default;
};

/// One of the maps that a game may make of a template.
struct Roll {
    Level level;
    std::shared_ptr<const GameRules> rules;
    std::string skipped;  ///< What the game would have done besides, in words.
};

/// A part of a large map that the game knows by a name of its own.
struct Block {
    Rect cells;
    std::string name;
};

/// What lies above or below a block in the same building.
struct Floor {
    int height = 0;  ///< Above the block's own floor.
    std::filesystem::path file;
    Block block;  ///< The map is the one that answers to its name.
    Rect from;    ///< The block that it was asked for.
    Flip turn;

    Point cell_for(Point own) const;
};

/// How a glyph leads to other floors.
enum class Passage { none, air, stairs_up, stairs_down };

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
    virtual bool intends(const Rule& /*rule*/, const Entity& /*entity*/) const { return false; }
    /// Adds what the game would find wrong with the map as it now is.
    virtual void check(const Map& /*map*/, Findings& /*findings*/) const {}

    /// The game's own words for what a glyph is, a line for each part. None if it has no data.
    virtual std::vector<std::string> words_for(char32_t /*glyph*/) const { return {}; }
    /// A cell as the game draws it. None for a game whose maps look as they are written.
    virtual std::optional<Cell> picture_at(const Level& /*level*/, Point /*cell*/) const {
        return {};
    }
    /// Whether the game makes another map of it each time. The same seed gives the same one here.
    virtual bool is_template() const { return false; }
    virtual Roll roll(const Level& level, std::uint32_t /*seed*/) const { return {level}; }

    virtual std::span<const Block> blocks() const { return {}; }
    /// The other floors of the building at one of those, the lowest first.
    virtual std::span<const Floor> floors_at(const Block& /*block*/) const { return {}; }
    /// The maps in a floor's file, as they were when the game's files were read.
    virtual std::span<const Map> stored_maps(const Floor& /*floor*/) const { return {}; }
    virtual Passage passage_of(char32_t /*glyph*/) const { return Passage::none; }

    /// Null if it has read none.
    virtual std::shared_ptr<const GameFiles> files() const { return nullptr; }

    static const GameRules& none() {
        static const GameRules rules;
        return rules;
    }

    static const GameRules& of(const Map& map) {
        return map.host && map.host->rules ? *map.host->rules : none();
    }
};

/// Throws an `Error` for a map that is no template.
Roll roll_of(const Map& map, std::uint32_t seed);
std::string partial_roll_warning(const Roll& roll);

/// Adds a `size` error if the map is wider or higher than what is allowed for `what`.
void check_size(const Map& map, Size greatest, std::string_view what, Findings& findings);

}  // namespace glyphmap
