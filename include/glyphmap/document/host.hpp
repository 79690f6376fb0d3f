// What a map knows of its host: the game's own data file or source code that it lives in.
#pragma once

#include "glyphmap/base/diagnostic.hpp"
#include "glyphmap/base/geometry.hpp"
#include "glyphmap/level/entity.hpp"

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

class GameRules;

/// A line of the text above a map, and the glyphs that it is about.
struct HostNote {
    std::string text;
    std::u32string glyphs;
    int line = 0;  ///< How far below the line on which the text about the map begins.
};

/// Something that was wrong when the file was read. It is reported, and never repaired unasked.
struct HostFault {
    /// One that is `elsewhere` is in an entry of the file that is no map.
    enum class Kind { stated_size, row_length, control_character, elsewhere };

    Kind kind = Kind::stated_size;
    Point position;
    Diagnostic diagnostic;
};

struct Host {
    std::vector<std::string> aliases;  ///< The map's other names.
    /// For a map that is named by a comment or by its index: the name that stays when those change.
    std::string identifier;
    int line = 0;  ///< Of its first row, when the file was read.
    std::vector<HostNote> notes;
    std::string text_below;
    std::vector<HostNote> rules_below;  ///< Those of its lines that are about glyphs.
    std::vector<HostFault> faults;
    char32_t blank = U' ';  ///< What erasing leaves.

    /// Why the file cannot hold a glyph, or this row at this place. Empty if it can.
    std::function<std::string(char32_t glyph)> refusal;
    std::function<std::string(std::u32string_view row, int y, bool is_last)> objection;

    /// For a map whose cells are tokens: how the file would spell the one that a user names. Throws
    /// an `Error` if it cannot hold that.
    std::function<std::string(std::string_view name)> spelt_token;

    std::shared_ptr<const GameRules> rules;  ///< None if no game is known.
    /// An entity as the file would give it back, with 0,0 as the map's top left. `before` is null
    /// for a new one. Throws an `Error` if the file cannot hold it. Null if the file has no place
    /// for entities.
    Entity (*adopted)(const Entity& entity, const Entity* before) = nullptr;
    std::vector<std::string> (*entity_kinds)() = nullptr;  ///< Those that can be added.
};

}  // namespace glyphmap
