#include "glyphmap/level/level.hpp"

#include "glyphmap/level/diagnostic.hpp"
#include "glyphmap/level/text.hpp"

#include <algorithm>

namespace glyphmap {

Rect Level::bounds() const {
    Rect box;
    for (const Layer& layer : layers) {
        box = box.united(layer.grid.bounds());
    }
    return box;
}

Rect Level::extent_around(Rect cells) const {
    const Rect box = cells.united(frame.value_or(Rect{}));
    if (!anchored || box.empty()) {
        return box;
    }
    return box.united(Rect::at({std::min(box.x, 0), std::min(box.y, 0)}));
}

Cell Level::visible_at(Point position) const {
    Cell cell;
    for (auto layer = layers.rbegin(); layer != layers.rend() && cell.empty(); ++layer) {
        if (layer->info.visible) {
            cell = layer->grid.at(position);
        }
    }
    return cell;
}

void Level::read_visible(Point start, std::span<Cell> cells) const {
    std::ranges::fill(cells, Cell{});
    std::vector<Cell> row(cells.size());
    for (const Layer& layer : layers) {
        if (layer.info.visible) {
            layer.grid.read(start, row);
            std::ranges::transform(
                row, cells, cells.begin(),
                [](const Cell& above, const Cell& below) { return above.empty() ? below : above; });
        }
    }
}

std::int64_t Level::count(char32_t glyph) const {
    std::int64_t total = 0;
    for (const Layer& layer : layers) {
        total += layer.grid.count(glyph);
    }
    return total;
}

GlyphCounts Level::counts() const {
    GlyphCounts all;
    for (const Layer& layer : layers) {
        for (const auto& [glyph, number] : layer.grid.counts()) {
            all[glyph] += number;
        }
    }
    return all;
}

std::vector<std::string> Level::layer_names() const {
    std::vector<std::string> names;
    names.reserve(layers.size());
    for (const Layer& layer : layers) {
        names.push_back(layer.info.name);
    }
    return names;
}

std::size_t Level::layer_named(std::string_view name) const {
    const auto names = layer_names();
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw Error("there is no layer named {}; choose {}", name, listed(names));
    }
    return found - names.begin();
}

void complete_legend(Level& level) {
    for (const auto& [glyph, count] : level.counts()) {
        level.legend.put(level.legend.entry_for(glyph));
    }
}

void overlay(Grid& to, const Grid& from, Point offset) {
    if (to.empty() && offset == Point{}) {
        to = from;
        return;
    }
    from.for_each_run(from.bounds(), [&](Point start, int length, const Cell& cell) {
        if (!cell.empty()) {
            to.fill(start + offset, length, cell);
        }
    });
}

Grid flattened(const Level& level) {
    Grid flat;
    for (const Layer& layer : level.layers) {
        if (layer.info.visible) {
            overlay(flat, layer.grid);
        }
    }
    return flat;
}

Level with_only_layer(const Level& level, std::size_t layer) {
    Level alone = level;
    alone.layers = {level.layers[layer]};
    alone.layers[0].info.visible = true;
    if (alone.extent() != level.extent()) {
        alone.frame = level.extent();
    }
    return alone;
}

}  // namespace glyphmap
