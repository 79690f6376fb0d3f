// The tilesets of a Tiled map, read and written.
#pragma once

#include "glyphmap/formats/tile_glyphs.hpp"
#include "glyphmap/formats/tiled/tiled_node.hpp"

#include <list>

namespace glyphmap {

struct TiledTilesets {
    std::vector<Tileset> tilesets;
    Gid first_gid = 1;
    /// The `tile` nodes, by the tile's number through all tilesets.
    std::map<int, TiledNode> tiles;
    /// The `objectalignment` of each, by its first tile. None if it could not be read.
    std::map<int, std::optional<std::string>> alignments;
    /// Whether it is one tileset as we write it for a level that has none, with nothing added.
    bool looks_generated = false;
};

/// Loads external tilesets and pictures. One that is missing gives a warning.
TiledTilesets read_tiled_tilesets(const TiledNode& map);

struct TilesetPlan {
    std::vector<TiledNode> nodes;
    GlyphGids gids;
};

/// The level's own tilesets, and one more that is drawn for the glyphs that have no tile. Its
/// picture is written beside the target.
TilesetPlan plan_tilesets(const Level& level, Gid first_gid, const TiledSyntax& syntax,
                          const Target& target);

/// The name that a tileset is written under.
std::string tileset_name(const std::filesystem::path& sheet);
inline constexpr std::string_view generated_tileset_name = "glyphmap";

/// A frame of an atlas needs a newer Tiled than Debian has, so such levels get a drawn tileset.
bool can_refer_to(const Tileset& tileset);

}  // namespace glyphmap
