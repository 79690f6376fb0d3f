#include "glyphmap/tools/transforms.hpp"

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

/// Everything from the line `first` on, and up to the line `end`.
Rect lines_between(bool rows, int first, int end) {
    const Rect all = whole_grid.grown(max_coordinate);
    return rows ? Rect{all.x, first, all.width, end - first}
                : Rect{first, all.y, end - first, all.height};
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
    const Size size = turned_size(area.size(), flip);
    const auto destination = [&](Point p) {
        p = flip.diagonal ? Point{p.y - area.y, p.x - area.x} : p - area.top_left();
        return corner + Point{flip.horizontal ? size.width - 1 - p.x : p.x,
                              flip.vertical ? size.height - 1 - p.y : p.y};
    };
    // A chunk's worth at a time, so that turning rows into columns stays in the cache.
    constexpr int side = Chunk::side;
    const Rect used = area.intersected(grid.bounds());
    Grid result;
    std::array<Cell, side> row;
    std::vector<Cell> block(std::size_t{side} * side);
    for (int top = used.y; top < used.bottom(); top += side) {
        for (int left = used.x; left < used.right(); left += side) {
            const Rect from = Rect{left, top, side, side}.intersected(used);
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
                result.write({to.x, to.y + y}, std::span(block).subspan(
                                                   static_cast<std::size_t>(y) * side, to.width));
            }
        }
    }
    return result;
}

Grid without(Grid grid, Rect area) {
    if (area.contains(grid.bounds())) {
        return {};
    }
    area = area.intersected(grid.bounds());
    for (int y = area.y; y < area.bottom(); ++y) {
        grid.fill({area.x, y}, area.width, {});
    }
    return grid;
}

Grid with_lines(const Grid& grid, const LineChange& change) {
    constexpr int far = 2 * max_coordinate;
    const auto step = [&](int lines) { return change.rows ? Point{0, lines} : Point{lines, 0}; };
    Grid result = without(grid, lines_between(change.rows, change.at, far));
    overlay(result,
            cropped(grid, lines_between(change.rows, change.at - std::min(change.count, 0), far)),
            step(change.count));
    if (change.repeats) {
        const Grid line =
            cropped(grid, lines_between(change.rows, *change.repeats, *change.repeats + 1));
        for (int i = 0; i < change.count && !line.empty(); ++i) {
            overlay(result, line, step(change.at + i - *change.repeats));
        }
    }
    return result;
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
