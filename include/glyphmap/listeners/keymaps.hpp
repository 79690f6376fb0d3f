// The built-in keymaps, which are scripts in `src/listeners/keymaps/`.
#pragma once

#include "glyphmap/game/message.hpp"

#include <string>
#include <vector>

namespace glyphmap {

std::vector<std::string> keymap_names();

/// Forgets all keys, and binds the default ones with the named keymap's on top.
Message load_keymap(const GameData& data, const Invocation& call);

}  // namespace glyphmap
