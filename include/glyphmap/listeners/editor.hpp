// Puts the editor together: its command table, and a game in Normal mode.
#pragma once

#include "glyphmap/game/game.hpp"

#include <span>

namespace glyphmap {

const CommandTable& command_table();

/// The modes that keys can be bound in, each with what the manual calls it.
std::span<const std::pair<std::string_view, std::string_view>> mode_titles();
const std::vector<std::string>& mode_names();

/// A game with an empty level and no keys bound.
Game make_game();

}  // namespace glyphmap
