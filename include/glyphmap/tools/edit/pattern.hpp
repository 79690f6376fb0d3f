// Finds a small map inside a level.
#pragma once

#include "glyphmap/base/progress.hpp"
#include "glyphmap/level/level.hpp"

namespace glyphmap {

struct PatternMatch {
    Rect area;
    Flip turn;
};

/// Glyphs are compared, and not their colours. An empty cell of the pattern matches anything.
class Pattern {
public:
    /// With `turns`, it is also tried rotated and mirrored. Throws an `Error` if the grid is empty.
    Pattern(const Grid& grid, bool turns);

    /// In reading order, and one for each area however many turns fit there. At most `most`.
    std::vector<PatternMatch> matches_in(const Level& level, std::size_t most,
                                         const Progress& progress = {}) const;

private:
    struct Shape {
        Flip turn;
        Size size;
        std::vector<std::pair<Point, char32_t>> cells;
    };
    std::vector<Shape> shapes_;
};

/// `rotated 90`, `mirrored` and so on; empty for none.
std::string turn_in_words(Flip turn);

}  // namespace glyphmap
