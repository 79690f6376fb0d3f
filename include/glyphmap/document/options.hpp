// What the user may say about how a file is read and written.
#pragma once

#include "glyphmap/base/geometry.hpp"
#include "glyphmap/document/line_range.hpp"
#include "glyphmap/document/parting.hpp"

#include <optional>
#include <vector>

namespace glyphmap {

struct Format;

/// How a picture is cut into tiles, in pixels.
struct SheetOptions {
    std::optional<Size> tile_size;
    std::optional<int> margin;
    std::optional<int> spacing;
    std::optional<std::string> terrains;  ///< As `declared_wang_sets` takes them.

    friend bool operator==(const SheetOptions&, const SheetOptions&) = default;
};

struct ReadOptions {
    const Format* from = nullptr;    ///< Null leaves it to the extension and the content.
    std::optional<std::string> map;  ///< A name, or a number from 1.
    std::optional<LineRange> lines;
    std::optional<int> width;        ///< Of a map that is one string, or one flat array.
    std::optional<Parting> parting;  ///< None leaves it to a guess.
    /// Indentation, the spaces between cells and a comma that ends a row are cells too.
    bool verbatim = false;
    std::optional<std::string> legend;   ///< A legend file, whose entries win.
    std::string encoding;                ///< Empty for UTF-8.
    std::optional<std::string> tileset;  ///< A sheet of tiles, its atlas, or a Tiled tileset.
    std::optional<std::string> game;     ///< The folder of a game's data.
    SheetOptions sheet;
    bool xp_unicode = false;
    /// For a format that guesses what is a map: names to take even if they do not look like one.
    std::vector<std::string> wanted_maps;
};

struct WriteOptions {
    const Format* to = nullptr;        ///< Null leaves it to the extension.
    std::optional<std::string> layer;  ///< A name, or a number from 1.
    std::optional<Size> tile_size;
    std::optional<std::string> atlas;
    bool no_assets = false;
    bool dual_grid = false;
    bool physics = false;
    bool xp_unicode = false;
    bool force = false;  ///< It may replace a file that is more than a level.
};

/// Flags as they are typed, without their dashes. A switch has an empty value.
using FlagTexts = std::vector<std::pair<std::string, std::string>>;

}  // namespace glyphmap
