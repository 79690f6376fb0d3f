#include "glyphmap/listeners/painting.hpp"

#include "glyphmap/game/arguments.hpp"
#include "glyphmap/game/edits.hpp"
#include "glyphmap/level/limits.hpp"

namespace glyphmap {

Brush brush_for(const GameData& data, const Invocation& call, std::size_t index) {
    Brush brush = data.view.brush;
    if (call.has(index)) {
        brush.glyph = glyph_argument(call.arguments[index]);
    }
    return brush;
}

void require_paintable(const GameData& data) {
    require_unlocked(data.layer());
    if (!data.layer().info.visible) {
        throw Error("layer {} is hidden; :layer-show shows it", data.layer().info.name);
    }
}

Delta painted(const GameData& data, const Region& region, const Brush& brush) {
    require_paintable(data);
    const Cell cell = brush.cell();
    if (!cell.empty()) {
        check_extent(data.level().extent_around(data.level().bounds().united(bounds_of(region)),
                                                data.level().frame));
    }
    const Grid& grid = data.layer().grid;
    CellChange change{data.view.layer};
    for (const Span& span : region) {
        grid.for_each_run(cell.empty() ? span.box().intersected(grid.bounds()) : span.box(),
                          [&](Point start, int length, const Cell& before) {
                              change.add({start, length, before, cell});
                          });
    }
    return as_delta(std::move(change));
}

}  // namespace glyphmap
