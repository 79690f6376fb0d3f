// Merges the rows and columns that two sides have inserted and deleted.
#pragma once

#include "glyphmap/level/alignment.hpp"
#include "glyphmap/merging/conflict.hpp"

namespace glyphmap {

/// A row or column of the result, with its coordinate in each version that has it.
using MergedLine = Versions<std::optional<int>>;
/// One of the three.
using LineSide = std::optional<int> MergedLine::*;

struct MergedLines {
    int first = 0;  ///< The coordinate in the result.
    std::vector<MergedLine> lines;

    const MergedLine& at(int coordinate) const { return lines[coordinate - first]; }
    int end() const { return first + static_cast<int>(lines.size()); }
};

struct MergedLayout {
    MergedLines rows;
    MergedLines columns;

    Rect box() const {
        return {columns.first, rows.first, columns.end() - columns.first, rows.end() - rows.first};
    }
    /// A version's cells where they lie in the result.
    Grid placed(const Grid& grid, LineSide side) const;
    /// The same for an area.
    Rect placed(Rect area, LineSide side) const;
};

/// What one side has made of the base.
struct SideDrawing {
    Drawing before;  ///< The layers of the base that it still has.
    Drawing after;
    std::vector<Grid> added;  ///< The layers that are new.
    /// Without one, an extent shrinks when its outer cells are erased, which deletes no line.
    bool has_frame = false;
};

/// A line that one side has deleted and the other has painted in is a conflict.
MergedLayout merged_layout(const SideDrawing& ours, const SideDrawing& theirs,
                           Conflicts& conflicts);

}  // namespace glyphmap
