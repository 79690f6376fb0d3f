#include "glyphmap/level/delta.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <unordered_set>
#include <utility>

namespace glyphmap {

namespace {

void apply_each(Level& level, const CellChange& change) {
    Grid& grid = level.layers[change.layer].grid;
    for (const CellRun& run : change.runs) {
        grid.fill(run.start, run.length, run.after);
    }
}

auto layer_iterator(Level& level, std::size_t position) {
    return level.layers.begin() + static_cast<std::ptrdiff_t>(position);
}

void apply_each(Level& level, const LayerChange& change) {
    if (change.before) {
        level.layers.erase(layer_iterator(level, change.position));
    }
    if (change.after) {
        level.layers.insert(layer_iterator(level, change.position), *change.after);
    }
}

void apply_each(Level& level, const LayerInfoChange& change) {
    level.layers[change.layer].info = change.after;
}

void apply_each(Level& level, const LayerMove& change) {
    Layer layer = std::move(level.layers[change.before]);
    level.layers.erase(layer_iterator(level, change.before));
    level.layers.insert(layer_iterator(level, change.after), std::move(layer));
}

void apply_each(Level& level, const LegendChange& change) {
    if (change.before) {
        level.legend.remove(change.before->glyph);
    }
    if (change.after) {
        level.legend.insert(change.position, *change.after);
    }
}

void apply_each(Level& level, const EntityChange& change) {
    if (change.before && change.after) {
        level.entities.replace(change.position, *change.after);
    } else if (change.after) {
        level.entities.insert(change.position, *change.after);
    } else if (change.before) {
        level.entities.erase(change.position);
    }
}

void apply_each(Level& level, const LineShift& shift) {
    Grid& grid = level.layers[shift.layer].grid;
    grid = with_lines_moved(grid, shift.rows, shift.before, shift.after);
}

void apply_each(Level& level, const FrameChange& change) {
    level.frame = change.after;
}

void apply_each(Level& level, const TilesetChange& change) {
    level.tilesets = change.after;
}

}  // namespace

void CellChange::add(const CellRun& run) {
    const Cell after = run.after.normalized();
    if (run.before == after) {
        return;
    }
    if (!runs.empty()) {
        CellRun& last = runs.back();
        if (last.start + Point{last.length, 0} == run.start && last.before == run.before &&
            last.after == after) {
            last.length += run.length;
            return;
        }
    }
    runs.push_back({run.start, run.length, run.before, after});
}

void apply_change(Level& level, const Change& change) {
    std::visit([&](const auto& each) { apply_each(level, each); }, change);
}

void apply_delta(Level& level, const Delta& delta) {
    for (const Change& change : delta) {
        apply_change(level, change);
    }
}

Delta inverted(Delta delta) {
    std::ranges::reverse(delta);
    for (Change& change : delta) {
        std::visit(Overloaded{[](CellChange& cells) {
                                  std::ranges::reverse(cells.runs);
                                  for (CellRun& run : cells.runs) {
                                      std::swap(run.before, run.after);
                                  }
                              },
                              [](auto& other) { std::swap(other.before, other.after); }},
                   change);
    }
    return delta;
}

void append(Delta& delta, Delta more) {
    std::ranges::move(more, std::back_inserter(delta));
}

std::u32string glyphs_brought_by(const Change& change) {
    std::u32string glyphs;
    if (const auto* cells = std::get_if<CellChange>(&change)) {
        std::unordered_set<char32_t> seen;
        for (const CellRun& run : cells->runs) {
            if (!glyphs.ends_with(run.after.glyph) && seen.insert(run.after.glyph).second) {
                glyphs += run.after.glyph;
            }
        }
    } else if (const auto* entry = std::get_if<LegendChange>(&change);
               entry != nullptr && entry->after) {
        glyphs += entry->after->glyph;
    } else if (const auto* layer = std::get_if<LayerChange>(&change);
               layer != nullptr && layer->after) {
        for (const auto& [glyph, count] : layer->after->grid.counts()) {
            glyphs += glyph;
        }
    }
    return glyphs;
}

std::u32string glyphs_brought_by(const Delta& delta) {
    std::u32string glyphs;
    for (const Change& change : delta) {
        glyphs += glyphs_brought_by(change);
    }
    return glyphs;
}

Delta as_delta(CellChange cells) {
    Delta delta;
    if (!cells.runs.empty()) {
        delta.emplace_back(std::move(cells));
    }
    return delta;
}

Delta legend_put(const Legend& legend, const LegendEntry& entry) {
    const auto position = legend.position_of(entry.glyph);
    if (!position) {
        return {LegendChange{legend.size(), std::nullopt, entry}};
    }
    const LegendEntry& old = legend.entries()[*position];
    return old == entry ? Delta{} : Delta{LegendChange{*position, old, entry}};
}

Delta legend_difference(const Legend& before, const Legend& after) {
    const auto [old_end, new_end] = std::ranges::mismatch(before.entries(), after.entries());
    const auto same = static_cast<std::size_t>(old_end - before.entries().begin());
    // All removals come first, so that no glyph is ever in the legend twice.
    Delta delta;
    for (std::size_t position = before.size(); position > same; --position) {
        delta.emplace_back(
            LegendChange{position - 1, before.entries()[position - 1], std::nullopt});
    }
    for (std::size_t position = same; position < after.size(); ++position) {
        delta.emplace_back(LegendChange{position, std::nullopt, after.entries()[position]});
    }
    return delta;
}

Delta entity_difference(const Entities& before, const Entities& after) {
    if (before.shares_list_with(after)) {
        return {};
    }
    std::map<Identity, std::size_t> positions;
    for (const Entity& entity : after) {
        positions.emplace(entity.identity, positions.size());
    }
    // One that has overtaken another is taken out and put in again.
    std::vector<const Entity*> staying(after.size());
    Delta delta;
    std::size_t ceiling = after.size();
    for (std::size_t position = before.size(); position-- > 0;) {
        if (const auto now = positions.find(before[position].identity);
            now != positions.end() && now->second < ceiling) {
            ceiling = now->second;
            staying[ceiling] = &before[position];
        } else {
            delta.emplace_back(EntityChange{position, before[position], std::nullopt});
        }
    }
    for (std::size_t position = 0; position < after.size(); ++position) {
        if (const Entity* old = staying[position]; old == nullptr || *old != after[position]) {
            delta.emplace_back(EntityChange{
                position, old != nullptr ? std::optional(*old) : std::nullopt, after[position]});
        }
    }
    return delta;
}

Delta level_difference(const Level& before, const Level& after) {
    Delta delta = legend_difference(before.legend, after.legend);
    const auto layer_of = [](const Level& level, std::size_t index) {
        return index < level.layers.size() ? std::optional(level.layers[index]) : std::nullopt;
    };
    for (std::size_t index = before.layers.size(); index > after.layers.size(); --index) {
        delta.emplace_back(LayerChange{index - 1, before.layers[index - 1], std::nullopt});
    }
    for (std::size_t index = 0; index < after.layers.size(); ++index) {
        if (const auto old = layer_of(before, index);
            old != after.layers[index] || old->identity != after.layers[index].identity) {
            delta.emplace_back(LayerChange{index, old, after.layers[index]});
        }
    }
    if (before.frame != after.frame) {
        delta.emplace_back(FrameChange{before.frame, after.frame});
    }
    if (before.tilesets != after.tilesets) {
        delta.emplace_back(TilesetChange{before.tilesets, after.tilesets});
    }
    append(delta, entity_difference(before.entities, after.entities));
    return delta;
}

Delta grid_replacement(std::size_t position, const Layer& layer, Grid after) {
    // Runs are the smaller form for a small change, and shared chunks for a large one.
    constexpr std::size_t most_chunks_as_runs = 16;
    if (layer.grid.unshared_blocks(after).size() <= most_chunks_as_runs) {
        return as_delta(grid_difference(position, layer.grid, after));
    }
    if (layer.grid == after) {
        return {};
    }
    Layer changed = layer;
    changed.grid = std::move(after);
    return {LayerChange{position, layer, std::move(changed)}};
}

Delta net_change(const Level& before, const Level& after) {
    Delta delta;
    for (Change& change : level_difference(before, after)) {
        const auto* layer = std::get_if<LayerChange>(&change);
        if (layer != nullptr && layer->before && layer->after &&
            layer->before->identity == layer->after->identity &&
            layer->before->info == layer->after->info) {
            append(delta, grid_replacement(layer->position, *layer->before, layer->after->grid));
        } else {
            delta.push_back(std::move(change));
        }
    }
    return delta;
}

CellChange grid_difference(std::size_t layer, const Grid& before, const Grid& after) {
    CellChange change{layer};
    before.for_each_difference(after, [&](Point position, const Cell& here, const Cell& there) {
        change.add({position, 1, here, there});
    });
    return change;
}

}  // namespace glyphmap
