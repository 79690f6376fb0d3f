#include "glyphmap/base/text.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/level/limits.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/commands/strokes.hpp"

#include <array>

namespace glyphmap {

namespace {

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
