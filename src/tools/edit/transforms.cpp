#include "glyphmap/tools/edit/transforms.hpp"

#include "glyphmap/level/box_glyphs.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace glyphmap {

namespace {

/// Pairs of glyphs that a mirror turns into each other.
struct MirrorPairs {
    std::u32string_view horizontal;
    std::u32string_view vertical;
    std::u32string_view diagonal;
};

constexpr MirrorPairs drawing_pairs{U"╱╲▌▐▖▗▘▝▙▟▛▜▚▞▏▕", U"╱╲▀▄▖▘▗▝▙▛▟▜▚▞▁▔", U"▀▌▄▐▖▝▙▜▔▏▁▕"};
constexpr MirrorPairs ascii_pairs{U"/\\<>()[]{}", U"/\\^v", U"-|^<v>"};

char32_t partner_in(std::u32string_view pairs, char32_t glyph) {
    const std::size_t at = pairs.find(glyph);
    return at == std::u32string_view::npos ? glyph : pairs[at ^ 1];
}

}  // namespace

char32_t turned_glyph(char32_t glyph, Flip flip, bool with_ascii) {
    if (glyph < 0x80 && !with_ascii) {
        return glyph;
    }
    if (auto arms = arms_of(glyph)) {
        auto& [up, right, down, left] = *arms;
        if (flip.diagonal) {
            std::swap(up, left);
            std::swap(down, right);
        }
        if (flip.horizontal) {
            std::swap(left, right);
        }
        if (flip.vertical) {
            std::swap(up, down);
        }
        return box_glyph(*arms, glyph).value_or(glyph);
    }
    const MirrorPairs& pairs = glyph < 0x80 ? ascii_pairs : drawing_pairs;
    glyph = flip.diagonal ? partner_in(pairs.diagonal, glyph) : glyph;
    glyph = flip.horizontal ? partner_in(pairs.horizontal, glyph) : glyph;
    return flip.vertical ? partner_in(pairs.vertical, glyph) : glyph;
}

Flip rotation(int degrees) {
    return {.horizontal = degrees != 270, .vertical = degrees != 90, .diagonal = degrees != 180};
}

Grid turned(const Grid& grid, Rect area, Flip flip, bool with_ascii, Point corner) {
    const auto destination = [&](Point cell) { return turned(cell, area, flip, corner); };
    // A chunk's worth at a time, so that turning rows into columns stays in the cache.
    constexpr int side = chunk_side;

    Grid result;
    std::array<Cell, side> row;
    std::vector<Cell> block(std::size_t{side} * side);
    for (const Rect from : grid.blocks(area)) {
        const Rect to =
            Rect::spanning(destination(from.top_left()), destination(from.bottom_right()));
        for (int y = from.y; y < from.bottom(); ++y) {
            grid.read({from.x, y}, std::span(row).first(from.width));
            for (int x = 0; x < from.width; ++x) {
                const Point p = destination({from.x + x, y}) - to.top_left();
                row[x].glyph = turned_glyph(row[x].glyph, flip, with_ascii);
                block[p.y * side + p.x] = row[x];
            }
        }
        for (int y = 0; y < to.height; ++y) {
            result.write({to.x, to.y + y},
                         std::span(block).subspan(static_cast<std::size_t>(y) * side, to.width));
        }
    }
    return result;
}

Delta with_lines(std::size_t position, const Layer& layer, const LineChange& change) {
    const auto line_count = [&](int first, int count) {
        return lines_between(change.rows, first, first + count);
    };
    const int deleted = std::max(-change.count, 0);
    const LineShift shift{position, change.rows, change.at + deleted,
                          change.at + deleted + change.count};
    const Grid model =
        change.repeats ? cropped(layer.grid, line_count(*change.repeats, 1)) : Grid();
    const auto with_copies = [&](Grid grid) {
        for (int i = 0; i < change.count && !model.empty(); ++i) {
            const int way = change.at + i - *change.repeats;
            overlay(grid, model, change.rows ? Point{0, way} : Point{way, 0});
        }
        return grid;
    };
    constexpr std::int64_t most_cells_as_runs = 1 << 16;
    const Grid doomed = cropped(layer.grid, line_count(change.at, deleted));
    if (doomed.cell_count() + model.cell_count() * change.count > most_cells_as_runs) {
        return grid_replacement(
            position, layer,
            with_copies(with_lines_moved(layer.grid, shift.rows, shift.before, shift.after)));
    }
    Delta delta = as_delta(grid_difference(position, doomed, {}));
    if (!layer.grid.bounds().intersected(lines_between(change.rows, shift.before)).empty()) {
        delta.emplace_back(shift);
    }
    append(delta, as_delta(grid_difference(position, {}, with_copies({}))));
    return delta;
}

std::optional<Rect> with_lines(Rect frame, const LineChange& change, int cursor) {
    int& first = change.rows ? frame.y : frame.x;
    int& length = change.rows ? frame.height : frame.width;
    if (change.count > 0) {
        (cursor < first ? first : length) += cursor < first + length ? change.count : 0;
        return frame;
    }
    const auto closed_up = [&](int line) {
        return line - std::clamp(line - change.at, 0, -change.count);
    };
    length = closed_up(first + length) - closed_up(first);
    first = closed_up(first);
    return frame.empty() ? std::nullopt : std::optional(frame);
}

}  // namespace glyphmap
