// The cells of a Tiled layer or chunk, in each of their encodings.
#pragma once

#include "formats/compression.hpp"
#include "glyphmap/formats/tile_glyphs.hpp"
#include "glyphmap/formats/tiled/tiled_node.hpp"

#include <optional>

namespace glyphmap {

struct DataEncoding {
    enum class Kind { csv, elements, base64 };

    Kind kind = Kind::csv;
    std::optional<Packing> packing;
};

/// Throws an `Error` for an encoding or a compression that Tiled does not have.
DataEncoding encoding_of(const TiledNode& layer, const TiledSyntax& syntax);

/// Throws an `Error` at the node unless its data is exactly `size` cells.
std::vector<Gid> decode_gids(const TiledNode& node, const DataEncoding& encoding, Size size);

/// Writes the cells of an area as they go into a layer or a chunk.
void write_gids(const Sink& out, const DataEncoding& encoding, const Grid& grid, Rect area,
                const GlyphGids& gids, const Progress& progress);

/// Splices in the cells that differ in `grid`. Base64 is replaced as a whole if any does.
void patch_gids(Splicer& splicer, const TiledNode& node, const DataEncoding& encoding,
                const Grid& grid, Rect area, const GlyphGids& gids);

}  // namespace glyphmap
