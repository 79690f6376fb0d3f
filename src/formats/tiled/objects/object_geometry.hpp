// Where a Tiled object lies in pixels, and what an entity keeps of it to put it back there.
#pragma once

#include "glyphmap/formats/tile_glyphs.hpp"
#include "glyphmap/formats/tiled/tiled_node.hpp"
#include "glyphmap/level/level.hpp"

#include <string>
#include <utility>

namespace glyphmap {

/// How a map's objects are measured.
struct ObjectGrid {
    PixelOffset pitch;  ///< From one cell to the next.
    bool is_isometric = false;
    Gid first_gid = 1;
    PixelOffset tile;
    /// Every other row or column of a staggered or hexagonal map is moved by half a tile, and
    /// overlaps its neighbours. A cell is then the band through the middle of its tile.
    enum class Stagger { none, rows, columns } stagger = Stagger::none;
    bool staggers_even = false;
    PixelOffset offset;  ///< Of the layer, as objects are measured.

    static ObjectGrid of(const TiledNode& map);

    /// `on_screen` is the layer's offset.
    void enter_layer(PixelOffset on_screen);
    /// From a tile's top left to its cell's.
    PixelOffset inset() const;
    PixelOffset stagger_of(Point cell) const;

    Spot spot_at(PixelOffset pixels) const;
    PixelOffset pixels_at(const Spot& spot) const;

    /// The second spot of a box that begins at `first`, and the size that the two stand for.
    Spot far_corner(const Spot& first, PixelOffset size) const;
    PixelOffset size_of(const Entity& box) const;
};

/// What Tiled alone makes use of. An entity has it in its field `tiled`.
struct TiledExtras {
    std::string layer;
    Gid gid = 0;          ///< Counted from 1, with its flips.
    double rotation = 0;  ///< Clockwise about the anchor, in degrees.
    PixelOffset size;     ///< In cells, of one that is rotated, or a tile among staggered ones.
    PixelOffset anchor;   ///< Where its position lies in it, from 0 to 1 each way.
    bool is_hidden = false;
    std::optional<JsonFields> text_style;  ///< Set for a text.

    /// A field that is not as it was written counts as absent.
    static TiledExtras of(const Entity& entity);
    void store_in(Entity& entity) const;

    /// The top left of the box around an object of this size, from its anchor, and that box's size.
    std::pair<PixelOffset, PixelOffset> bounds(PixelOffset pixels, const ObjectGrid& grid) const;
};

PixelOffset rotated(PixelOffset point, double degrees);

/// As short as it can be, with at most so many digits after the point.
std::string decimal(double value, int digits = 6);

}  // namespace glyphmap
