// One Tiled tileset, as a map or a file of its own describes it.
#pragma once

#include "glyphmap/formats/tiled/tiled_node.hpp"
#include "glyphmap/image/tiles.hpp"

namespace glyphmap {

/// Without its pictures' pixels.
Tileset tileset_of_node(const TiledNode& node);

/// Hands the node of a `.tsx` or `.tsj` file to `use`, which must not keep a view of its text.
void with_tileset_file(const std::filesystem::path& path, const FileLoader& load,
                       const std::function<void(const TiledNode&)>& use);

/// The tileset in such a file, without its pictures' pixels.
Tileset read_tileset_file(const std::filesystem::path& path, const FileLoader& load);

/// For a format of ours that holds them as Tiled's JSON does: the members of a tileset with these
/// sets.
JsonFields wang_set_fields(std::span<const WangSet> sets);

}  // namespace glyphmap
