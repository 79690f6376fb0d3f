#include "glyphmap/tools/flood.hpp"

#include <algorithm>
#include <string>

namespace glyphmap {

Region connected_area(const Grid& grid, Point start, Rect limit, const Progress& progress) {
    Region area;
    if (!limit.contains(start)) {
        return area;
    }
    // A row is read when the flood first gets there, as a byte per cell that says whether the cell
    // is still to be taken.
    constexpr char open = 1;
    constexpr char closed = 0;
    const Cell wanted = grid.at(start);
    std::vector<std::string> rows(limit.height);
    std::vector<Cell> cells(limit.width);
    int rows_read = 0;
    const auto row_at = [&](int y) -> std::string& {
        if (rows[y].empty()) {
            progress.report(rows_read++, limit.height);
            grid.read({limit.x, limit.y + y}, cells);
            rows[y].resize(cells.size());
            std::ranges::transform(cells, rows[y].begin(), [&](const Cell& cell) {
                return cell == wanted ? open : closed;
            });
        }
        return rows[y];
    };

    // Takes each open stretch of row `y` that touches the columns from `left` up to `right`.
    const auto take = [&](int y, int left, int right) {
        std::string& row = row_at(y);
        for (int x = left; x < right; ++x) {
            if (row[x] == open) {
                const auto first = static_cast<int>(row.rfind(closed, x) + 1);
                x = static_cast<int>(std::min(row.find(closed, x), row.size()));
                std::fill(row.begin() + first, row.begin() + x, closed);
                area.push_back({limit.top_left() + Point{first, y}, x - first});
            }
        }
    };
    take(start.y - limit.y, start.x - limit.x, start.x - limit.x + 1);
    for (std::size_t next = 0; next < area.size();) {
        const Rect span = area[next++].box().moved(Point{} - limit.top_left());
        for (const int y : {span.y - 1, span.y + 1}) {
            if (y >= 0 && y < limit.height) {
                take(y, span.x, span.right());
            }
        }
    }
    return area;
}

}  // namespace glyphmap
