// Draws a level: as glyphs, as tiles, or as an overview.
#pragma once

#include "glyphmap/game/event_listener.hpp"
#include "glyphmap/game/viewport.hpp"

namespace glyphmap {

/// Draws what a viewport sees, on a canvas that is its area. With `bright`, glyphs of any other
/// grid are dimmed.
void draw_level(const Canvas& canvas, const Level& level, const Viewport& viewport,
                const Theme& theme, const Style& ground = {}, const Grid* bright = nullptr);

/// The editor's own view, with its rulers, guides, selection and cursor.
void draw_map(const Canvas& screen, const Scene& scene);

/// Draws a whole level in the middle of a panel's canvas: as glyphs if it fits, or else as an
/// overview. Around cells that are `marked`, it shows as many glyphs as fit.
void draw_whole_level(const Canvas& canvas, const Level& level, const Theme& theme,
                      Rect marked = {});

/// Draws it as an overview with a line around the cells that are `seen`, and returns the viewport
/// that was used.
Viewport draw_minimap_of(const Canvas& canvas, const Level& level, const Theme& theme, Rect seen);

/// Draws one cell as a sample, as on the map but on a panel's ground. Takes up to two columns.
void draw_sample(const Canvas& canvas, Point position, const Cell& cell, const Scene& scene,
                 const Style& ground);

}  // namespace glyphmap
