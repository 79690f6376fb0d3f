#include "glyphmap/tools/edit/pattern.hpp"

#include "glyphmap/base/diagnostic.hpp"
#include "glyphmap/tools/edit/transforms.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// The eight ways to turn a square, the simplest first.
const std::vector<std::pair<Flip, std::string_view>>& all_turns() {
    static const std::vector<std::pair<Flip, std::string_view>> turns{
        {{}, ""},
        {rotation(90), "rotated 90"},
        {rotation(180), "rotated 180"},
        {rotation(270), "rotated 270"},
        {{.horizontal = true}, "mirrored"},
        {{.vertical = true}, "upside down"},
        {{.horizontal = true, .vertical = true, .diagonal = true}, "mirrored and rotated 90"},
        {{.diagonal = true}, "mirrored and rotated 270"}};
    return turns;
}

}  // namespace

Pattern::Pattern(const Grid& grid, bool turns) {
    constexpr std::int64_t most_cells = 1 << 16;
    if (grid.counts().empty()) {
        throw Error("the pattern is empty, so it would match everywhere");
    }
    if (grid.cell_count() > most_cells) {
        throw Error("the pattern is past the limit of {} cells", most_cells);
    }
    for (const auto& [turn, words] : std::span(all_turns()).first(turns ? all_turns().size() : 1)) {
        const Grid cells = turned(grid, grid.bounds(), turn, false, {});
        Shape shape{turn, cells.bounds().size()};
        cells.for_each_run(cells.bounds(), [&](Point start, int length, const Cell& cell) {
            for (int x = 0; x < length && cell.glyph != U' '; ++x) {
                shape.cells.emplace_back(start + Point{x, 0}, cell.glyph);
            }
        });
        if (std::ranges::count(shapes_, shape.cells, &Shape::cells) == 0) {
            shapes_.push_back(std::move(shape));
        }
    }
}

std::vector<PatternMatch> Pattern::matches_in(const Level& level, std::size_t most,
                                              const Progress& progress) const {
    const Grid grid = flattened(level);
    std::vector<PatternMatch> matches;
    for (const Shape& shape : shapes_) {
        // The rarest glyphs rule the most places out.
        auto cells = shape.cells;
        std::ranges::stable_sort(cells, {},
                                 [&](const auto& cell) { return grid.count(cell.second); });
        const Point anchor = cells[0].first;
        const char32_t rarest = cells[0].second;
        const auto fits_at = [&](Point corner) {
            return std::ranges::all_of(cells, [&](const auto& cell) {
                return grid.at(corner + cell.first).glyph == cell.second;
            });
        };
        const std::size_t earlier = matches.size();
        const auto blocks =
            grid.count(rarest) > 0 ? grid.blocks(grid.bounds()) : std::vector<Rect>();
        for (const Rect& block : blocks) {
            progress.report(&block - blocks.data(), std::ssize(blocks));
            grid.for_each_run(block, [&](Point start, int length, const Cell& cell) {
                for (int x = 0;
                     x < length && cell.glyph == rarest && matches.size() - earlier < most; ++x) {
                    if (const Point corner = start + Point{x, 0} - anchor; fits_at(corner)) {
                        matches.push_back({Rect::at(corner, shape.size), shape.turn});
                    }
                }
            });
        }
    }
    std::ranges::stable_sort(matches, {}, [](const PatternMatch& match) {
        return std::tuple(match.area.y, match.area.x, match.area.height);
    });
    matches.erase(std::ranges::unique(matches, {}, &PatternMatch::area).begin(), matches.end());
    matches.resize(std::min(matches.size(), most));
    return matches;
}

std::string turn_in_words(Flip turn) {
    return std::string(
        std::ranges::find(all_turns(), turn, [](const auto& each) { return each.first; })->second);
}

}  // namespace glyphmap
