// A picture that a level's tiles are cut from.
#pragma once

#include "glyphmap/level/geometry.hpp"
#include "glyphmap/level/legend.hpp"

#include <filesystem>

namespace glyphmap {

struct Tileset {
    std::filesystem::path image;  ///< Absolute. Files hold it relative to themselves.
    Size tile_size{16, 16};
    int margin = 0;
    int spacing = 0;
    JsonFields unknown_fields;

    friend bool operator==(const Tileset&, const Tileset&) = default;
};

}  // namespace glyphmap
