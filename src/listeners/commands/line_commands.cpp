// Inserting and deleting whole rows and columns.
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/game/edits.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/tools/check/game_rules.hpp"
#include "glyphmap/tools/edit/following.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/games/floor_commands.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace glyphmap {
namespace {

/// Makes changes to lines one after the other, as one step.
class LineEditor {
public:
    explicit LineEditor(const GameData& data)
        : data_(data), level_(data.level()), view_(data.view) {}

    /// New lines count as being where the line `cursor` is.
    void apply(const LineChange& change, int cursor) {
        apply_delta(level_, std::exchange(pending_, {}));
        const Rect extent = level_.extent();
        if (const auto grown = with_lines(extent, change, cursor); grown && !extent.empty()) {
            check_extent(*grown);
        }
        for (std::size_t layer = 0; layer < level_.layers.size(); ++layer) {
            Delta delta = with_lines(layer, level_.layers[layer], change);
            if (!delta.empty()) {
                require_unlocked(level_.layers[layer]);
            }
            append(pending_, std::move(delta));
        }
        if (const auto frame =
                level_.frame ? with_lines(*level_.frame, change, cursor) : std::nullopt;
            frame != level_.frame) {
            pending_.emplace_back(FrameChange{level_.frame, frame});
        }
        move_entities(change);
        move_axis(change, cursor);
        append(delta_, pending_);
    }

    /// Drops as many lines at the far side as have come, or repeats the last for as many as have
    /// gone.
    void restore_size(bool rows) {
        keeps_size_ = true;
        apply_delta(level_, std::exchange(pending_, {}));
        const auto end_of = [rows](const Level& level) {
            return rows ? level.extent().bottom() : level.extent().right();
        };
        const int wanted = end_of(data_.level());
        if (const int end = end_of(level_); end > wanted) {
            note_dropped(rows, wanted);
            apply({rows, wanted, wanted - end}, wanted);
        } else if (end < wanted && !level_.extent().empty()) {
            apply({rows, end, wanted - end, end - 1}, end - 1);
        }
    }

    Message result() && {
        std::vector<std::string> news = std::move(news_);
        if (!GameRules::of(data_.map()).blocks().empty() && !keeps_size_) {
            news.emplace_back("the game takes this map in one size only, which --keep-size keeps");
        }
        if (!data_.map().unmoved.empty()) {
            news.push_back(
                fmt::format("the file's {} did not move with the tiles", data_.map().unmoved));
        }
        return {.delta = std::move(delta_), .view = view_, .notice = warning_of(news)};
    }

private:
    /// Says which glyphs are lost with the lines from `first` on, since they are not in the last
    /// line that stays.
    void note_dropped(bool rows, int first) {
        const Rect extent = level_.extent();
        const Rect dropped = Rect::spanning(rows ? Point{extent.x, first} : Point{first, extent.y},
                                            extent.bottom_right());
        std::set<std::string> lost;
        for (const Layer& layer : level_.layers) {
            layer.grid.for_each_run(dropped, [&](Point start, int /*length*/, const Cell& cell) {
                if (layer.grid.at(rows ? Point{start.x, first - 1} : Point{first - 1, start.y}) !=
                    cell) {
                    lost.insert(glyph_label(cell.glyph));
                }
            });
        }
        if (!lost.empty()) {
            news_.push_back(fmt::format("dropped cells of {} at the far side",
                                        few_of({lost.begin(), lost.end()})));
        }
    }

    void move_entities(const LineChange& change) {
        std::vector<std::string> removed;
        append(pending_, each_entity_changed(level_.entities, [&](const Entity& entity) {
                   auto after = with_lines(entity, change);
                   if (!after) {
                       removed.push_back(label_of(entity));
                   }
                   return after;
               }));
        if (!removed.empty()) {
            news_.push_back(fmt::format("removed {} with the {}",
                                        few_of({removed.rbegin(), removed.rend()}),
                                        change.rows ? "row" : "column"));
        }
    }

    /// The axis stays with the cells around it. If it is on a line that is repeated, it goes to the
    /// middle of them all.
    void move_axis(const LineChange& change, int cursor) {
        int& axis = change.rows ? view_.symmetry.doubled_axis.y : view_.symmetry.doubled_axis.x;
        if (change.count < 0) {
            axis -= std::clamp(axis - 2 * change.at + 1, 0, -2 * change.count);
        } else if (change.repeats && axis == 2 * cursor) {
            axis += change.count;
        } else {
            axis += (1 + std::clamp(axis - 2 * change.at + 1, -1, 1)) * change.count;
        }
    }

