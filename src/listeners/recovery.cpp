#include "glyphmap/game/message.hpp"
#include "glyphmap/level/text.hpp"
#include "glyphmap/listeners/commands.hpp"
#include "glyphmap/listeners/paths.hpp"
#include "glyphmap/listeners/question.hpp"

#include <array>

namespace glyphmap {

namespace {

const Document& document_in(const Invocation& call) {
    return *std::get<std::shared_ptr<const Document>>(call.payload);
}

/// `count` is the number of changes, and `force` says that the file has changed since they were
/// made.
Message offer_recovery(const GameData& data, const Invocation& call) {
    const Document& recovered = document_in(call);
    std::vector<Invocation> yes;
    for (std::size_t map = 0; map < recovered.maps.size(); ++map) {
        if (recovered.maps[map].level != data.document.maps[map].level) {
            yes.push_back({"map", {std::to_string(map + 1)}});
            yes.push_back({.name = "recover-map", .force = call.force, .payload = call.payload});
        }
    }
    const Invocation drop{"journal-done", call.arguments};
    yes.push_back(drop);
    const std::string since = call.force ? ", and the file has changed since" : "";
    return {
        .update = ClearNotice{},
        .open = asking(
            fmt::format("{} has {} that {} never saved{}. Recover? (n drops {}, Esc decides later)",
                        data.document.title(), counted(std::max(call.count, 1), "change"),
                        call.count > 1 ? "were" : "was", since, call.count > 1 ? "them" : "it"),
            yes, {drop})};
}

Message recover_map(const GameData& data, const Invocation& call) {
    Message message{.delta = level_difference(data.level(),
                                              document_in(call).maps[data.document.current].level),
                    .notice = information("recovered; undo takes it back")};
    if (call.force) {
        message.update = MarkStale{};
        message.notice = {
            "recovered, without what has changed in the file since; :write NAME keeps both, and "
            "undo shows the file's version",
            Notice::Kind::warning};
    }
    return message;
}

Message file_changed(const GameData& data, const Invocation& /*call*/) {
    const Document& document = data.document;
    if (!document.modified() && !has_unsaved_legend(document)) {
        return {.then = {{{"reload"}}}};
    }
    const Invocation keep{"echo",
                          {"kept your version; :write NAME keeps both, :write! replaces the file"}};
    return {.open = asking(fmt::format("{} has changed on disk, and you have unsaved changes. Load "
                                       "the file's version? (undo brings yours back)",
                                       document.title()),
                           {{"reload"}}, {keep})};
}

Message reload(const GameData& data, const Invocation& /*call*/) {
    Flags flags = data.document.flags;
    flags.erase("map");
    if (data.document.format != "json") {
        flags.emplace("from", data.document.format);
    }
    return {.effect = OpenFile{path_argument(data, "%"), flags, "reloaded"}};
}

/// The file's version becomes one more step of each map's history, so that nothing is lost.
Message reloaded(const GameData& data, const Invocation& call) {
    Document document = document_in(call);
    document.current = std::min(data.document.current, document.maps.size() - 1);
    document.flags = data.document.flags;
    for (std::size_t index = 0; index < std::min(document.maps.size(), data.document.maps.size());
         ++index) {
        const Map& old = data.document.maps[index];
        Map& map = document.maps[index];
        map.history = old.history;
        if (Delta step = level_difference(old.level, map.level); !step.empty()) {
            map.history.record(std::move(step), data.view.cursor, false);
        }
        map.history.mark_saved();
    }
    View view = data.view;
    view.selection.reset();
    view.floating.reset();
    return {.update = std::move(document),
            .view = view,
            .notice = information("loaded {} again", data.document.title())};
}

constexpr std::array recovery_table{
    Command{"reload", "",
            "Load the file again, with the cursor in place; undo brings back what was there",
            reload},
    Command{"reloaded", "", "", reloaded, CommandKind::internal},
    Command{"file-changed", "", "", file_changed, CommandKind::internal},
    Command{"recovery-found", "FILE", "", offer_recovery, CommandKind::internal},
    Command{"recover-map", "", "", recover_map, CommandKind::internal},
    Command{"journal-done", "FILE", "",
            [](const GameData&, const Invocation& call) {
                return Message{.effect = DropJournal{call.arguments[0]}};
            },
            CommandKind::internal},
};

}  // namespace

std::span<const Command> recovery_commands() {
    return recovery_table;
}

}  // namespace glyphmap
