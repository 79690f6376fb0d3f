// A level: a stack of layers and one legend.
#pragma once

#include "glyphmap/level/grid.hpp"
#include "glyphmap/level/legend.hpp"
#include "glyphmap/level/tileset.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

/// All of a layer but its cells.
struct LayerInfo {
    std::string name = "main";
    bool visible = true;
    bool locked = false;
    JsonFields unknown_fields;

    friend bool operator==(const LayerInfo&, const LayerInfo&) = default;
};

struct Layer {
    LayerInfo info;
    Grid grid;
    /// Which layer of the file this was, so that saving finds its bytes after a rename or a move.
    std::optional<std::size_t> source;

    friend bool operator==(const Layer& a, const Layer& b) {
        return a.info == b.info && a.grid == b.grid;
    }
};

struct Level {
    std::vector<Layer> layers{Layer{}};  ///< Bottom first; never none.
    Legend legend;
    std::optional<Rect> frame;
    /// In a text file the first character is 0,0, so the extent of such a level reaches there.
    bool anchored = false;
    std::vector<Tileset> tilesets;
    std::optional<Size> tile_size;  ///< The pixels of a cell, where the tilesets do not tell.
    JsonFields unknown_fields;

    /// The box around the painted cells of all layers.
    Rect bounds() const;
    /// The bounds together with the frame.
    Rect extent() const { return extent_around(bounds(), frame); }
    /// What the extent would be with other bounds and another frame.
    Rect extent_around(Rect cells, std::optional<Rect> box) const;

    /// The topmost cell of the visible layers.
    Cell visible_at(Point position) const;
    void read_visible(Point start, std::span<Cell> cells) const;

    /// Over all layers.
    std::int64_t count(char32_t glyph) const;
    GlyphCounts counts() const;

    /// Throws an `Error` that lists the layers if there is none of this name.
    std::size_t layer_named(std::string_view name) const;
    std::vector<std::string> layer_names() const;

    friend bool operator==(const Level&, const Level&) = default;
};

/// The pixels of one cell: as the level states, else as its first tileset's tiles, else 16 by 16.
Size cell_pixels(const Level& level);

/// For a file that does not name its layers: `main`, `layer 2` and so on.
std::string default_layer_name(std::size_t position);

/// The cells of a grid that lie in an area, and a level cut down to one.
Grid cropped(const Grid& grid, Rect area);
Level cropped(const Level& level, Rect area);

/// Gives each glyph in use a legend entry, in code point order.
void complete_legend(Level& level);

/// Copies the cells of `from` that are not empty onto `to`, moved by `offset`.
void overlay(Grid& to, const Grid& from, Point offset = {});

/// The visible layers as one grid.
Grid flattened(const Level& level);

/// The level with one layer alone, shown, and the same extent.
Level with_only_layer(const Level& level, std::size_t layer);

}  // namespace glyphmap
