#include "glyphmap/game/game_data.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/level/merge.hpp"
#include "glyphmap/listeners/commands.hpp"
#include "glyphmap/listeners/question.hpp"

namespace glyphmap {
namespace {

const Document& fresh_document(const Invocation& call) {
    return *std::get<std::shared_ptr<const Document>>(call.payload);
}

Message taking_over(const GameData& data, Document document, Notice notice) {
    View view = data.view;
    view.selection.reset();
    view.floating.reset();
    return {.update = std::move(document), .view = view, .notice = std::move(notice)};
}

Message ask_to_reload(const Document& document) {
    const Invocation keep{"echo",
                          {"kept your version; :write NAME keeps both, :write! replaces the file"}};
    return {.open = asking(fmt::format("{} has changed on disk, and you have unsaved changes. Load "
                                       "the file's version? (undo brings yours back)",
                                       document.title()),
                           {{"reload"}}, {keep})};
}

Message file_changed(const GameData& data, const Invocation& /*call*/) {
    const Document& document = data.document;
    if (!document.modified() && !has_unsaved_legend(document)) {
        return {.then = {{{"reload"}}}};
    }
    return document.map().host ? Message{.effect = ReopenFile{"merge-version"}}
                               : ask_to_reload(document);
}

Message reload(const GameData& data, const Invocation& /*call*/) {
    if (data.document.path.empty()) {
        throw Error("this level has no file to load again");
    }
    return {.effect = ReopenFile{"reloaded"}};
}

Message reloaded(const GameData& data, const Invocation& call) {
    return taking_over(data,
                       reloaded_document(data.document, fresh_document(call), data.view.cursor),
                       information("loaded {} again", data.document.title()));
}

/// With an argument, a `write` that has met the change goes ahead afterwards.
Message merge_version(const GameData& data, const Invocation& call) {
    auto document = merged_document(data.document, fresh_document(call), data.view.cursor);
    if (!document) {
        return ask_to_reload(data.document);
    }
    Message message =
        taking_over(data, std::move(*document),
                    information("{} has changed on disk; its changes and yours are both kept",
                                data.document.title()));
    if (call.has(0)) {
        message.then.calls = {{.name = "write", .flags = call.flags, .force = call.force}};
    }
    return message;
}

constexpr std::array outside_change_table{
    Command{"reload", "",
            "Load the file again, with the cursor in place; undo brings back what was there",
            reload},
    Command{"reloaded", "", "", reloaded, CommandKind::internal},
    Command{"merge-version", "[write]", "", merge_version, CommandKind::internal},
    Command{"file-changed", "", "", file_changed, CommandKind::internal},
};

}  // namespace

std::span<const Command> outside_change_commands() {
    return outside_change_table;
}

}  // namespace glyphmap
