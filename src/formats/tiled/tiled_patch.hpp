// Saves a level into the Tiled map that it came from. What a level has no place for stays.
#pragma once

#include "formats/tiled/tiled_edits.hpp"
#include "glyphmap/formats/tile_glyphs.hpp"

namespace glyphmap {

std::string patch_tiled(const TiledSyntax& syntax, const Source& source, const Map& map,
                        const Target& target);

/// What each pass over the file works with. Its changes go into `splicer`.
struct TiledPass {
    const TiledSyntax& syntax;
    const TiledNode& root;
    const TiledEdits& edits;
    const Map& map;
    const Target& target;
    Splicer& splicer;

    /// Whether glyphmap drew the file's tileset from a legend. Any other map holds only tiles.
    bool has_drawn_tileset() const { return !map.needs_tiles; }
};

/// Returns the gid of each glyph. The picture of a tileset that we drew serves only `in_place`.
GlyphGids patch_tiled_tilesets(const TiledPass& pass, bool in_place);

void patch_tiled_objects(const TiledPass& pass);
void patch_tiled_layers(const TiledPass& pass, const GlyphGids& gids);

}  // namespace glyphmap
