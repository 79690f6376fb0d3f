#include "listeners/games/game_view.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

bool has_several_blocks(const Map& map) {
    const std::span<const Block> blocks = GameRules::of(map).blocks();
    return !blocks.empty() && blocks.front().cells != blocks.back().cells;
}

void put_cell(const Canvas& canvas, const Viewport& viewport, Point cell, char32_t glyph,
              const Style& style) {
    const Canvas shown = canvas.part(viewport.shown(Rect::at(cell)));
    shown.fill(style);
    shown.glyph({}, glyph, style, shown.width());
}

/// Through open air, the nearest floor below that has something there.
void draw_below(const Canvas& canvas, const Scene& scene, const Block& block) {
    const GameData& data = scene.data;
    const GameRules& rules = GameRules::of(data.map());
    const Rect seen =
        block.cells.intersected(scene.viewport.cells()).intersected(scene.level.extent());
    std::vector<Point> open;
    for (int y = seen.y; y < seen.bottom(); ++y) {
        for (int x = seen.x; x < seen.right(); ++x) {
            open.insert(
                open.end(),
                rules.passage_of(scene.level.visible_at({x, y}).glyph) == Passage::air ? 1 : 0,
                {x, y});
        }
    }
    for (int height = -1; !open.empty(); --height) {
        const Floor* floor = floor_at(data.map(), block.cells.top_left(), height);
        const std::vector<const Map*> maps =
            floor != nullptr ? maps_of(*floor, data.map(), data.open_documents())
                             : std::vector<const Map*>();
        if (maps.empty()) {
            return;
        }
        const Level& level = maps[0]->level;
        const GameRules& below = GameRules::of(*maps[0]);
        std::erase_if(open, [&](Point cell) {
            const Cell own = level.visible_at(floor->cell_for(cell));
            if (below.passage_of(own.glyph) == Passage::air) {
                return false;
            }
            const char32_t glyph =
                data.settings.game_view
                    ? below.picture_at(level, floor->cell_for(cell)).value_or(own).glyph
                    : own.glyph;
            put_cell(
                canvas, scene.viewport, cell,
                turned_glyph(glyph,
                             {floor->turn.vertical, floor->turn.horizontal, floor->turn.diagonal},
                             false),
                scene.theme.faint);
            return true;
        });
    }
}

/// Every other block is shaded, and ticks above and left of the map mark where they meet.
void draw_block_edges(const Canvas& canvas, const Scene& scene, const Block& block) {
    const Rect shown = scene.viewport.shown(block.cells);
    const Rect whole = scene.viewport.shown(scene.level.extent());
    if ((block.cells.x / block.cells.width + block.cells.y / block.cells.height) % 2 != 0 &&
        !scene.theme.needs_lines()) {
        canvas.part(shown).highlight(scene.theme.axis);
    }
    for (const int y : {whole.y - 1, whole.bottom()}) {
        canvas.text({shown.x, y}, block.cells.x > 0 ? "╷" : "", scene.theme.muted);
    }
    for (const int x : {whole.x - 1, whole.right()}) {
        canvas.text({x, shown.y}, block.cells.y > 0 ? "─" : "", scene.theme.muted);
    }
}

}  // namespace

void draw_as_game(const Canvas& canvas, const Scene& scene) {
    const GameRules& rules = GameRules::of(scene.data.map());
    if (scene.viewport.look != Viewport::Look::glyphs) {
        return;
    }
    const Rect seen = scene.data.settings.game_view && rules.picture_at(scene.level, {})
                          ? scene.viewport.cells().intersected(scene.level.extent())
                          : Rect{};
    const Legend none;
    for (int y = seen.y; y < seen.bottom(); ++y) {
        for (int x = seen.x; x < seen.right(); ++x) {
            const Cell cell = rules.picture_at(scene.level, {x, y}).value_or(Cell{});
            put_cell(canvas, scene.viewport, {x, y}, cell.glyph, scene.theme.style_of(cell, none));
        }
    }
    const bool is_large = has_several_blocks(scene.data.map());
    for (const Block& block : rules.blocks().first(
             is_large ? rules.blocks().size() : std::min<std::size_t>(rules.blocks().size(), 1))) {
        draw_below(canvas, scene, block);
        if (is_large) {
            draw_block_edges(canvas, scene, block);
        }
    }
}

std::string block_status(const GameData& data) {
    const Block* block =
        has_several_blocks(data.map()) ? block_at(data.map(), data.view.cursor) : nullptr;
    return block != nullptr ? block->name : "";
}

}  // namespace glyphmap
