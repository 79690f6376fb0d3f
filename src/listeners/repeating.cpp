#include "glyphmap/game/message.hpp"
#include "glyphmap/listeners/commands.hpp"

#include <array>

namespace glyphmap {

namespace {

Message undo(const GameData& data, const Invocation& call) {
    const auto steps =
        static_cast<int>(std::min<std::size_t>(call.times(), data.map().history.undoable()));
    return steps > 0 ? Message{.history = -steps}
                     : Message{.notice = information("nothing to undo")};
}

Message redo(const GameData& data, const Invocation& call) {
    const auto steps =
        static_cast<int>(std::min<std::size_t>(call.times(), data.map().history.redoable()));
    return steps > 0 ? Message{.history = steps}
                     : Message{.notice = information("nothing to redo")};
}

Message repeat(const GameData& data, const Invocation& call) {
    Script script{data.last_edit};
    if (script.calls.empty()) {
        return {.notice = information("nothing to repeat yet")};
    }
    // As in vim, a count takes the place of the command's own.
    if (script.calls.size() == 1 && call.count > 0) {
        script.calls[0].count = call.count;
    } else {
        script.times = call.times();
    }
    return {.then = script};
}

constexpr std::array history_table{
    Command{"undo", "", "Take back the last change", undo},
    Command{"redo", "", "Bring back what was undone", redo},
    Command{"repeat", "", "Do the last edit again at the cursor", repeat, CommandKind::relay},
};

}  // namespace

std::span<const Command> history_commands() {
    return history_table;
}

}  // namespace glyphmap
