// Angband's vaults and rooms as entries of their file.
#pragma once

#include "hosts/host_block.hpp"

namespace glyphmap {

std::vector<MapEntry> angband_entries(const Source& source, std::span<const HostBlock> blocks);

}  // namespace glyphmap
