// Where the user is in a map. It begins afresh with each visit, and is neither saved nor undone.
#pragma once

#include "glyphmap/base/geometry.hpp"
#include "glyphmap/level/cell.hpp"
#include "glyphmap/level/level.hpp"
#include "glyphmap/tools/check/overlay_marks.hpp"
#include "glyphmap/tools/edit/symmetry.hpp"
#include "glyphmap/tools/edit/transforms.hpp"
#include "glyphmap/tools/generate/random.hpp"
#include "glyphmap/ui/theme.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace glyphmap {

/// The cursor is its other corner.
struct Selection {
    Point anchor;
    std::string shape;  ///< The command whose shape is previewed, if any.
};

/// The piece in hand is shown at the cursor. If it was lifted, putting it down empties its old
/// place.
struct Floating {
    Rect lifted_from;
    std::vector<std::size_t> lifted_layers;
};

/// Another map, which is shown beneath the one in view.
struct Ghost {
    std::string name;
    Level level;
};

struct View {
    Point cursor;
    Point camera;  ///< The cell at the top left of the map's area.
    int zoom = 0;  ///< 1 is square cells, and below 0 are overviews.
    std::size_t layer = 0;
    std::optional<Selection> selection;
    std::optional<Floating> floating;
    std::optional<Identity> entity;  ///< The chosen one, which may since have been removed.
    Symmetry symmetry;
    /// The latest, which on a large map may lag behind.
    std::shared_ptr<const OverlayMarks> overlay_marks;
    std::shared_ptr<const Ghost> ghost;
    /// What would mirror the last insert, for as long as the level is at this revision.
    std::optional<std::pair<LineChange, std::uint64_t>> mirror_insert;
    int notes_top = 0;  ///< The lines of the notes that are scrolled out of sight.

    std::optional<Rect> selected() const {
        return selection ? std::optional(Rect::spanning(selection->anchor, cursor)) : std::nullopt;
    }

    View with_cursor(Point position) const {
        View moved = *this;
        moved.cursor = whole_grid.nearest(position);
        return moved;
    }
};

}  // namespace glyphmap
