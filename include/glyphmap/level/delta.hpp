// A change to a level that can be applied, and inverted to undo it.
#pragma once

#include "glyphmap/level/level.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace glyphmap {

struct CellRun {
    Point start;
    int length = 1;
    Cell before;
    Cell after;
};

/// Runs are applied in order, so a later one may cover an earlier one.
struct CellChange {
    std::size_t layer = 0;
    std::vector<CellRun> runs;

    /// Appends a run, or lengthens the last one. A run that changes nothing is left out.
    void add(const CellRun& run);
};

/// Inserts an item of a list (no `before`), removes it (no `after`), or replaces it.
template <typename Item>
struct ListChange {
    std::size_t position = 0;
    std::optional<Item> before;
    std::optional<Item> after;
};

using LayerChange = ListChange<Layer>;
using LegendChange = ListChange<LegendEntry>;
using EntityChange = ListChange<Entity>;

struct LayerInfoChange {
    std::size_t layer = 0;
    LayerInfo before;
    LayerInfo after;
};

/// Moves a layer from one position in the stack to another.
struct LayerMove {
    std::size_t before = 0;
    std::size_t after = 0;
};

/// Moves a layer's rows or columns from `before` on, so that the first of them is at `after`. The
/// lines between the two are empty.
struct LineShift {
    std::size_t layer = 0;
    bool rows = true;
    int before = 0;
    int after = 0;
};

struct FrameChange {
    std::optional<Rect> before;
    std::optional<Rect> after;
};

struct TilesetChange {
    std::vector<Tileset> before;
    std::vector<Tileset> after;
};

using Change = std::variant<CellChange, LayerChange, LayerInfoChange, LayerMove, LegendChange,
                            FrameChange, TilesetChange, LineShift, EntityChange>;
using Delta = std::vector<Change>;

void apply_change(Level& level, const Change& change);
void apply_delta(Level& level, const Delta& delta);
Delta inverted(Delta delta);
void append(Delta& delta, Delta more);

/// The glyphs that a change or a delta paints or gives an entry to, in the order in which they
/// come.
std::u32string glyphs_brought_by(const Change& change);
std::u32string glyphs_brought_by(const Delta& delta);

/// A delta of these runs; an empty one if there are none.
Delta as_delta(CellChange cells);

/// What gives `entry` to its glyph, whether or not the legend has the glyph.
Delta legend_put(const Legend& legend, const LegendEntry& entry);

/// What turns one legend into another.
Delta legend_difference(const Legend& before, const Legend& after);

/// What turns one list into another. Entities are known by their identities.
Delta entity_difference(const Entities& before, const Entities& after);

/// What turns one level into another, as far as deltas reach. Layers are replaced whole.
Delta level_difference(const Level& before, const Level& after);

/// What gives the layer at a position another grid, in the form that takes the least room.
Delta grid_replacement(std::size_t position, const Layer& layer, Grid after);

/// As `level_difference`, in the form that takes the least room.
Delta net_change(const Level& before, const Level& after);

/// The runs that turn one grid into another.
CellChange grid_difference(std::size_t layer, const Grid& before, const Grid& after);

/// Lets a `std::visit` be written as one lambda for each alternative.
template <typename... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};
template <typename... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

}  // namespace glyphmap
