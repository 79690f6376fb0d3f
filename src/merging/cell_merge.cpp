#include "merging/cell_merge.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace glyphmap {
namespace {

std::optional<Cell> merged_cell(const Cell& base, const Cell& ours, const Cell& theirs) {
    if (const Cell* whole = changed_side(base, ours, theirs)) {
        return *whole;
    }
    const auto* glyph = changed_side(base.glyph, ours.glyph, theirs.glyph);
    const auto* foreground = changed_side(base.foreground, ours.foreground, theirs.foreground);
    const auto* background = changed_side(base.background, ours.background, theirs.background);
    if (ours.empty() || theirs.empty() || glyph == nullptr || foreground == nullptr ||
        background == nullptr) {
        return std::nullopt;
    }
    return Cell{*glyph, *foreground, *background};
}

/// The cells on which the sides disagree, and what theirs has there.
struct Dispute {
    Grid marks;
    Grid theirs;

    void add(Point position, const Cell& their_cell) {
        marks.set(position, {U'!'});
        theirs.set(position, their_cell);
    }
};

/// A line that only one side has, between the nearest two that both have. At an edge those are one.
struct LoneLine {
    int at = 0;
    bool is_ours = false;
    int before = 0;
    int after = 0;
};

std::vector<LoneLine> lone_lines(const MergedLines& merged) {
    std::vector<LoneLine> lone;
    std::optional<int> shared;
    std::size_t closed = 0;
    for (int at = merged.first; at < merged.end(); ++at) {
        if (const MergedLine& line = merged.at(at); line.ours && line.theirs) {
            for (; closed < lone.size(); ++closed) {
                lone[closed].before = shared.value_or(at);
                lone[closed].after = at;
            }
            shared = at;
        } else {
            lone.push_back({at, line.ours.has_value(), shared.value_or(at), shared.value_or(at)});
        }
    }
    lone.resize(shared ? lone.size() : 0);
    return lone;
}

/// Neither side has the cell at which one's new row crosses the other's new column. Where either
/// line repeats its neighbour, or alone runs straight through, that tells what belongs there.
std::optional<Cell> cell_at_crossing(const Grid& grid, const LoneLine& row,
                                     const LoneLine& column) {
    const auto at = [&](int x, int y) { return grid.at({x, y}); };
    const Cell left = at(column.before, row.at);
    const Cell right = at(column.after, row.at);
    const Cell above = at(column.at, row.before);
    const Cell below = at(column.at, row.after);
    // Beyond an edge there may be only a stray cell, which the other's line is not to double.
    const bool is_row_outside = row.before == row.after;
    const bool is_column_outside = column.before == column.after;
    if (is_row_outside || is_column_outside) {
        const bool row_runs = !is_column_outside && left == right;
        const bool column_runs = !is_row_outside && above == below;
        const bool is_all_alike = left == above && left == at(column.before, row.before);
        if (is_row_outside ? row_runs : column_runs) {
            return is_row_outside ? left : above;
        }
        return is_all_alike ? left : Cell{};
    }
    for (const int y : {row.before, row.after}) {
        if (left == at(column.before, y) && right == at(column.after, y)) {
            return at(column.at, y);
        }
    }
    for (const int x : {column.before, column.after}) {
        if (above == at(x, row.before) && below == at(x, row.after)) {
            return at(x, row.at);
        }
    }
    if (left == right && (above != below || above == left)) {
        return left;
    }
    return above == below && left != right ? std::optional(above) : std::nullopt;
}

void fill_crossings(Grid& grid, const MergedLayout& layout, Dispute& dispute) {
    const std::vector<LoneLine> columns = lone_lines(layout.columns);
    for (const LoneLine& row : lone_lines(layout.rows)) {
        for (const LoneLine& column : columns) {
            if (row.is_ours == column.is_ours) {
                continue;
            }
            const Point position{column.at, row.at};
            const Cell of_row = grid.at({column.before, row.at});
            const Cell of_column = grid.at({column.at, row.before});
            const std::optional<Cell> cell = cell_at_crossing(grid, row, column);
            grid.set(position, cell.value_or(row.is_ours ? of_row : of_column));
            if (!cell && of_row != of_column) {
                dispute.add(position, row.is_ours ? of_column : of_row);
            }
        }
    }
}

/// A box around each group of marks that touch.
std::vector<Rect> boxes_around(const Grid& marks) {
    std::vector<Rect> done;
    std::vector<Rect> open;
    marks.for_each_run(marks.bounds(), [&](Point start, int length, const Cell& cell) {
        if (cell.empty()) {
            return;
        }
        Rect box = Rect::at(start, {length, 1});
        std::erase_if(open, [&](Rect other) {
            const bool touches = !other.grown(1).intersected(box).empty();
            box = touches ? box.united(other) : box;
            if (!touches && other.bottom() < start.y) {
                done.push_back(other);
            }
            return touches || other.bottom() < start.y;
        });
        open.push_back(box);
    });
    done.insert(done.end(), open.begin(), open.end());
    std::ranges::sort(done, [](Rect a, Rect b) { return a.top_left() < b.top_left(); });
    return done;
}

std::string cell_in_words(const Cell& cell, const Cell& other, const Legend* tiles) {
    if (const LegendEntry* entry = tiles != nullptr ? tiles->find(cell.glyph) : nullptr;
        entry != nullptr && entry->tile) {
        return tile_name(*entry->tile, entry->flip);
    }
    std::string glyph = cell.glyph == U' ' ? "nothing" : glyph_label(cell.glyph);
    const auto color = [](const std::optional<Color>& value) {
        return value ? to_string(*value) : "no colour";
    };
    if (cell.glyph != other.glyph) {
        return glyph;
    }
    return cell.foreground != other.foreground
               ? fmt::format("{} in {}", glyph, color(cell.foreground))
               : fmt::format("{} on {}", glyph, color(cell.background));
}

Conflict conflict_in(Rect box, const Grid& ours, const Dispute& dispute, const LayerTerms& layer) {
    constexpr Size most_shown{80, 24};
    Conflict conflict{.cells = box};
    std::int64_t count = 0;
    std::optional<Point> first;
    dispute.marks.for_each_run(box, [&](Point start, int length, const Cell& mark) {
        first = first || mark.empty() ? first : start;
        count += mark.empty() ? 0 : length;
    });
    const Cell our_cell = ours.at(*first);
    const Cell their_cell = dispute.theirs.at(*first);
    conflict.text = fmt::format(
        "ours has {} and theirs has {}{}{}", cell_in_words(our_cell, their_cell, layer.tiles),
        cell_in_words(their_cell, our_cell, layer.tiles),
        layer.name.empty()
            ? ""
            : fmt::format(" in {}{}", layer.name.starts_with("layer ") ? "" : "layer ", layer.name),
        count > 1 ? fmt::format(", and they differ in {} beside it", counted(count - 1, "cell"))
                  : "");
    const Rect shown = Rect::at(box.top_left(), most_shown).intersected(box).grown(1);
    for (int y = shown.y; y < shown.bottom(); ++y) {
        std::u32string theirs;
        for (Point cell{shown.x, y}; cell.x < shown.right(); ++cell.x) {
            theirs += (dispute.marks.at(cell).empty() ? ours : dispute.theirs).at(cell).glyph;
        }
        conflict.ours.push_back(ours.text({shown.x, y}, shown.width));
        conflict.theirs.push_back(to_utf8(theirs));
    }
    return conflict;
}

/// A coordinate that stays the same whichever other lines are kept.
int lasting_coordinate(const MergedLine& line) {
    return line.ours ? 2 * *line.ours : 2 * line.theirs.value() + 1;
}

}  // namespace

