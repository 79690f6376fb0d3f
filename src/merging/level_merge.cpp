#include "glyphmap/merging/level_merge.hpp"

#include "glyphmap/formats/tile_glyphs.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/level/regions.hpp"
#include "merging/cell_merge.hpp"
#include "merging/entity_merge.hpp"
#include "merging/legend_merge.hpp"
#include "merging/list_merge.hpp"

namespace glyphmap {
namespace {

void repaint(Level& level, const std::function<Cell(const Cell&)>& change) {
    for (Layer& layer : level.layers) {
        const Grid old = layer.grid;
        for (const Rect block : old.blocks(whole_grid)) {
            old.for_each_run(block, [&](Point start, int length, const Cell& cell) {
                if (const Cell next = cell.empty() ? cell : change(cell); next != cell) {
                    layer.grid.fill(start, length, next);
                }
            });
        }
    }
}

/// Where every cell has both colours, none is black.
Cell fully_colored(const Cell& own, const Legend& legend) {
    Cell cell = legend.resolved(own);
    cell.background = cell.background.value_or(Color{});
    return cell;
}

const Layer* layer_in(const Level& level, Identity identity) {
    const auto found = std::ranges::find(level.layers, identity, &Layer::identity);
    return found == level.layers.end() ? nullptr : &*found;
}

/// Makes the three comparable, cell by cell.
void put_in_common_terms(Versions<Level>& levels, const Map& file) {
    if (file.needs_tiles) {
        levels.ours = with_glyphs_of(levels.theirs.legend, levels.ours, false);
        levels.base =
            with_glyphs_of(merged(levels.theirs.legend, levels.ours.legend), levels.base, false);
    }
    if (file.has_tokens()) {
        levels.ours = with_tokens_of(levels.theirs.legend, levels.ours);
        levels.base = with_tokens_of(merged(levels.theirs.legend, levels.ours.legend), levels.base);
    }
    for (Level* level : {&levels.base, &levels.ours, &levels.theirs}) {
        if (file.capacity.legend_colors) {
            repaint(*level, [&](const Cell& cell) { return fully_colored(cell, level->legend); });
        }
    }
    if (!file.capacity.entities) {
        levels.base.entities = {};
    }
    if (!file.capacity.cell_colors) {
        repaint(levels.base, [](const Cell& cell) { return Cell{cell.glyph}; });
    }
    if (!file.capacity.layers) {
        for (Level* level : {&levels.ours, &levels.base}) {
            if (levels.base.layers.size() > 1 ||
                layer_in(levels.ours, levels.base.layers[0].identity) == nullptr) {
                level->layers[0].grid = flattened(*level);
                level->layers[0].identity = levels.ours.layers[0].identity;
                level->layers.resize(1);
            }
        }
        levels.theirs.layers[0].identity = levels.base.layers[0].identity;
    }
    // A layer that both have added under one name is one layer.
    for (Layer& layer : levels.theirs.layers) {
        for (const Layer& own : levels.ours.layers) {
            if (own.info.name == layer.info.name &&
                layer_in(levels.base, layer.identity) == nullptr &&
                layer_in(levels.base, own.identity) == nullptr &&
                layer_in(levels.theirs, own.identity) == nullptr) {
                layer.identity = own.identity;
            }
        }
    }
}

/// Tile numbers keep their meaning only if tilesets are added at the end.
bool renumbers_tiles(const Level& base, const Level& side) {
    return side.tilesets.size() != base.tilesets.size() &&
           std::ranges::mismatch(base.tilesets, side.tilesets).in1 != base.tilesets.end();
}

class LevelMerger {
public:
    LevelMerger(Versions<Level> levels, const Map& file, Conflicts& conflicts)
        : levels_(std::move(levels)),
          holds_(file.capacity),
          free_id_(file.first_free_id),
          conflicts_(conflicts) {
        if (file.needs_tiles) {
            tiles_ = merged(levels_.theirs.legend, levels_.ours.legend);
        }
    }

