// Tells a map from the other strings in a program.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace glyphmap {

/// A name such as `level` counts in favour.
bool looks_like_map(std::span<const std::u32string> rows, std::string_view name);

}  // namespace glyphmap
