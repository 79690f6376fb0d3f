// Keeps unsaved work from being left behind.
#pragma once

#include "glyphmap/game/game_data.hpp"

namespace glyphmap {

/// Throws an `Error` that names the ways on, unless the call is forced or nothing is unsaved.
void require_saved(const Document& document, const Invocation& call);

}  // namespace glyphmap
