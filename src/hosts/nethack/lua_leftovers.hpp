// Finds what looks like a position in Lua that could not be followed, so that the user hears of it.
#pragma once

#include "hosts/nethack/statement.hpp"

namespace glyphmap {

/// The first number of each pair, and each `x = NUMBER`, that no statement has taken.
std::vector<std::string_view> leftover_positions(Tokens scope,
                                                 std::span<const Statement> statements);

}  // namespace glyphmap
