#include "glyphmap/game/game_data.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/level/merge.hpp"
#include "glyphmap/level/text.hpp"
#include "glyphmap/listeners/commands.hpp"
#include "glyphmap/listeners/question.hpp"

namespace glyphmap {
namespace {

const Document& fresh_document(const Invocation& call) {
    return *std::get<std::shared_ptr<const Document>>(call.payload);
}

Invocation keeping_own_version() {
    return {"echo", {"kept your version; :write NAME keeps both, :write! replaces the file"}};
}

Message ask_to_reload(const Document& document) {
    return {.open = asking(fmt::format("{} has changed on disk, and you have unsaved changes. Load "
                                       "the file's version? (undo brings yours back)",
                                       document.title()),
                           {{"reload"}}, {keeping_own_version()})};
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

constexpr std::array<std::string_view, 3> keeping_names{"none", "unless-colliding", "all"};

/// Goes on with the version that `call` has brought.
Invocation taking_version(const Invocation& call, Keeping keeping) {
    return {.name = "take-version",
            .arguments = {std::string(keeping_names[static_cast<std::size_t>(keeping)])},
            .payload = call.payload};
}

Message take_version(const GameData& data, const Invocation& call) {
    const auto keeping = static_cast<Keeping>(std::ranges::find(keeping_names, call.arguments[0]) -
                                              keeping_names.begin());
    Merge merge = merge_documents(data.document, fresh_document(call), data.view.cursor, keeping);
    const std::string title = data.document.title();
    View view = data.view;
    view.selection.reset();
    view.floating.reset();
    return {
        .update = std::move(merge.document),
        .view = view,
        .notice =
            keeping == Keeping::none ? information("loaded {} again", title)
            : merge.is_clean()
                ? information("{} has changed on disk; its changes and yours are both kept", title)
                : information("merged the rest of {}", title)};
}

Message ask_to_lose(const Document& document, const Merge& merge, Invocation yes) {
    return {.open = asking(
                fmt::format("{} no longer has {}. Load it, and lose your changes to that for good?",
                            document.title(), listed(merge.lost, "and")),
                {std::move(yes)}, {keeping_own_version()})};
}

Message reloaded(const GameData& data, const Invocation& call) {
    const Invocation take = taking_version(call, Keeping::none);
    const Merge merge =
        data.document.modified()
            ? merge_documents(data.document, fresh_document(call), {}, Keeping::none)
            : Merge();
    return merge.lost.empty() ? take_version(data, take) : ask_to_lose(data.document, merge, take);
}

/// With an argument, a `write` that has met the change goes ahead afterwards.
Message merge_version(const GameData& data, const Invocation& call) {
    const Invocation take = taking_version(call, Keeping::unless_colliding);
    const Merge merge = merge_documents(data.document, fresh_document(call), {}, Keeping::all);
    if (!merge.lost.empty()) {
        return ask_to_lose(data.document, merge, take);
    }
    if (!merge.collided.empty()) {
        return {.open = asking(
                    fmt::format(
                        "{} has changed on disk where you have changed {}. Take the file's version "
                        "of that? (undo brings yours back; the rest is merged either way)",
                        data.document.title(), listed(merge.collided, "and")),
                    {take}, {taking_version(call, Keeping::all)})};
    }
    Message message = take_version(data, take);
    if (call.has(0)) {
        message.then.calls = {{.name = "write", .flags = call.flags, .force = call.force}};
    }
    return message;
}

constexpr std::array outside_change_table{
    Command{"take-version", "TEXT", "", take_version, CommandKind::internal},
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
