#include "glyphmap/game/edits.hpp"

#include "glyphmap/level/limits.hpp"

#include <set>

namespace glyphmap {

namespace {

/// Checks a change against the level as it is just before, and notes the glyphs that it brings.
void check_change(const Level& level, const Change& change, std::set<char32_t>& glyphs) {
    if (const auto* cells = std::get_if<CellChange>(&change)) {
        require_unlocked(level.layers[cells->layer]);
        char32_t last = U' ';
        for (const CellRun& run : cells->runs) {
            if (run.after.glyph != last) {
                glyphs.insert(last = run.after.glyph);
            }
        }
    } else if (const auto* layer = std::get_if<LayerChange>(&change);
               layer != nullptr && layer->after) {
        check_layer_count(level.layers.size() + (layer->before ? 0 : 1));
        for (const auto& [glyph, count] : layer->after->grid.counts()) {
            glyphs.insert(glyph);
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
        std::set<char32_t> glyphs;
        for (Change& change : delta) {
            check_change(level, change, glyphs);
            apply_one(std::move(change));
        }
        check_extent(level.extent());
        for (const char32_t glyph : glyphs) {
            if (level.count(glyph) > 0 && level.legend.find(glyph) == nullptr) {
                apply_one(
                    LegendChange{level.legend.size(), std::nullopt, level.legend.entry_for(glyph)});
            }
        }
    } catch (...) {
        apply_delta(level, inverted(std::move(applied)));
        throw;
    }
    return applied;
}

}  // namespace glyphmap
