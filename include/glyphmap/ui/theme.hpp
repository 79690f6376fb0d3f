// The look of the screen, for a dark or a light terminal and for its number of colours.
#pragma once

#include "glyphmap/level/legend.hpp"
#include "glyphmap/ui/surface.hpp"

namespace glyphmap {

enum class ColorDepth { none, basic, full };

struct Theme {
    bool light = false;
    ColorDepth depth = ColorDepth::full;

    Style surface;   ///< The sidebar and panels.
    Style selected;  ///< The current row of a list.
    Style marked;    ///< Cells that are selected or floating.
    Style axis;
    Style heading;
    Style muted;
    Style faint;  ///< Guides, and layers that are dimmed.
    Style accent;
    Style badge;  ///< The mode's name.
    Style information;
    Style error;
    Style reply;

    /// Without enough colours to tell surfaces apart, lines have to.
    bool needs_lines() const { return depth != ColorDepth::full; }

    /// How a cell of a level is drawn. A glyph too close to the terminal's background is moved
    /// away from it, on the screen only.
    Style style_of(const Cell& cell, const Legend& legend) const;
};

inline constexpr Color accent_color = Color::from_rgb(0xf0b429);

Theme make_theme(bool light, ColorDepth depth);

}  // namespace glyphmap
