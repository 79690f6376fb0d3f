#include "glyphmap/base/text.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/game/language.hpp"
#include "glyphmap/game/viewport.hpp"
#include "glyphmap/listeners/editor.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/files/path_arguments.hpp"
#include "listeners/games/game_folder.hpp"
#include "listeners/setup/keymaps.hpp"

#include <array>

namespace glyphmap {

namespace {

Message set_setting(const GameData& data, const Invocation& call) {
    const Setting& setting = setting_named(call.arguments[0]);
    if (!call.has(1)) {
        return {.notice = information("{} is {}", setting.name, setting.get(data.settings))};
    }
    Settings settings = data.settings;
    setting.set(settings, call.arguments[1]);
    Message message{.update = settings};
    if (setting.name == "game") {
        message.then.calls.push_back(taking_game_folder());
    }
    if (settings.game_view && !data.settings.game_view && !data.document().path.empty() &&
        !GameRules::of(data.map()).picture_at(data.level(), {})) {
        message.notice =
            information("this map is drawn as it is written, since no game's data says otherwise");
    }
    if (settings.tiles != data.settings.tiles) {
        message.view = for_other_look(settings, data.level(), data.screen.size, data.view);
        message.holds_camera = true;
    }
    return message;
}

/// People press Ctrl-Z to undo, and must not think that they have lost their work.
Message suspend(EventListener& top, const GameData& data, const Invocation& /*call*/) {
    const std::string undo = data.binder.way_to({"normal"}, "undo");
    const bool must_leave = !data.binder.keys_for(top.modes(), "undo");
    return {.effect = Suspend{{"glyphmap is paused, and your work is safe.",
                               fmt::format("Type fg to return. There, {}{} undoes.",
                                           must_leave ? "Esc and then " : "", undo)}}};
}

Message source_script(const GameData& data, const Invocation& call) {
    const std::filesystem::path path = path_argument(data, call.arguments[0]);
    const auto read = [path](const GameData&, const std::string& text) {
        return Message{.then = {.calls = script_lines(text, path), .name = path}};
    };
    return {.effect = ReadText{path, read}};
}

constexpr std::array setup_table{
    Command{"bind", "MODE KEYS COMMAND...", "Make keys run a command", bind_keys},
    Command{"bind-spare", "MODE KEYS COMMAND...",
            "Make keys run a command, unless another binding in any mode takes them",
            bind_spare_keys},
    Command{"unbind", "MODE KEYS", "Make keys do nothing", unbind_keys},
    Command{"keymap", "KEYMAP", "Start again from a built-in set of keys: default or rogue",
            load_keymap},
    Command{"on", "open|write COMMAND...", "Run a command after each opening or saving", on_event},
    Command{"set", "SETTING [VALUE]", "Change a setting, or show it", set_setting},
    Command{"source", "FILE", "Run the commands in a file", source_script},
    Command{"redraw", "", "Draw the whole screen again",
            [](const GameData&, const Invocation&) { return Message{.effect = Redraw{}}; },
            CommandKind::relay},
    Command{"suspend", "", "Pause, and go back to the shell; fg returns", suspend,
            CommandKind::relay},
    Command{"dismiss", "", "Take the notice off the screen",
            [](const GameData&, const Invocation&) { return Message{.update = ClearNotice{}}; },
            CommandKind::relay},
    Command{"echo", "TEXT...", "Show a notice",
            [](const GameData&, const Invocation& call) {
                return Message{.notice = Notice{call.arguments[0]}};
            }},

};

}  // namespace

std::span<const Command> setup_commands() {
    return setup_table;
}

}  // namespace glyphmap
