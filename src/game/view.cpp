#include "glyphmap/game/view.hpp"

#include "glyphmap/level/limits.hpp"

namespace glyphmap {

View View::with_cursor(Point position) const {
    View moved = *this;
    moved.cursor = whole_grid.nearest(position);
    return moved;
}

View View::with_brush(const Brush& next) const {
    constexpr std::size_t remembered = 12;
    View changed = *this;
    changed.brush = next;
    std::erase(changed.recent_brushes, next);
    changed.recent_brushes.insert(changed.recent_brushes.begin(), next);
    changed.recent_brushes.resize(std::min(changed.recent_brushes.size(), remembered));
    return changed;
}

}  // namespace glyphmap
