// Which part of the level is on the screen, and how the camera follows the cursor.
#pragma once

#include "glyphmap/game/game_data.hpp"

namespace glyphmap {

inline constexpr Size smallest_screen{20, 5};
inline constexpr int sidebar_width = 30;
inline constexpr int bar_rows = 2;  ///< The status line and the hint bar.

bool shows_sidebar(const View& view, const Settings& settings);

/// The columns and rows of the screen that show the map. They start at its top left.
Size map_area(const View& view, const Settings& settings);

/// The cells in that area.
Rect visible_cells(const View& view, const Settings& settings);

/// The camera that puts `cell` in the middle.
Point camera_centered_on(Point cell, const View& view, const Settings& settings);

/// The camera that shows a level best when it is opened: its middle along a side that fits, and
/// else its start.
Point camera_fitting(Rect extent, const View& view, const Settings& settings);

/// The camera as it is while the cursor is well inside the view. Near an edge it jumps by half a
/// view, since scrolling by one cell costs a slow link nearly as much.
Point camera_following(const GameData& data);

}  // namespace glyphmap
