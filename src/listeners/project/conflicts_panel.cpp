#include "glyphmap/base/text.hpp"
#include "glyphmap/listeners/files/outside_changes.hpp"
#include "glyphmap/listeners/project/opening.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/files/maps.hpp"
#include "listeners/panels/panel.hpp"

namespace glyphmap {
namespace {

const OpenMerge& open_merge(const GameData& data) {
    const auto& merge = data.workspace.merge;
    if (!merge || !data.is_open(merge->document) || merge->conflicts.empty()) {
        throw Error("there are no conflicts here; glyphmap merge --edit opens those of a merge");
    }
    return *merge;
}

Message showing_conflict(const GameData& data, OpenMerge merge);

/// One conflict of a merge, with both sides.
class ConflictsPanel : public Panel {
public:
    ConflictsPanel() : Panel(40) {}

    Modes modes() const override { return {"conflicts", "panel"}; }
    std::string title() const override { return "MERGE"; }
    std::vector<Hint> hints(const GameData& data) const override {
        if (data.workspace.merge->undecided() == 0) {
            return {{"accept", "save and quit"},
                    {"conflict-take ours", "ours"},
                    {"conflict-take theirs", "theirs"},
                    {"panel-move down", "next"},
                    {"close", "edit the map"}};
        }
        return {{"conflict-take ours", "take ours"},
                {"conflict-take theirs", "take theirs"},
                {"panel-move down", "next"},
                {"panel-move up", "previous"},
                {"close", "edit the map"}};
    }

    Message move(const GameData& data, Point step) override {
        OpenMerge merge = open_merge(data);
        merge.current = ListCursor(static_cast<int>(merge.current) + step.y)
                            .row(static_cast<int>(merge.conflicts.size()));
        return showing_conflict(data, std::move(merge));
    }

    Message accept(const GameData& data) override {
        if (const auto left = open_merge(data).undecided(); left > 0) {
            throw Error("{} still to be decided; {} takes ours and {} theirs",
                        counted(left, "conflict") + (left == 1 ? " is" : " are"),
                        data.binder.way_to(modes(), "conflict-take ours"),
                        data.binder.way_to(modes(), "conflict-take theirs"));
        }
        return {.close = true, .then = {{{"wq"}}}};
    }

    void draw(const Canvas& screen, const Scene& scene) const override {
        const Theme& theme = scene.theme;
        const OpenMerge& merge = *scene.data.workspace.merge;
        const Conflict& conflict = merge.conflicts[merge.current];
        if (const Rect seen = conflict.cells.intersected(scene.viewport.cells()); !seen.empty()) {
            screen.part(scene.viewport.area)
                .part(scene.viewport.shown(seen))
                .highlight(theme.marked);
        }
        const Canvas inside = draw_docked(
            screen, scene,
            fmt::format("CONFLICT {} OF {}", merge.current + 1, merge.conflicts.size()),
            merge.undecided() > 0 ? fmt::format("{} to decide", merge.undecided()) : "all decided");
        int y = 0;
        for (const std::string& line :
             wrapped(conflict.line > 0 ? fmt::format("line {}: {}", conflict.line, conflict.text)
                                       : conflict.text,
                     inside.width())) {
            inside.text({0, y++}, line, theme.surface);
        }
        const int room = std::max((inside.height() - y) / 2 - 2, 0);
        for (const bool is_theirs : {false, true}) {
            const bool is_taken = merge.decided.contains(conflict.key) &&
                                  merge.choices.contains(conflict.key) == is_theirs;
            inside.text(
                {0, ++y},
                fmt::format("{}{}", is_theirs ? "theirs" : "ours", is_taken ? " (taken)" : ""),
                (is_taken ? theme.success : theme.heading).on(theme.surface));
            const std::vector<std::string>& lines = is_theirs ? conflict.theirs : conflict.ours;
            for (int line = 0; line < std::min<int>(std::ssize(lines), room); ++line) {
                const bool is_cut = line + 1 == room && std::ssize(lines) > room;
                inside.text({1, ++y},
                            is_cut ? fmt::format("... {} more", lines.size() - line) : lines[line],
                            theme.surface);
            }
            ++y;
        }
    }
};

Message showing_conflict(const GameData& data, OpenMerge merge) {
    const Conflict conflict = merge.conflicts[merge.current];
    const Document& document = data.document(merge.document);
    const std::size_t map =
        std::min(conflict.map.value_or(document.current), document.maps.size() - 1);
    const auto open = [conflict](const GameData& later) {
        Message message =
            conflict.cells.empty() ? Message{} : pointing_at(later, conflict.cells.top_left());
        message.open = opening<ConflictsPanel>();
        return message;
    };
    Message message = switching_to(data, merge.document, map);
    message.notice.reset();
    message.then.calls = {sending({.update = std::move(merge)}), continuing(open)};
    return message;
}

/// Goes on to the next conflict that is undecided, or stays if there is none.
Message going_on(const GameData& data, OpenMerge merge) {
    if (merge.conflicts.empty()) {
        return {.update = std::move(merge),
                .notice = information("no conflict is left; :wq saves the result")};
    }
    const std::size_t count = merge.conflicts.size();
    const std::size_t start = merge.current = std::min(merge.current, count - 1);
    for (std::size_t step = count; step > 0; --step) {
        const std::size_t index = (start + step - 1) % count;
        merge.current = merge.decided.contains(merge.conflicts[index].key) ? merge.current : index;
    }
    return showing_conflict(data, std::move(merge));
}

Message take_side(const GameData& data, const Invocation& call) {
    OpenMerge merge = open_merge(data);
    if (merge.document != data.document().identity) {
        throw Error("the conflicts are in {}", data.document(merge.document).title());
    }
    const Conflict::Key key = merge.conflicts[merge.current].key;
    merge.decided.insert(key);
    const bool has_changed = call.arguments[0] == "theirs" ? merge.choices.insert(key).second
                                                           : merge.choices.erase(key) > 0;
    if (!has_changed) {
        return going_on(data, std::move(merge));
    }
    const auto show = [merge](const GameData& later, const RedoMerge::Merged& merged) {
        OpenMerge next = merge;
        next.conflicts = merged.conflicts;
        Message message = with_chosen_version(later, merged.document);
        message.then.calls.push_back(
            continuing([next](const GameData& now) { return going_on(now, next); }));
        return message;
    };
    return {.effect = RedoMerge{merge.choices, show}};
}

Message open_conflicts_panel(const GameData& data, const Invocation& /*call*/) {
    return showing_conflict(data, open_merge(data));
}

constexpr std::array conflicts_table{
    Command{"conflicts-panel", "", "Step through the conflicts of glyphmap merge --edit",
            open_conflicts_panel, CommandKind::relay},
    Command{"conflict-take", "ours|theirs",
            "Decide the conflict that was shown last, and go to the next", take_side},
};

}  // namespace

Message opening_merge(OpenMerge merge) {
    return {.then = {{continuing([merge = std::move(merge)](const GameData& data) {
                return going_on(data, merge);
            })}}};
}

std::span<const Command> conflicts_commands() {
    return conflicts_table;
}

}  // namespace glyphmap
