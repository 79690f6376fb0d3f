// The maps in source code as entries of their file, where the code would still build afterwards.
#pragma once

#include "hosts/host_block.hpp"

namespace glyphmap {

std::vector<MapEntry> source_entries(const Source& source, std::span<const HostBlock> blocks);

}  // namespace glyphmap
