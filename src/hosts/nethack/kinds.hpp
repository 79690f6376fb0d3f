// What NetHack's levels can place, how each is written, and how the game shows it.
#pragma once

#include "glyphmap/level/entity.hpp"
#include "hosts/nethack/tokens.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

struct NetHackKind {
    enum class Place { cell, region, selection };

    /// That of its function in Lua, and in capitals its keyword in a .des file.
    std::string_view name;
    Place place = Place::cell;
    /// The fields that may hold its name. None in Lua if that has no such function.
    std::string_view name_keys;
    /// The fields that a call without a table stands for, with `@` for the place.
    std::string_view arguments;
    /// A new line of a .des file, with `@` for the place and `%` for the name.
    std::string_view des_line;
    /// The names that the game knows, with commas between. The first is the usual one.
    std::string_view names;
    char32_t glyph = U' ';
    std::uint32_t color = 0x74a9fc;
};

/// One that is not known has no name, and cannot be added.
const NetHackKind& nethack_kind(std::string_view name);
/// Those that can be added.
std::vector<std::string> nethack_kinds(LevelSyntax syntax);

/// The class of a monster or an object; none if the game has no such name.
std::optional<char32_t> nethack_symbol(std::string_view kind, std::string_view name);
Cell nethack_look(const Entity& entity);

/// Throws an `Error` if the game would not know the entity's name.
void require_nethack_name(const Entity& entity);

}  // namespace glyphmap
