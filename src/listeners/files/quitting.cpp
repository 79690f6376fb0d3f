#include "listeners/files/quitting.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/document/shared_legend.hpp"
#include "glyphmap/formats/json/json_legend.hpp"
#include "glyphmap/game/message.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/files/maps.hpp"
#include "listeners/prompts/question.hpp"

namespace glyphmap {
namespace {

bool is_unsaved(const Document& document) {
    return document.modified() || has_unsaved_legend(document);
}

bool is_any_other_unsaved(const GameData& data) {
    return std::ranges::any_of(data.documents, [&](const OpenDocument& open) {
        return &open.document != &data.document() && is_unsaved(open.document);
    });
}

std::vector<std::string> unsaved_files(const GameData& data) {
    std::vector<std::string> names;
    for (const OpenDocument& open : data.documents) {
        if (const Document& document = open.document; is_unsaved(document)) {
            names.push_back(fmt::format(
                "{}{}{}", document.modified() ? "" : "the legend of ", document.title(),
                document.modified() && has_unsaved_legend(document) ? " with its legend" : ""));
        }
    }
    return names;
}

/// Brings a document into view only to save it.
Invocation on_errand_to(Identity identity, const std::optional<View>& view = {}) {
    return continuing([=](const GameData& data) {
        const Document& document = data.document(identity);
        Message message =
            identity == data.document().identity ? Message{} : arriving_at(data, document.map());
        message.hand.reset();
        message.view = view ? view : message.view;
        message.update = SwitchMap{identity, document.current, true};
        return message;
    });
}

/// Each file is in view while it is saved, so one that cannot be is there to be dealt with.
Message writing_all(const GameData& data, const Invocation& call, bool with_legends) {
    Script script;
    std::vector<std::string> names;
    for (const OpenDocument& open : data.documents) {
        const Document& document = open.document;
        const bool has_legend = with_legends && has_unsaved_legend(document);
        if (document.modified() || has_legend) {
            names.push_back(document.title());
            script.calls.push_back(on_errand_to(document.identity));
            script.calls.push_back({.name = "write", .force = call.force});
        }
        if (has_legend) {
            script.calls.push_back({"legend-save"});
        }
    }
    if (names.empty()) {
        return {.notice = information("nothing to save")};
    }
    View view = data.view;
    view.selection.reset();
    view.floating.reset();
    script.calls.push_back(on_errand_to(data.document().identity, view));
    script.calls.push_back(sending({.notice = information("saved {}", listed(names, "and"))}));
    return {.then = script};
}

Message write_all(const GameData& data, const Invocation& call) {
    return writing_all(data, call, false);
}

Message quit(const GameData& data, const Invocation& call) {
    const std::vector<std::string> unsaved = unsaved_files(data);
    if (!call.force && is_any_other_unsaved(data)) {
        throw Error("{} {} unsaved changes; :write-all saves {}, :quit! drops them",
                    listed(unsaved, "and"), unsaved.size() > 1 ? "have" : "has",
                    unsaved.size() > 1 ? "them all" : "them");
    }
    require_saved(data.document(), call);
    return {.effect = Quit{}};
}

/// With `!` it overwrites this file, which is no reason to drop the changes to others.
Message write_and_quit(const GameData& data, const Invocation& call) {
    Invocation write = call;
    write.name = "write";
    return {
        .then = {{write, {.name = "quit", .force = call.force && !is_any_other_unsaved(data)}}}};
}

Message exit_editor(const GameData& data, const Invocation& call) {
    if (!data.document().modified()) {
        return {.then = {{{.name = "quit", .force = call.force && !is_any_other_unsaved(data)}}}};
    }
    return {.then = {{{.name = "wq", .force = call.force}}}};
}

Message ask_to_quit(const GameData& data, const Invocation& /*call*/) {
    const Document& document = data.document();
    if (is_any_other_unsaved(data)) {
        const Invocation save_and_quit =
            continuing([](const GameData& later) { return writing_all(later, {}, true); });
        return {.open = asking(
                    fmt::format("Save {} before quitting?", listed(unsaved_files(data), "and")),
                    {save_and_quit, {"quit"}}, {{.name = "quit", .force = true}})};
    }
    if (!document.modified() && !has_unsaved_legend(document)) {
        return {.effect = Quit{}};
    }
    std::vector<Invocation> yes{{.name = "save", .options = {.quit = true}}};
    std::string question = fmt::format("Save {} before quitting?", document.title());
    if (has_unsaved_legend(document)) {
        yes = {{"write"}, {"legend-save"}, {"quit"}};
        question =
            fmt::format("Save {}, and its legend in {}, before quitting?", document.title(),
                        document.legend_path.empty() ? legend_file_name
                                                     : document.legend_path.filename().string());
    }
    return {.open = asking(question, yes, {{.name = "quit", .force = true}})};
}

constexpr std::array quitting_table{
    Command{"write-all", "", "Save every open file that has changes", write_all,
            CommandKind::action, "wa"},
    Command{"quit", "", "Quit; ! drops unsaved changes", quit, CommandKind::action, "q"},
    Command{"quit-ask", "", "Quit, asking if there are changes", ask_to_quit, CommandKind::relay},
    Command{"wq", "[FILE] {to xp-unicode force}", "Save and quit", write_and_quit},
    Command{"exit", "", "Save if there are changes, and quit", exit_editor, CommandKind::action,
            "x"},
};

}  // namespace

void require_saved(const Document& document, const Invocation& call) {
    if (call.force) {
        return;
    }
    if (document.modified() &&
        !(has_unsaved_legend(document) && document.map().history.only_legend_modified())) {
        throw Error("{} has unsaved changes; :write saves them, :{}! drops them", document.title(),
                    call.name);
    }
    if (has_unsaved_legend(document)) {
        throw Error(
            "the legend's names and colours are not saved; :legend-save keeps them, :{}! drops "
            "them",
            call.name);
    }
}

std::span<const Command> quitting_commands() {
    return quitting_table;
}

}  // namespace glyphmap
