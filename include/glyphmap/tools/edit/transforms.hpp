// Turning and mirroring cells, and making or closing gaps between them.
#pragma once

#include "glyphmap/level/delta.hpp"
#include "glyphmap/level/level.hpp"

namespace glyphmap {

/// Box and block glyphs turn with the cells. ASCII does only if asked, since `<` may be a stair.
char32_t turned_glyph(char32_t glyph, Flip flip, bool with_ascii);

/// A quarter turn clockwise, a half turn, or three quarters.
Flip rotation(int degrees);

constexpr Size turned_size(Size size, Flip flip) {
    return flip.diagonal ? Size{size.height, size.width} : size;
}

/// Where a cell is once `area` has been turned and put down with its top left at `corner`.
constexpr Point turned(Point cell, Rect area, Flip flip, Point corner) {
    const Size size = turned_size(area.size(), flip);
    cell = flip.diagonal ? Point{cell.y - area.y, cell.x - area.x} : cell - area.top_left();
    return corner + Point{flip.horizontal ? size.width - 1 - cell.x : cell.x,
                          flip.vertical ? size.height - 1 - cell.y : cell.y};
}

/// The cells of `area` alone, turned, with their top left at `corner`.
Grid turned(const Grid& grid, Rect area, Flip flip, bool with_ascii, Point corner);

/// Rows or columns that are inserted or, with a negative count, deleted.
struct LineChange {
    bool rows = true;
    int at = 0;  ///< The first that is new, or that goes.
    int count = 1;
    std::optional<int> repeats;  ///< The old line that new ones are copies of.
};

/// What does that to the layer at a position.
Delta with_lines(std::size_t position, const Layer& layer, const LineChange& change);

/// A frame grows or shrinks with lines inside it, and moves with those before it. New lines count
/// as being where the line `cursor` is. None if nothing is left.
std::optional<Rect> with_lines(Rect frame, const LineChange& change, int cursor);

}  // namespace glyphmap
