// What Cataclysm refuses in a map when it loads it, or cannot find.
#pragma once

#include "hosts/cdda/symbols.hpp"

namespace glyphmap {

/// What the text around a map's rows says of it.
struct CddaMap {
    std::vector<Block> blocks;
    bool states_size = false;
    std::optional<CddaSymbols> symbols;  ///< None without the game's data.
};

void check_cdda_map(const CddaMap& map, const Level& level, const CddaData& data,
                    const std::string& file, Findings& findings);

}  // namespace glyphmap
