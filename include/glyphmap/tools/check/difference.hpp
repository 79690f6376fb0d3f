// How two maps differ.
#pragma once

#include "glyphmap/document/document.hpp"

#include <optional>
#include <string>
#include <vector>

namespace glyphmap {

/// Changed cells that lie close together.
struct Hunk {
    Rect box;
    std::int64_t cells = 0;
};

/// A layer that is new has an empty `before`, and one that is gone an empty `after`.
struct LayerDifference {
    std::string name;
    Grid before;  ///< In the coordinates of `after`.
    Grid after;
    Grid changed;  ///< Not empty where they differ.
    std::vector<Hunk> hunks;
};

struct MapDifference {
    std::vector<std::string> remarks;     ///< About the map as a whole, and its list of layers.
    std::vector<LayerDifference> layers;  ///< Only those with changed cells.
    std::vector<std::pair<std::optional<LegendEntry>, std::optional<LegendEntry>>> entries;
    bool reorders_legend = false;
    std::vector<std::pair<std::optional<Entity>, std::optional<Entity>>> entities;

    bool empty() const {
        return remarks.empty() && layers.empty() && entries.empty() && !reorders_legend &&
               entities.empty();
    }
};

/// The rows and columns that are shown around a hunk. No two hunks are closer than that twice.
inline constexpr Size hunk_context{16, 2};

/// Compares what both files have a place for. Formats put a map at different positions, so
/// position and blank margins count only between files of the `same_format`.
MapDifference compare_maps(const Map& before, const Map& after, bool same_format);

}  // namespace glyphmap
