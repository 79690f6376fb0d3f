// Reads what the `des` calls of a Lua level place, without running any of it.
#pragma once

#include "hosts/nethack/statement.hpp"

namespace glyphmap {

struct LuaMapCall {
    Tokens call;
    /// What counts from the map's top left: its `contents`, or else all up to the next map.
    Tokens scope;
    Tokens above;  ///< For the first map, all before it, where lists of places may be defined.
    std::string_view
        opening;  ///< What the scope follows. Empty if it lies in a function elsewhere.
    std::string_view variable;  ///< That holds its rows, if they are not in the call.
};

/// The `name` in the nearest table around a part of the file, as a themed room has one.
std::optional<std::string> name_around(Tokens file, std::string_view part);

std::vector<LuaMapCall> lua_map_calls(Tokens file);
LevelScript read_lua_script(const LuaMapCall& map);

}  // namespace glyphmap
