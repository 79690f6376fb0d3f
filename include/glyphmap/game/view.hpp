// Where the user is and what is in their hand. None of it is saved or undone.
#pragma once

#include "glyphmap/level/cell.hpp"
#include "glyphmap/level/geometry.hpp"
#include "glyphmap/ui/theme.hpp"

#include <optional>
#include <vector>

namespace glyphmap {

struct Brush {
    std::optional<char32_t> glyph = U'#';  ///< None erases.
    std::optional<Color> foreground;
    std::optional<Color> background;

    Cell cell() const { return glyph ? Cell{*glyph, foreground, background}.normalized() : Cell{}; }

    friend bool operator==(const Brush&, const Brush&) = default;
};

struct View {
    Point cursor;
    Point camera;  ///< The cell at the top left of the map's area.
    int zoom = 0;  ///< 1 is square cells, and below 0 are overviews.
    std::size_t layer = 0;
    Brush brush;
    std::vector<Brush> recent_brushes{Brush{}};  ///< The newest first.
    std::optional<char32_t> sought;              ///< What `find` last looked for.
    Size screen{80, 24};
    ColorDepth depth = ColorDepth::full;

    View with_cursor(Point position) const;
    View with_brush(const Brush& next) const;
};

}  // namespace glyphmap
