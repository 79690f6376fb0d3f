#include "glyphmap/level/limits.hpp"

#include "glyphmap/base/diagnostic.hpp"

namespace glyphmap {

Point checked_point(std::int64_t x, std::int64_t y) {
    if (std::min(x, y) < -max_coordinate || std::max(x, y) > max_coordinate) {
        throw Error("position {},{} is past the limit; coordinates stay within a million of 0", x,
                    y);
    }
    return {static_cast<int>(x), static_cast<int>(y)};
}

Size checked_size(std::int64_t width, std::int64_t height) {
    if (width < 0 || height < 0) {
        throw Error("a size of {}x{} is negative", width, height);
    }
    if (!within_size_limit(width, height)) {
        throw Error(
            "a level of {}x{} is past the limit of 65536 cells a side and 8192x8192 in area", width,
            height);
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

void check_extent(Rect extent) {
    if (!extent.empty()) {
        checked_size(extent.width, extent.height);
        checked_point(extent.x, extent.y);
        checked_point(extent.right() - 1, extent.bottom() - 1);
    }
}

void check_entity_count(std::size_t count) {
    if (count > max_entities) {
        throw Error("that is past the limit of {} entities in a map", max_entities);
    }
}

void check_layer_count(std::size_t count) {
    if (count > max_layers) {
        throw Error("{} layers are past the limit of {}", count, max_layers);
    }
}

}  // namespace glyphmap
