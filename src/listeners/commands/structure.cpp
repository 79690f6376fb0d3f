#include "glyphmap/base/text.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/game/edits.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/tools/edit/following.hpp"
#include "glyphmap/tools/edit/transforms.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/commands/strokes.hpp"

#include <array>

namespace glyphmap {

namespace {

Message changed_lines(const GameData& data, const LineChange& change, int cursor) {
    const Level& level = data.level();
    const Rect extent = level.extent();
    if (const auto grown = with_lines(extent, change, cursor); grown && !extent.empty()) {
        check_extent(*grown);
    }
    Message message{.view = data.view};
    for (std::size_t layer = 0; layer < level.layers.size(); ++layer) {
        Delta delta = with_lines(layer, level.layers[layer], change);
        if (!delta.empty()) {
            require_unlocked(level.layers[layer]);
        }
        append(message.delta, std::move(delta));
    }
    if (const auto frame = level.frame ? with_lines(*level.frame, change, cursor) : std::nullopt;
        frame != level.frame) {
        message.delta.emplace_back(FrameChange{level.frame, frame});
    }
    std::vector<std::string> removed;
    append(message.delta, each_entity_changed(level.entities, [&](const Entity& entity) {
               auto after = with_lines(entity, change);
               if (!after) {
                   removed.insert(removed.begin(), label_of(entity));
               }
               return after;
           }));
    std::vector<std::string> news;
    if (!removed.empty()) {
        news.push_back(
            fmt::format("removed {} with the {}", few_of(removed), change.rows ? "row" : "column"));
    }
    if (!data.map().unmoved.empty()) {
        news.push_back(
            fmt::format("the file's {} did not move with the tiles", data.map().unmoved));
    }
    message.notice = warning_of(news);
    // The axis stays with the cells around it. If it is on a line that is repeated, it goes to the
    // middle of them all.
    int& axis =
        change.rows ? message.view->symmetry.doubled_axis.y : message.view->symmetry.doubled_axis.x;
    if (change.count < 0) {
        axis -= std::clamp(axis - 2 * change.at + 1, 0, -2 * change.count);
    } else if (change.repeats && axis == 2 * cursor) {
        axis += change.count;
    } else {
        axis += (1 + std::clamp(axis - 2 * change.at + 1, -1, 1)) * change.count;
    }
    return message;
}

enum class Lines { rows, columns };

template <Lines Kind>
Message insert_lines(const GameData& data, const Invocation& call) {
    const bool rows = Kind == Lines::rows;
    const int cursor = rows ? data.view.cursor.y : data.view.cursor.x;
    const bool after =
        call.has(0) && (call.arguments[0] == "below" || call.arguments[0] == "right");
    return changed_lines(data,
                         {rows, cursor + (after ? 1 : 0), call.times(),
                          call.options.empty ? std::nullopt : std::optional(cursor)},
                         cursor);
}

template <Lines Kind>
Message delete_lines(const GameData& data, const Invocation& call) {
    const bool rows = Kind == Lines::rows;
    const int cursor = rows ? data.view.cursor.y : data.view.cursor.x;
    return changed_lines(data, {rows, cursor, -call.times()}, cursor);
}

Message set_frame(const GameData& data, const Invocation& call) {
    const Level& level = data.level();
    const std::string& wanted = call.arguments[0];
    const Point corner = level.extent().top_left();
    std::optional<Rect> frame;
    if (wanted == "fit") {
        frame = level.bounds().empty() ? std::nullopt
                                       : std::optional(level.bounds().united(Rect::at(corner)));
    } else if (wanted != "none") {
        frame = Rect::at(corner, size_argument(wanted));
    }
    const Size size = level.extent_around(level.bounds(), frame).size();
    const bool overflows = frame && size != frame->size();
    return {.delta = frame == level.frame ? Delta{} : Delta{FrameChange{level.frame, frame}},
            .notice =
                report(fmt::format("the level is {}", to_string(size)),
                       overflows ? std::vector<std::string>{"cells lie outside that size; erase "
                                                            "them first, or choose a larger frame"}
                                 : std::vector<std::string>())};
}

constexpr std::array<std::string_view, 5> symmetry_kinds{"none", "left-right", "top-bottom", "both",
                                                         "half-turn"};

/// `4`, or `4.5` for between 4 and 5, as twice that.
int doubled_coordinate(std::string_view text, std::string_view whole) {
    const bool half = text.ends_with(".5");
    const auto number =
        parse_number(half || text.ends_with(".0") ? text.substr(0, text.size() - 2) : text);
    if (!number) {
        throw Error(
            "{} is not a position for the axis; write X,Y, on cells or between them, such as 4.5,3",
            whole);
    }
    const int sign = text.starts_with('-') ? -1 : 1;
    return 2 * checked_point(*number, 0).x + (half ? sign : 0);
}

Message set_symmetry(const GameData& data, const Invocation& call) {
    View view = data.view;
    Symmetry& symmetry = view.symmetry;
    if (call.has(1) && call.arguments[1] == "cursor") {
        symmetry.doubled_axis = view.cursor * 2;
    } else if (call.has(1)) {
        const std::string_view text = call.arguments[1];
        const std::size_t comma = std::min(text.find(','), text.size());
        symmetry.doubled_axis = {
            doubled_coordinate(text.substr(0, comma), text),
            doubled_coordinate(text.substr(std::min(comma + 1, text.size())), text)};
    } else if (const Rect extent = data.level().extent(); symmetry.kind == Symmetry::Kind::none) {
        symmetry.doubled_axis =
            extent.empty() ? view.cursor * 2 : extent.top_left() + extent.bottom_right();
    }
    const std::string& kind = call.arguments[0];
    if (kind != "same") {
        const auto index = kind == "next"
                               ? static_cast<std::size_t>(symmetry.kind) + 1
                               : std::ranges::find(symmetry_kinds, kind) - symmetry_kinds.begin();
        symmetry.kind = static_cast<Symmetry::Kind>(index % symmetry_kinds.size());
    } else if (symmetry.kind == Symmetry::Kind::none) {
        symmetry.kind = Symmetry::Kind::left_right;
    }
    const std::string_view name = symmetry_kinds[static_cast<std::size_t>(symmetry.kind)];
    return {.view = view,
            .notice = name == "none" ? information("no symmetry")
                                     : information("symmetry {} about {},{}", name,
                                                   symmetry.doubled_axis.x / 2.0,
                                                   symmetry.doubled_axis.y / 2.0)};
}

constexpr std::array structure_table{
    Command{"insert-row", "[above|below] {empty}", "Repeat the cursor's row, on all layers",
            insert_lines<Lines::rows>},
    Command{"insert-column", "[left|right] {empty}", "Repeat the cursor's column, on all layers",
            insert_lines<Lines::columns>},
    Command{"delete-row", "", "Delete the cursor's row, on all layers", delete_lines<Lines::rows>},
    Command{"delete-column", "", "Delete the cursor's column, on all layers",
            delete_lines<Lines::columns>},
    Command{"frame", "WxH|fit|none",
            "Give the level a size that blank margins count towards; the top left stays",
            set_frame},
    Command{"symmetry", "none|off|left-right|top-bottom|both|half-turn|next|same [X,Y|cursor]",
            "Mirror what the brush paints, about the level's centre or a position such as 4.5,3",
            set_symmetry},
};

}  // namespace

std::span<const Command> structure_commands() {
    return structure_table;
}

}  // namespace glyphmap
