#include "glyphmap/base/text.hpp"
#include "glyphmap/game/message.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/files/path_arguments.hpp"
#include "listeners/project/arranging.hpp"
#include "listeners/project/file_steps.hpp"

#include <array>

namespace glyphmap {

namespace {

/// Takes up to `count` steps, of the map's history or of the text's around it, whichever comes
/// next.
std::optional<Message> travelling(const GameData& data, bool is_back, int count) {
    const History& history = data.map().history;
    const TextHistory& text = data.document().text_history;
    const bool is_mixed = !(is_back ? text.done : text.undone).empty();
    std::optional<Message> message = is_back ? arrangement_undone(data) : arrangement_redone(data);
    if (const auto steps = static_cast<int>(std::min<std::size_t>(
            is_mixed ? 1 : count, is_back ? history.undoable() : history.redoable()));
        !message && steps > 0) {
        message = {.history = is_back ? -steps : steps};
    }
    if (message && is_mixed && count > 1) {
        message->then.calls.push_back(continuing([=](const GameData& later) {
            return travelling(later, is_back, count - 1).value_or(Message{});
        }));
    }
    return message;
}

Message undo(const GameData& data, const Invocation& call) {
    std::optional<Message> message = file_step_undone(data);
    message = message ? std::move(message) : travelling(data, true, call.times());
    return message ? std::move(*message) : Message{.notice = information("nothing to undo")};
}

Message redo(const GameData& data, const Invocation& call) {
    std::optional<Message> message = file_step_redone(data);
    message = message ? std::move(message) : travelling(data, false, call.times());
    return message ? std::move(*message) : Message{.notice = information("nothing to redo")};
}

/// The key is a dot, and so is pressed by those who mean to paint floor.
Message tell_of_repeat(const GameData& data) {
    if (data.shown_notice && !data.shown_notice->fades()) {
        return {};
    }
    return {.notice = information("did the last edit again; {} undoes it, and {}. paints a dot",
                                  data.binder.way_to({"normal"}, "undo"),
                                  data.binder.way_to({"normal"}, "with-glyph paint"))};
}

Message repeat(const GameData& data, const Invocation& call) {
    Script script{.calls = data.last_edit, .name = "the last edit", .one_step = true};
    if (script.calls.empty()) {
        return {.notice = information("nothing to repeat yet")};
    }
    // As in vim, a count takes the place of the command's own.
    if (script.calls.size() == 1 && call.count > 0) {
        script.calls[0].count = call.count;
    } else {
        script.times = call.times();
    }
    if (call.count == 0) {
        script.calls.push_back(continuing(tell_of_repeat));
    }
    return {.then = script};
}

Message record_macro(const GameData& data, const Invocation& /*call*/) {
    return {.update = SwitchRecording{},
            .notice = data.recording ? information("recorded {}",
                                                   counted(std::ssize(*data.recording), "command"))
                                     : information("recording a macro")};
}

const std::vector<Invocation>& recorded_macro(const GameData& data) {
    if (data.macro.empty()) {
        throw Error("to paint an @, press {}@; there is no macro to play until {} records one",
                    data.binder.way_to({"normal"}, "with-glyph paint"),
                    data.binder.way_to({"normal"}, "macro-record"));
    }
    return data.macro;
}

Message play_macro(const GameData& data, const Invocation& call) {
    if (data.recording) {
        throw Error("a macro that calls itself would never end, so that was not recorded");
    }
    // An undo inside it has to find the steps that it found when it was recorded.
    const bool travels = std::ranges::any_of(recorded_macro(data), [&](const Invocation& each) {
        return data.commands->find(each.name)->kind == CommandKind::travel;
    });
    return {.then = {data.macro, call.times(), "the macro", !travels}};
}

Message save_macro(const GameData& data, const Invocation& call) {
    std::string text;
    for (const Invocation& each : recorded_macro(data)) {
        text += to_string(each) + "\n";
    }
    const auto saved = [](const GameData&, const std::filesystem::path& path) {
        return Message{.notice = information("saved the script {}", path.string())};
    };
    return {.effect = SaveScript{path_argument(data, call.arguments[0]), text, call.options.write,
                                 call.force, saved}};
}

constexpr std::array history_table{
    Command{"undo", "", "Take back the last change", undo, CommandKind::travel},
    Command{"redo", "", "Bring back what was undone", redo, CommandKind::travel},
    Command{"repeat", "", "Do the last edit again at the cursor", repeat, CommandKind::relay},
    Command{"macro-record", "", "Start recording a macro, or end it", record_macro,
            CommandKind::relay},
    Command{"macro-play", "", "Play the macro, as one undo step; a count repeats it", play_macro,
            CommandKind::relay},
    Command{"macro-save", "FILE {force}",
            "Save the macro as a script for source and --script; ! replaces a file", save_macro,
            CommandKind::relay},
};

}  // namespace

std::span<const Command> history_commands() {
    return history_table;
}

}  // namespace glyphmap
