#include "glyphmap/base/text.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/level/meaning.hpp"
#include "glyphmap/tools/edit/dialect.hpp"
#include "glyphmap/tools/edit/room.hpp"
#include "glyphmap/tools/edit/transforms.hpp"
#include "glyphmap/tools/edit/walls.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/commands/strokes.hpp"
#include "listeners/entities/carrying.hpp"
#include "listeners/modes/select_mode.hpp"

#include <array>

namespace glyphmap {

namespace {

/// Takes the target cells out, and puts them down turned, with their top left moved by `offset`.
Message moved_cells(const GameData& data, const Invocation& call, Flip flip, Point offset) {
    const Level& level = data.level();
    const Rect from = target_area(data).empty() ? level.entities.bounds() : target_area(data);
    const Rect to = Rect::at(from.top_left() + offset, turned_size(from.size(), flip));
    check_extent(to);
    Message message{.delta = regridded(data, call, [&](const Grid& grid) {
                        Grid result = without(grid, from);
                        overlay(result,
                                turned(grid, from, flip, data.settings.turn_ascii, to.top_left()));
                        return result;
                    })};
    Carried carried = turned_along(data, call, from, flip, to.top_left());
    append(message.delta, std::move(carried.delta));
    message.notice = warning_of(carried.notes);
    if (data.view.selection) {
        message.view = with_selection(data.view, to);
    } else if (level.frame && to.size() != from.size() &&
               target_layers(data, call).size() == level.layers.size()) {
        message.delta.emplace_back(FrameChange{level.frame, to});
    }
    const auto line = std::ranges::find_if(level.legend.entries(), [](const LegendEntry& entry) {
        return arms_of(entry.glyph).has_value();
    });
    message.delta = line != level.legend.entries().end()
                        ? with_colors_of(line->glyph, data, std::move(message.delta))
                        : std::move(message.delta);
    return message;
}

Message flip_cells(const GameData& data, const Invocation& call) {
    return moved_cells(data, call,
                       {call.arguments[0] == "horizontal", call.arguments[0] == "vertical"}, {});
}

Message rotate_cells(const GameData& data, const Invocation& call) {
    return moved_cells(data, call, rotation(std::stoi(call.arguments[0])), {});
}

Message shift_cells(const GameData& data, const Invocation& call) {
    return moved_cells(data, call, {}, offset_argument(call));
}

/// Passes each target cell through `change`.
Message changed_cells(const GameData& data, const Invocation& call,
                      const std::function<Cell(Cell)>& change) {
    const Rect area = change({}).empty() ? target_area(data).intersected(data.level().bounds())
                                         : target_area(data);
    check_extent(area.united(data.level().extent()));
    std::int64_t count = 0;
    Delta delta = regridded(data, call, [&](const Grid& grid) {
        Grid result = grid;
        grid.for_each_run(area, [&](Point start, int length, const Cell& cell) {
            if (start.x == area.x) {
                call.progress.report(start.y - area.y, area.height);
            }
            if (const Cell after = change(cell).normalized(); after != cell) {
                result.fill(start, length, after);
                count += length;
            }
        });
        return result;
    });
    return {.delta = std::move(delta), .notice = information("changed {}", counted(count, "cell"))};
}

/// Where every cell has colours of its own, the legend only abbreviates them, so they stay.
Cell as_glyph(const Cell& cell, char32_t glyph, const Map& map) {
    if (!map.capacity.legend_colors || cell.glyph == U' ') {
        return {glyph, cell.foreground, cell.background};
    }
    const Cell seen = map.level.legend.resolved(cell);
    const bool gains_ground = !seen.background && map.level.legend.entry_for(glyph).background;
    return {glyph, seen.foreground, gains_ground ? Color{} : seen.background};
}

Message replace_glyph(const GameData& data, const Invocation& call) {
    const auto from = glyph_argument(call.arguments[0]);
    const auto to = glyph_argument(call.arguments[1]);
    return changed_cells(data, call, [&](Cell cell) {
        if (from ? cell.glyph != *from : !cell.empty()) {
            return cell;
        }
        return to ? as_glyph(cell, *to, data.map()) : Cell{};
    });
}

Message recolor_cells(const GameData& data, const Invocation& call) {
    const auto from = color_argument(call.arguments[0]);
    const auto to = color_argument(call.arguments[1]);
    return changed_cells(data, call, [&](Cell cell) {
        const Cell seen = data.level().legend.resolved(cell);
        if (from ? seen.foreground == from : !cell.foreground) {
            cell.foreground = to;
        }
        if (from && seen.background == from) {
            cell.background = to;
        }
        return cell;
    });
}

Message uncolor_cells(const GameData& data, const Invocation& call) {
    const char32_t glyph = call.has(0) ? glyph_argument(call.arguments[0]).value_or(U' ') : 0;
    return changed_cells(data, call, [&](const Cell& cell) {
        return !call.has(0) || cell.glyph == glyph ? Cell{cell.glyph} : cell;
    });
}

Message join_walls(const GameData& data, const Invocation& call) {
    if (has_dialect(data.level())) {
        return {.delta = regridded(data, call,
                                   [&](const Grid& grid) {
                                       return with_walls_in_dialect(grid, target_area(data),
                                                                    data.level());
                                   }),
                .notice = information("the game joins its walls itself, so they are its own {}",
                                      described(own_wall(data.level()), data.level().legend))};
    }
    const std::string style = call.argument_or(0, "single");
    Stroke stroke = Stroke::light;
    if (style != "single") {
        stroke = style == "double" ? Stroke::doubled : Stroke::heavy;
    }
    return {.delta = with_colors_of(U'#', data, regridded(data, call, [&](const Grid& grid) {
                                        return with_joined_walls(grid, target_area(data),
                                                                 data.level().legend, stroke);
                                    }))};
}

Message outline_floors(const GameData& data, const Invocation& call) {
    // Over all layers, what is seen is outlined. The walls go on the current one.
    Brush brush = brush_for(data, call);
    if (has_dialect(data.level()) && !call.has(0) &&
        !meaning_of(brush.cell().glyph, data.level().legend).solid) {
        brush.glyph = outer_wall(data.level().legend).value_or(required_wall(data.level()));
    }
    const Grid floors = call.options.all_layers ? flattened(data.level()) : data.layer().grid;
    const Region region =
        around_floors(floors, target_area(data), data.level().legend, brush.cell().glyph);
    Delta delta = painted(data, {}, region, brush);
    // Where a game has two walls, each new cell gets the one that suits it.
    if (const char32_t wall = brush.cell().glyph;
        !call.has(0) && side_wall_for(wall, data.level().legend) != wall) {
        Level outlined = data.level();
        apply_delta(outlined, delta);
        const Grid& grid = outlined.layers[data.view.layer].grid;
        const Grid suited = with_walls_in_dialect(grid, grid.bounds(), outlined);
        Region sides = region;
        std::erase_if(sides, [&](const Span& span) { return suited.at(span.start).glyph == wall; });
        delta =
            painted(data, {}, {{region, brush}, {sides, {side_wall_for(wall, outlined.legend)}}});
    }
    return {.delta = std::move(delta),
            .notice = information("outlined with {}", counted(std::ssize(region), "cell"))};
}

constexpr std::array reshaping_table{
    Command{"flip", "horizontal|vertical {all-layers cells-only}",
            "Mirror the selection, or else the layer", flip_cells},
    Command{"rotate", "90|180|270 {all-layers cells-only}",
            "Rotate the selection, or else the layer, clockwise; the top left stays", rotate_cells},
    Command{"shift", "DIRECTION [N] {all-layers cells-only}", "Move it", shift_cells},
    Command{"replace", "GLYPH GLYPH {all-layers}",
            "Replace one glyph by another, in the selection or else the layer", replace_glyph},
    Command{"recolor", "COLOR|none COLOR|none {all-layers}",
            "Replace one colour by another, in the selection or else the layer", recolor_cells},
    Command{"uncolor", "[GLYPH] {all-layers}",
            "Give the selection's cells, or those of one glyph, the legend's colours again",
            uncolor_cells},
    Command{"walls", "[single|double|heavy] {all-layers}",
            "Turn the walls of the selection, or else the layer, into joined lines", join_walls},
    Command{"outline", "[GLYPH] {all-layers}",
            "Put walls on the empty cells around the floors of the selection, or else the layer",
            outline_floors},
};

}  // namespace

std::span<const Command> reshaping_commands() {
    return reshaping_table;
}

}  // namespace glyphmap
