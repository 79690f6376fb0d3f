#include "glyphmap/tools/shapes.hpp"

#include <cstdlib>

namespace glyphmap {

Region line_between(Point from, Point to) {
    const Point way = to - from;
    const std::int64_t steps = std::max(std::abs(way.x), std::abs(way.y));
    const auto along = [&](int distance, std::int64_t step) {
        const auto rounded =
            static_cast<int>((2 * step * std::abs(distance) + steps) / (2 * steps));
        return distance < 0 ? -rounded : rounded;
    };
    Region cells{{from}};
    for (std::int64_t step = 1; step <= steps; ++step) {
        cells.push_back({from + Point{along(way.x, step), along(way.y, step)}});
    }
    return cells;
}

}  // namespace glyphmap