    Level merge() {
        const auto& [base, ours, theirs] = levels_;
        const auto* tilesets = holds_.tilesets
                                   ? changed_side(base.tilesets, ours.tilesets, theirs.tilesets)
                                   : &ours.tilesets;
        if (tilesets == nullptr ||
            (holds_.tile_numbers && ours.tilesets != theirs.tilesets &&
             changed_side(base.layers, ours.layers, theirs.layers) == nullptr &&
             (renumbers_tiles(base, ours) || renumbers_tiles(base, theirs)))) {
            const bool takes_theirs =
                conflicts_.takes_theirs({{Conflict::Key::Kind::tilesets},
                                         "the tilesets have changed so that the two sides' tile "
                                         "numbers mean different tiles"});
            if (holds_.tile_numbers) {
                return takes_theirs ? theirs : ours;
            }
            tilesets = takes_theirs ? &theirs.tilesets : &ours.tilesets;
        }
        layout_ = merged_layout(side_drawing(ours), side_drawing(theirs), conflicts_);
        Level level = theirs;
        level.tilesets = *tilesets;
        level.layers = merged_layers();
        level.frame = merged_frame();
        level.entities = merged_entities({base.entities, ours.entities, theirs.entities}, layout_,
                                         free_id_, conflicts_);
        level.legend = holds_.legend
                           ? merged_legend({base.legend, ours.legend, theirs.legend}, conflicts_)
                           : merged(ours.legend, theirs.legend);
        check_extent(level.extent());
        return level;
    }

private:
    SideDrawing side_drawing(const Level& side) const {
        const Level& base = levels_.base;
        // With nothing to go by, cells are merged where they lie.
        const Rect both = levels_.ours.extent().united(levels_.theirs.extent());
        SideDrawing drawing{{.extent = base.extent().empty() ? both : base.extent()},
                            {.extent = base.extent().empty() ? both : side.extent()},
                            {},
                            side.frame.has_value()};
        for (const Layer& layer : side.layers) {
            const Layer* old = layer_in(base, layer.identity);
            if (old == nullptr || base.extent().empty()) {
                drawing.added.push_back(layer.grid);
            } else {
                drawing.before.layers.push_back(old->grid);
                drawing.after.layers.push_back(layer.grid);
            }
        }
        if (!base.extent().empty() && !(base.entities.empty() && side.entities.empty())) {
            drawing.before.layers.push_back(entity_marks(base.entities, base.extent()));
            drawing.after.layers.push_back(entity_marks(side.entities, side.extent()));
        }
        return drawing;
    }

    std::vector<Layer> merged_layers() {
        const auto identities = [](const Level& level) {
            std::vector<Identity> all;
            std::ranges::transform(level.layers, std::back_inserter(all), &Layer::identity);
            return all;
        };
        std::vector<Layer> layers;
        for (const Identity identity :
             merged_order<Identity>({identities(levels_.base), identities(levels_.ours),
                                     identities(levels_.theirs)})) {
            if (auto layer = merged_layer(identity)) {
                layers.push_back(std::move(*layer));
            }
        }
        check_layer_count(layers.size());
        layers.resize(std::max<std::size_t>(layers.size(), 1));
        return layers;
    }

    std::optional<Layer> merged_layer(Identity identity) {
        const Layer* base = layer_in(levels_.base, identity);
        const Layer* ours = layer_in(levels_.ours, identity);
        const Layer* theirs = layer_in(levels_.theirs, identity);
        const Conflict::Key key{Conflict::Key::Kind::layer, identity.number()};
        Layer layer = theirs != nullptr ? *theirs : *ours;
        if (ours == nullptr || theirs == nullptr) {
            const bool is_ours = ours != nullptr;
            if (base != nullptr &&
                (is_unchanged(*base, layer, is_ours ? &MergedLine::ours : &MergedLine::theirs) ||
                 is_ours == conflicts_.takes_theirs(
                                {key, fmt::format("{} removed layer {}, and {} changed it",
                                                  is_ours ? "theirs" : "ours", layer.info.name,
                                                  is_ours ? "ours" : "theirs")}))) {
                return std::nullopt;
            }
            base = nullptr;
        } else if (!holds_.hidden_layers) {
            layer.info = ours->info;
        } else {
            layer.info = merged_info(base != nullptr ? base->info : LayerInfo{ours->info.name},
                                     ours->info, theirs->info, key);
        }
        const auto grid_of = [](const Layer* each) {
            return each != nullptr ? each->grid : Grid();
        };
        const bool has_several = levels_.ours.layers.size() > 1 || levels_.theirs.layers.size() > 1;
        layer.grid = merged_cells(
            {grid_of(base), grid_of(ours), grid_of(theirs)}, layout_,
            {identity, has_several ? layer.info.name : "", tiles_ ? &*tiles_ : nullptr},
            conflicts_);
        return layer;
    }

