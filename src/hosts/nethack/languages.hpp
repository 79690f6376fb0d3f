// The two languages that NetHack's levels are written in: Lua since 3.7, and .des files before.
#pragma once

#include "hosts/nethack/statement.hpp"

namespace glyphmap {

const LevelLanguage& lua_language();
const LevelLanguage& des_language();

/// The statements between a map and the next, and the lists of places that are defined above it.
LevelScript read_des_script(Tokens above, Tokens below);

}  // namespace glyphmap
