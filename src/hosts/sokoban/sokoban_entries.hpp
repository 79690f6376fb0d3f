// Sokoban's boards as entries of their file.
#pragma once

#include "hosts/host_block.hpp"

namespace glyphmap {

std::vector<MapEntry> sokoban_entries(const Source& source, std::span<const HostBlock> blocks);

std::string new_sokoban_file(std::string_view name);

}  // namespace glyphmap
