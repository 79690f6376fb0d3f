// What Cataclysm makes of a map, by the game's data if that was found.
#pragma once

#include "hosts/cdda/symbols.hpp"
#include "hosts/cdda/tiles.hpp"

namespace glyphmap {

/// What all the maps of a file share.
struct CddaFile {
    explicit CddaFile(const Source& source);

    std::string path;                      ///< As the user named it.
    std::shared_ptr<const CddaData> data;  ///< Null if the reader wants no detail.
    CddaTiles tiles;
    SharedSpelling spelling;
};

/// Gives a map its legend and its rules. `mapgen` is the object around `object`, which has the
/// rows.
void describe_cdda_map(const JsonObject& mapgen, const JsonObject& object,
                       const std::shared_ptr<CddaFile>& file, Level& level, Host& host);

}  // namespace glyphmap
