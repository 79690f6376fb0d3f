// Gives the file in view the game's data that `set game` names.
#pragma once

#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// What reads the file's meanings anew, if it has such and they are from another folder.
Invocation taking_game_folder();

}  // namespace glyphmap
