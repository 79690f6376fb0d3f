// Bringing a document that has been read into the editor.
#pragma once

#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// Shows it in the place of the one in view, with its warnings, and runs what is bound to `open`.
Message opened(const GameData& data, const SharedDocument& document);

/// The same, with the one in view left open.
Message opened_beside(const GameData& data, const SharedDocument& document);

}  // namespace glyphmap
