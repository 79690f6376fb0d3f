#include "glyphmap/base/text.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/level/meaning.hpp"
#include "glyphmap/tools/edit/dialect.hpp"
#include "glyphmap/tools/edit/room.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/commands/strokes.hpp"
#include "listeners/modes/select_mode.hpp"

#include <array>

namespace glyphmap {
namespace {

/// In a game's own file or a map of tiles, `#` and `.` may be anything, or nothing.
char32_t usual_glyph(const GameData& data, char32_t glyph, std::string_view part) {
    if (data.map().needs_tiles || data.level().legend.built_in() != nullptr) {
        throw Error(
            "nothing in this map's legend is named {}; say which glyphs to use, as in :room WALL "
            "FLOOR",
            part);
    }
    return glyph;
}

char32_t wall_of_room(const GameData& data, const Invocation& call) {
    if (call.has(0)) {
        const auto wall = glyph_argument(call.arguments[0]);
        if (!wall) {
            throw Error("a room's wall cannot be empty");
        }
        return *wall;
    }
    const Legend& legend = data.level().legend;
    const auto own = own_wall(data.level());
    // Whoever has taken up another wall wants to build with it.
    const char32_t brush = data.hand.brush.cell().glyph;
    const bool is_chosen = data.hand.recent_brushes.size() > 1;
    if (is_chosen && meaning_of(brush, legend).solid &&
        (!own || side_wall_for(*own, legend) != brush)) {
        return brush;
    }
    if (const auto outer = outer_wall(legend);
        outer && require_selection(data, call).contains(data.level().bounds())) {
        return *outer;
    }
    if (legend.built_in() != nullptr && legend.built_in()->materials) {
        return required_wall(data.level());
    }
    return own ? *own : usual_glyph(data, U'#', "wall");
}

std::optional<char32_t> floor_of_room(const GameData& data, const Invocation& call) {
    if (call.has(1)) {
        return glyph_argument(call.arguments[1]);
    }
    if (data.map().has_tokens()) {
        return data.map().host->blank;
    }
    if (const auto own = own_floor(data.level())) {
        return own;
    }
    // A file that came with cells but without floor has blanks for it, as Sokoban's do.
    const bool came_without = !data.map().needs_tiles && !data.map().opened.bounds().empty() &&
                              data.level().legend.built_in() == nullptr;
    const WalkingRules rules = data.settings.walking.over(data.level().legend.rules);
    if (rules.empty_is_floor.value_or(came_without && data.walking().empty_is_floor)) {
        return std::nullopt;
    }
    return usual_glyph(data, U'.', "floor");
}

std::string what_was_drawn(const GameData& data, Rect box, const RoomGlyphs& glyphs) {
    const Legend& legend = data.level().legend;
    std::string text = fmt::format("drew a {} of {}, with {} around {}",
                                   is_corridor(box) ? "corridor" : "room", to_string(box.size()),
                                   described(glyphs.wall, legend), described(glyphs.floor, legend));
    if (!is_corridor(box) && glyphs.floor && !data.level().bounds().empty()) {
        text += ". To join two rooms, select a line from one into the other and press " +
                data.binder.way_to({"select"}, "room");
    }
    return text;
}

Message draw_room(const GameData& data, const Invocation& call) {
    const Rect box = require_selection(data, call);
    const Legend& legend = data.level().legend;
    const char32_t wall = wall_of_room(data, call);
    const RoomGlyphs glyphs{wall, side_wall_for(wall, legend), floor_of_room(data, call)};
    // Where blanks are floor, nothing tells a corridor's ends from its sides.
    if (std::min(box.width, box.height) < smallest_room && !(is_corridor(box) && glyphs.floor)) {
        throw Error(
            "a room takes at least 3x3 cells, and the selection is {}; move to the far corner "
            "first",
            to_string(box.size()));
    }
    const auto cells_of = is_corridor(box) ? corridor_cells : room_cells;
    RoomCells cells =
        cells_of(data.level(), target_layers(data, call)[0], box, glyphs, call.progress);
    Delta delta = painted(data, call,
                          {{std::move(cells.floor), {glyphs.floor}},
                           {std::move(cells.side_walls), {glyphs.side_wall}},
                           {std::move(cells.walls), {wall}}});
    return {.delta = std::move(delta),
            .view = without_selection(data.view),
            .notice = Notice{what_was_drawn(data, box, glyphs)}};
}

constexpr std::array room_table{
    Command{"room", "[WALL] [FLOOR]",
            "Draw a room in the selection, or a corridor if that is thin: walls around floor, by "
            "default the map's own",
            draw_room},
};

}  // namespace

std::span<const Command> room_commands() {
    return room_table;
}

}  // namespace glyphmap
