// What the generate command and its panel share.
#pragma once

#include "glyphmap/game/view.hpp"

#include <cstdint>

namespace glyphmap {

/// Seeds are kept short, to be easy to write down.
std::uint32_t roll_seed(View& view);

}  // namespace glyphmap
