#include "glyphmap/game/edits.hpp"

#include "glyphmap/level/limits.hpp"
#include "glyphmap/level/unicode.hpp"

#include <unordered_set>

namespace glyphmap {

namespace {

/// Checks a change against the level as it is just before, and notes the glyphs that it brings.
void check_change(const Level& level, const Change& change, std::u32string& glyphs) {
    if (const auto* cells = std::get_if<CellChange>(&change)) {
        require_unlocked(level.layers[cells->layer]);
        std::unordered_set<char32_t> seen;
        for (const CellRun& run : cells->runs) {
            if (seen.insert(run.after.glyph).second) {
                glyphs += run.after.glyph;
            }
        }
    } else if (const auto* entry = std::get_if<LegendChange>(&change);
               entry != nullptr && entry->after) {
        glyphs += entry->after->glyph;
    } else if (const auto* layer = std::get_if<LayerChange>(&change);
               layer != nullptr && layer->after) {
        check_layer_count(level.layers.size() + (layer->before ? 0 : 1));
        for (const auto& [glyph, count] : layer->after->grid.counts()) {
            glyphs += glyph;
        }
    }
}

}  // namespace

void require_unlocked(const Layer& layer) {
    if (layer.info.locked) {
        throw Error("layer {} is locked; :layer-unlock frees it", layer.info.name);
    }
}

Delta apply_edit(Map& map, Delta delta) {
    Level& level = map.level;
    Delta applied;
    const auto apply_one = [&](Change change) {
        apply_change(level, change);
        applied.push_back(std::move(change));
    };
    try {
        std::u32string glyphs;
        for (Change& change : delta) {
            check_change(level, change, glyphs);
            apply_one(std::move(change));
        }
        check_extent(level.extent());
        for (const char32_t glyph : glyphs) {
            if (level.count(glyph) > 0 && level.legend.find(glyph) == nullptr) {
                apply_one(
                    LegendChange{level.legend.size(), std::nullopt,
                                 with_named_tile(level.legend.entry_for(glyph), level.tilesets)});
            }
            if (map.needs_tiles && level.count(glyph) > 0 && !level.legend.find(glyph)->tile) {
                throw Error(
                    "{} has no tile, and this file holds only tiles; give it one in the Tiles "
                    "panel (:tiles-panel)",
                    glyph_label(glyph));
            }
        }
    } catch (...) {
        apply_delta(level, inverted(std::move(applied)));
        throw;
    }
    return applied;
}

}  // namespace glyphmap
