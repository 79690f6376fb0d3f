#include "glyphmap/tools/edit/walls.hpp"

#include "glyphmap/level/meaning.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace glyphmap {

namespace {

/// In the order of `Arms`.
constexpr std::array<Point, 4> arm_steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// A yes or no for each cell of an area; no outside it.
class CellMask {
public:
    template <typename Test>
    CellMask(const Grid& grid, Rect area, const Test& test) : area_(area), marks_(area.area()) {
        grid.for_each_run(area, [&](Point start, int length, const Cell& cell) {
            std::fill_n(&marks_[index_of(start)], length, test(cell) ? 1 : 0);
        });
    }

    bool operator()(Point p) const { return area_.contains(p) && marks_[index_of(p)] != 0; }

private:
    std::size_t index_of(Point p) const {
        return static_cast<std::size_t>(p.y - area_.y) * area_.width + p.x - area_.x;
    }

    Rect area_;
    std::vector<char> marks_;
};

/// A bit for each way in which a wall goes on, unless that is only into the thick of a wide one.
int arm_bits(const CellMask& wall, Point p) {
    int bits = 0;
    for (int arm = 0; arm < 4; ++arm) {
        const Point next = p + arm_steps[arm];
        const Point aside = arm_steps[(arm + 1) % 4];
        const bool buried =
            wall(p + aside) && wall(p - aside) && wall(next + aside) && wall(next - aside);
        bits |= wall(next) && !buried ? 1 << arm : 0;
    }
    return bits;
}

/// An end of a line is drawn straight through its cell. Strokes that no glyph mixes all become
/// `own`.
char32_t line_glyph(Arms arms, Stroke own, char32_t model) {
    if (std::ranges::count(arms, Stroke::none) == 3) {
        const auto arm = std::ranges::max_element(arms) - arms.begin();
        arms[(arm + 2) % 4] = arms[arm];
    }
    if (const auto glyph = box_glyph(arms, model)) {
        return *glyph;
    }
    std::ranges::replace_if(
        arms, [](Stroke stroke) { return stroke != Stroke::none; }, own);
    return box_glyph(arms, model).value_or(model);
}

void set_glyph(Grid& grid, Point position, char32_t glyph) {
    Cell cell = grid.at(position);
    cell.glyph = glyph;
    grid.set(position, cell);
}

/// Gives the line at `position` an arm, and drops those of its others that lead nowhere.
void add_arm(Grid& grid, Point position, int arm, Stroke stroke) {
    const char32_t glyph = grid.at(position).glyph;
    Arms arms = arms_of(glyph).value_or(Arms{});
    const Stroke own = std::ranges::max(arms);
    if (own == Stroke::none || arms[arm] != Stroke::none) {
        return;
    }
    for (int other = 0; other < 4; ++other) {
        arms[other] =
            arms_of(grid.at(position + arm_steps[other]).glyph) ? arms[other] : Stroke::none;
    }
    arms[arm] = stroke;
    set_glyph(grid, position, line_glyph(arms, own, glyph));
}

}  // namespace

Grid with_joined_walls(const Grid& grid, Rect area, const Legend& legend, Stroke stroke) {
    std::array<char32_t, 16> glyphs{};
    for (std::size_t bits = 0; bits < glyphs.size(); ++bits) {
        Arms arms{};
        for (int arm = 0; arm < 4; ++arm) {
            arms[arm] = bits == 0 || (bits >> arm & 1) != 0 ? stroke : Stroke::none;
        }
        glyphs[bits] = line_glyph(arms, stroke, 0);
    }
    Grid result = grid;
    for (const Rect block : grid.blocks(area)) {
        const CellMask wall(grid, block.grown(1),
                            [&](const Cell& cell) { return is_wall(cell.glyph, legend); });
        std::vector<Cell> row(block.width);
        for (int y = block.y; y < block.bottom(); ++y) {
            grid.read({block.x, y}, row);
            for (int x = 0; x < block.width; ++x) {
                if (const Point p{block.x + x, y}; wall(p)) {
                    row[x].glyph = glyphs[arm_bits(wall, p)];
                }
            }
            result.write({block.x, y}, row);
        }
    }
    return result;
}

void join_lines(Grid& grid, const Region& painted, bool keeps_glyph) {
    for (const Span& span : painted) {
        for (Point p = span.start; p.x < span.box().right(); ++p.x) {
            const char32_t glyph = grid.at(p).glyph;
            const Arms drawn = arms_of(glyph).value_or(Arms{});
            const Stroke own = std::ranges::max(drawn);
            Arms arms{};
            bool suits = true;
            for (int arm = 0; arm < 4 && own != Stroke::none; ++arm) {
                if (const auto next = arms_of(grid.at(p + arm_steps[arm]).glyph)) {
                    const int back = (arm + 2) % 4;
                    arms[arm] = (*next)[back] != Stroke::none ? (*next)[back] : own;
                    suits = suits && drawn[arm] != Stroke::none;
                    add_arm(grid, p + arm_steps[arm], back, own);
                }
            }
            const bool stays = keeps_glyph && suits && std::ranges::count(arms, Stroke::none) == 3;
            if (arms != Arms{} && !stays) {
                set_glyph(grid, p, line_glyph(arms, own, glyph));
            }
        }
    }
}

Region around_floors(const Grid& grid, Rect area, const Legend& legend, char32_t wall) {
    Grid around;
    for (const Rect block : grid.blocks(area)) {
        grid.for_each_run(block, [&](Point start, int length, const Cell& cell) {
            if (!cell.empty() && cell.glyph != wall &&
                (cell.glyph != U'+' ||
                 (legend.built_in() != nullptr && meaning_of(U'+', legend).role != Role::door)) &&
                !is_wall(cell.glyph, legend)) {
                for (const int rows : {-1, 0, 1}) {
                    around.fill(start + Point{-1, rows}, length + 2, {U'#'});
                }
            }
        });
    }
    Region region;
    around.for_each_run(around.bounds(), [&](Point first, int count, const Cell& mark) {
        if (!mark.empty()) {
            grid.for_each_run(Rect::at(first, {count, 1}),
                              [&](Point start, int length, const Cell& cell) {
                                  for (int x = 0; cell.empty() && x < length; ++x) {
                                      region.push_back({start + Point{x, 0}});
                                  }
                              });
        }
    });
    return region;
}

}  // namespace glyphmap