    const GameData& data_;
    Level level_;  ///< Without `pending_`, which a single change never needs applied.
    View view_;
    Delta delta_;
    Delta pending_;
    std::vector<std::string> news_;
    bool keeps_size_ = false;
};

/// The insert on the other side of the axis, once `change` has been made. None if the symmetry does
/// not mirror such lines, or the change is its own image.
std::optional<LineChange> mirror_image(const LineChange& change, const Symmetry& symmetry) {
    const auto mirrors = symmetry.mirrors();
    const int axis = change.rows ? symmetry.doubled_axis.y : symmetry.doubled_axis.x;
    if (std::ranges::none_of(
            mirrors, [&](Flip flip) { return change.rows ? flip.vertical : flip.horizontal; }) ||
        axis == 2 * change.at - 1 || (change.repeats && axis == 2 * *change.repeats)) {
        return std::nullopt;
    }
    const int way = 2 * change.at - 1 < axis ? change.count : 0;
    return LineChange{change.rows, axis - change.at + 1 + way, change.count,
                      change.repeats ? std::optional(axis - *change.repeats + way) : std::nullopt};
}

void apply_image(LineEditor& editor, const LineChange& image, const Level& level) {
    const Rect extent = level.extent();
    editor.apply(image,
                 image.repeats.value_or(std::max(image.at - 1, image.rows ? extent.y : extent.x)));
}

enum class Lines { rows, columns };

template <Lines Kind>
Message insert_lines(const GameData& data, const Invocation& call) {
    if (call.options.all_floors) {
        return on_all_floors(data, call, Kind == Lines::rows);
    }
    const bool rows = Kind == Lines::rows;
    const int cursor = rows ? data.view.cursor.y : data.view.cursor.x;
    const bool after =
        call.has(0) && (call.arguments[0] == "below" || call.arguments[0] == "right");
    const LineChange change{rows, cursor + (after ? 1 : 0), call.times(),
                            call.options.empty ? std::nullopt : std::optional(cursor)};
    if (call.options.mirror && data.view.symmetry.kind == Symmetry::Kind::none) {
        throw Error("--mirror needs an axis; :symmetry sets one");
    }
    if (call.options.mirror && call.options.keep_size) {
        throw Error("--keep-size drops lines at one side, so it cannot go with --mirror");
    }
    LineEditor editor(data);
    editor.apply(change, cursor);
    const std::optional<LineChange> image = mirror_image(change, data.view.symmetry);
    if (image && call.options.mirror) {
        apply_image(editor, *image, data.level());
    }
    if (call.options.keep_size) {
        editor.restore_size(rows);
    }
    const bool offers = image && !call.options.mirror && !call.options.keep_size;
    Message message = std::move(editor).result();
    if (offers && !message.delta.empty()) {
        message.view->mirror_insert = {*image, data.revision + 1};
        message.notice = message.notice.value_or(information(
            "{} inserts its mirror image too", data.binder.way_to({"normal"}, "insert-mirrored")));
    }
    return message;
}

Message insert_mirrored(const GameData& data, const Invocation& /*call*/) {
    const auto& offer = data.view.mirror_insert;
    if (!offer || offer->second != data.revision) {
        throw Error("the last edit was no insert beside an axis of symmetry");
    }
    LineEditor editor(data);
    apply_image(editor, offer->first, data.level());
    return std::move(editor).result();
}

template <Lines Kind>
Message delete_lines(const GameData& data, const Invocation& call) {
    if (call.options.all_floors) {
        return on_all_floors(data, call, Kind == Lines::rows);
    }
    const bool rows = Kind == Lines::rows;
    const int cursor = rows ? data.view.cursor.y : data.view.cursor.x;
    LineEditor editor(data);
    editor.apply({rows, cursor, -call.times()}, cursor);
    if (call.options.keep_size) {
        editor.restore_size(rows);
    }
    return std::move(editor).result();
}

constexpr std::array line_table{
    Command{"insert-row", "[above|below] {empty mirror keep-size all-floors}",
            "Repeat the cursor's row, on all layers; --keep-size drops the last row",
            insert_lines<Lines::rows>},
    Command{"insert-column", "[left|right] {empty mirror keep-size all-floors}",
            "Repeat the cursor's column, on all layers; --keep-size drops the last column",
            insert_lines<Lines::columns>},
    Command{"insert-mirrored", "", "Make the last insert on the other side of the axis too",
            insert_mirrored},
    Command{"delete-row", "{keep-size all-floors}",
            "Delete the cursor's row, on all layers; --keep-size repeats the last row",
            delete_lines<Lines::rows>},
    Command{"delete-column", "{keep-size all-floors}",
            "Delete the cursor's column, on all layers; --keep-size repeats the last column",
            delete_lines<Lines::columns>},
};

}  // namespace

std::span<const Command> line_commands() {
    return line_table;
}

}  // namespace glyphmap
