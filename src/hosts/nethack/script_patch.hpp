// Changes, removes and adds the statements of a level, in the style of its file.
#pragma once

#include "hosts/nethack/statement.hpp"
#include "hosts/placements.hpp"

namespace glyphmap {

/// `file` is the text that the script was read from.
Placements placements_of(LevelScript script, std::string_view file, const LevelLanguage& language);

/// See `Host::adopted`.
Entity adopted_by_nethack(const Entity& entity, const Entity* before,
                          const LevelLanguage& language);

}  // namespace glyphmap