Grid merged_cells(const Versions<Grid>& grids, const MergedLayout& layout, const LayerTerms& layer,
                  Conflicts& conflicts) {
    Grid result = layout.placed(grids.ours, &MergedLine::ours);
    Dispute dispute;
    layout.placed(grids.base, &MergedLine::base)
        .for_each_difference(
            layout.placed(grids.theirs, &MergedLine::theirs),
            [&](Point position, const Cell& base, const Cell& theirs) {
                if (const auto cell = merged_cell(base, result.at(position), theirs)) {
                    result.set(position, *cell);
                } else {
                    dispute.add(position, theirs);
                }
            });
    fill_crossings(result, layout, dispute);
    const Grid ours = result;
    for (const Rect box : boxes_around(dispute.marks)) {
        Conflict conflict = conflict_in(box, ours, dispute, layer);
        conflict.key = {Conflict::Key::Kind::cells, layer.identity.number(),
                        lasting_coordinate(layout.columns.at(box.x)),
                        lasting_coordinate(layout.rows.at(box.y))};
        if (conflicts.takes_theirs(std::move(conflict))) {
            dispute.marks.for_each_run(box, [&](Point start, int length, const Cell& mark) {
                for (Point cell = start; !mark.empty() && cell.x < start.x + length; ++cell.x) {
                    result.set(cell, dispute.theirs.at(cell));
                }
            });
        }
    }
    return result;
}

}  // namespace glyphmap
