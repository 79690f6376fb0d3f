// Cataclysm's mapgen objects as entries of their file.
#pragma once

#include "hosts/host_block.hpp"

namespace glyphmap {

/// The cells on a side of one overmap terrain.
inline constexpr int overmap_side = 24;

/// The keys that name a map. Of several, the last counts.
inline constexpr std::array<std::string_view, 4> cdda_name_keys{"id", "update_mapgen_id",
                                                                "nested_mapgen_id", "om_terrain"};

std::vector<MapEntry> cdda_entries(const Source& source, std::span<const HostBlock> blocks);

}  // namespace glyphmap
