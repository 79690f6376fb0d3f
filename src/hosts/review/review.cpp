#include "glyphmap/hosts/review.hpp"

#include "glyphmap/base/unicode.hpp"
#include "hosts/review/cell_groups.hpp"
#include "hosts/review/odd_edges.hpp"

#include <algorithm>

namespace glyphmap {

std::string doubt_about_cells(const Map& map) {
    // Fewer rows show a pattern by chance, and a map that is wider is not written by hand.
    constexpr int fewest_rows = 5;
    constexpr int most_rows = 64;
    constexpr int widest = 1000;
    const Rect extent = map.level.extent();
    if (extent.height < fewest_rows || extent.width > widest) {
        return "";
    }
    GlyphRows rows;
    for (int y = extent.y; y < std::min(extent.bottom(), extent.y + most_rows); ++y) {
        rows.push_back(
            to_glyphs(map.level.layers[0].grid.trimmed_text({extent.x, y}, extent.width)));
    }
    const std::string groups = doubt_about_groups(rows, extent.width, map.has_tokens());
    return groups.empty() ? doubt_about_edges(rows) : groups;
}

}  // namespace glyphmap
