// Finds the rows and columns of a level again in a version that has gained or lost some.
#pragma once

#include "glyphmap/level/grid.hpp"

#include <optional>
#include <vector>

namespace glyphmap {

/// The layers that two versions have in common, in the same order, and the version's extent.
struct Drawing {
    std::vector<Grid> layers;
    Rect extent;
};

/// For each row or column of the old extent, its coordinate now. None if it was deleted.
using LineMatches = std::vector<std::optional<int>>;

struct Alignment {
    LineMatches rows;
    LineMatches columns;
};

/// The one that takes the fewest changed cells, where inserting or deleting a line counts as
/// changing all its cells. Lines keep their coordinates unless moving them is cheaper.
Alignment aligned(const Drawing& old, const Drawing& now);

}  // namespace glyphmap