    bool is_unchanged(const Layer& base, const Layer& layer, LineSide side) const {
        return base.info == layer.info &&
               layout_.placed(base.grid, &MergedLine::base) == layout_.placed(layer.grid, side);
    }

    LayerInfo merged_info(const LayerInfo& base, const LayerInfo& ours, const LayerInfo& theirs,
                          const Conflict::Key& key) {
        LayerInfo info = ours;
        std::optional<bool> takes_theirs;
        const auto merge = [&](auto field) {
            const auto* value = changed_side(base.*field, ours.*field, theirs.*field);
            if (value == nullptr && !takes_theirs) {
                takes_theirs = conflicts_.takes_theirs(
                    {.key = key,
                     .text =
                         fmt::format("both changed the name or the look of layer {}", base.name),
                     .ours = {ours.name},
                     .theirs = {theirs.name}});
            }
            info.*field = value != nullptr ? *value : (*takes_theirs ? theirs : ours).*field;
        };
        merge(&LayerInfo::name);
        merge(&LayerInfo::visible);
        merge(&LayerInfo::locked);
        merge(&LayerInfo::look);
        merge(&LayerInfo::unknown_fields);
        return info;
    }

    std::optional<Rect> merged_frame() const {
        const bool is_ours = !holds_.frame || levels_.ours.frame != levels_.base.frame;
        const Level& side = is_ours ? levels_.ours : levels_.theirs;
        if (!side.frame) {
            return std::nullopt;
        }
        return side.frame == side.extent()
                   ? layout_.box()
                   : layout_.placed(*side.frame, is_ours ? &MergedLine::ours : &MergedLine::theirs);
    }

    Versions<Level> levels_;
    Capacity holds_;
    int free_id_;
    Conflicts& conflicts_;
    std::optional<Legend> tiles_;
    MergedLayout layout_;
};

/// Takes from each cell the colours that the legend gives it anyway.
void leave_colors_to_legend(Level& level) {
    repaint(level, [&](Cell cell) {
        const Cell usual = fully_colored({cell.glyph}, level.legend);
        if (cell.glyph != U' ' && level.legend.find(cell.glyph) != nullptr) {
            cell.foreground = cell.foreground == usual.foreground ? std::nullopt : cell.foreground;
            cell.background = cell.background == usual.background ? std::nullopt : cell.background;
        }
        return cell;
    });
}

}  // namespace

Level merged_level(const Level& base, const Level& ours, const Map& theirs, Conflicts& conflicts) {
    Versions<Level> levels{base, ours, theirs.level};
    put_in_common_terms(levels, theirs);
    Level level = LevelMerger(std::move(levels), theirs, conflicts).merge();
    if (theirs.capacity.legend_colors) {
        leave_colors_to_legend(level);
    }
    complete_legend(level);
    return level;
}

Level in_terms_of(const Map& reading, Level level) {
    if (reading.needs_tiles) {
        level = with_glyphs_of(reading.level.legend, std::move(level), false);
    } else if (reading.has_tokens()) {
        level = with_tokens_of(reading.level.legend, std::move(level));
    } else if (reading.capacity.legend_colors) {
        repaint(level, [&](const Cell& cell) { return fully_colored(cell, level.legend); });
    }
    if (!reading.capacity.legend) {
        level.legend = merged(reading.level.legend, level.legend);
    }
    if (reading.capacity.legend_colors) {
        leave_colors_to_legend(level);
    }
    return level;
}

}  // namespace glyphmap
