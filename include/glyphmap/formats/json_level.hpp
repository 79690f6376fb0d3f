// glyphmap's own JSON, which is that of the ASCII Level Editor for the web with optional fields.
#pragma once

#include "glyphmap/formats/json_value.hpp"

#include <string>

namespace glyphmap {

inline constexpr Capacity json_level_capacity{.layers = true,
                                              .hidden_layers = true,
                                              .cell_colors = true,
                                              .legend = true,
                                              .frame = true,
                                              .tilesets = true};

bool is_json_level(const JsonObject& object);
Level read_json_level(const JsonObject& object);
std::string json_level(const Level& level, const Target& target);
std::string patched_json_level(const JsonObject& object, const Level& before, const Level& after,
                               const Target& target);

}  // namespace glyphmap
