// A level: a stack of layers, one legend, and the entities on it.
#pragma once

#include "glyphmap/base/identity.hpp"
#include "glyphmap/level/entities.hpp"
#include "glyphmap/level/legend.hpp"
#include "glyphmap/level/regions.hpp"
#include "glyphmap/level/tileset.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace glyphmap {

/// How far something is drawn from its place, in pixels.
struct PixelOffset {
    double x = 0;
    double y = 0;

    friend bool operator==(PixelOffset, PixelOffset) = default;
};

/// How a layer is drawn as a picture.
struct LayerLook {
    double opacity = 1;
    PixelOffset offset;
    Tint tint;

    friend bool operator==(const LayerLook&, const LayerLook&) = default;
};

/// All of a layer but its cells.
struct LayerInfo {
    std::string name = "main";
    bool visible = true;
    bool locked = false;
    JsonFields unknown_fields;
    LayerLook look;

    friend bool operator==(const LayerInfo&, const LayerInfo&) = default;
};

struct Layer {
    LayerInfo info;
    Grid grid;
    /// By this, saving finds the layer's bytes after a rename, a move or a reload.
    Identity identity;
    int number_in_file = 0;   ///< 0 if its file does not number layers.
    std::vector<int> groups;  ///< The numbers of the groups that it lies in, the outermost first.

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
    Entities entities;
    JsonFields unknown_fields;

    /// Where the paths in properties start from. It is no part of the level's value.
    std::filesystem::path folder;

    /// Its file is a drawing in characters, so that an `S` is a letter and not a start. That too is
    /// no
    /// part of its value.
    bool is_drawing = false;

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

    /// The first layer of this name, or else the one of this number, from 1 at the bottom. Throws
    /// an `Error` that lists the layers if there is none.
    std::size_t layer_named(std::string_view name) const;
    /// What finds a layer again: its name, or its number if a lower one has that name too.
    std::string layer_reference(std::size_t layer) const;
    std::vector<std::string> layer_names() const;

    friend bool operator==(const Level& a, const Level& b) {
        return std::tie(a.layers, a.legend, a.frame, a.anchored, a.tilesets, a.tile_size,
                        a.entities, a.unknown_fields) ==
               std::tie(b.layers, b.legend, b.frame, b.anchored, b.tilesets, b.tile_size,
                        b.entities, b.unknown_fields);
    }
};

/// The pixels of one cell: as the level states, else as its first tileset's tiles, else 16 by 16.
Size cell_pixels(const Level& level);

/// For a file that does not name its layers: `main`, `layer 2` and so on.
std::string default_layer_name(std::size_t position);

/// The level cut down to an area.
Level cropped(const Level& level, Rect area);

/// Gives each glyph in use a legend entry, in code point order.
void complete_legend(Level& level);

/// The groups that two layers both lie in.
std::vector<int> common_groups(std::span<const int> a, std::span<const int> b);

/// The visible layers as one grid.
Grid flattened(const Level& level);

/// The level with one layer alone, shown, and the same extent.
Level with_only_layer(const Level& level, std::size_t layer);

}  // namespace glyphmap
