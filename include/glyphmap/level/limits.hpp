// The sizes past which a file or an edit is refused.
#pragma once

#include "glyphmap/base/diagnostic.hpp"
#include "glyphmap/base/geometry.hpp"

#include <cstddef>
#include <cstdint>

namespace glyphmap {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;
inline constexpr std::size_t max_unpacked_bytes = std::size_t{1} << 30;
inline constexpr int max_side = 65'536;
inline constexpr std::int64_t max_area = std::int64_t{8192} * 8192;
inline constexpr int max_coordinate = 1'000'000;
inline constexpr std::size_t max_layers = 256;
inline constexpr std::size_t max_maps = 10'000;
inline constexpr std::size_t max_entities = 100'000;
inline constexpr int max_entity_id = 1'000'000'000;
/// In and above all the maps of a host file.
inline constexpr std::size_t max_host_lines = 1'000'000;
inline constexpr int max_nesting = 100;
inline constexpr int max_picture_side = 8192;
inline constexpr int max_written_picture_side = 32'768;
/// Tiled keeps the top four bits of a tile number for flags.
inline constexpr int max_tile = (1 << 28) - 2;

inline constexpr Rect whole_grid =
    Rect::spanning({-max_coordinate, -max_coordinate}, {max_coordinate, max_coordinate});

constexpr bool within_size_limit(std::int64_t width, std::int64_t height) {
    return width <= max_side && height <= max_side && width * height <= max_area;
}

/// Each of these throws an `Error` that names the limit. The wide types take a file's numbers as
/// they come.
Point checked_point(std::int64_t x, std::int64_t y);
Size checked_size(std::int64_t width, std::int64_t height);
void check_extent(Rect extent);
void check_layer_count(std::size_t count);
void check_entity_count(std::size_t count);

}  // namespace glyphmap
