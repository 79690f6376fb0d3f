#include "glyphmap/files/text_steps.hpp"
#include "glyphmap/formats/format.hpp"
#include "glyphmap/listeners/files/outside_changes.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/entities/choice.hpp"
#include "listeners/project/arranging.hpp"
#include "listeners/prompts/question.hpp"

namespace glyphmap {
namespace {

Message text_edited(const GameData& data, const EditText::Edited& edited) {
    if (!edited.has_changed) {
        return {};
    }
    if (edited.draft.empty()) {
        return merging_file(data);
    }
    const Invocation drop =
        sending({.effect = DropJournal{data.document().identity, edited.draft}});
    try {
        Message message =
            with_other_text(data, with_edited_text(data.document(), edited.bytes, "edit-text"));
        message.notice =
            information("took the edited text; {} is not saved yet", data.document().title());
        message.then.calls.push_back(drop);
        return message;
    } catch (const Error& error) {
        const EditText again{
            .draft = edited.draft, .line = error.diagnostic().place.line, .reply = text_edited};
        return {
            .open = asking(
                fmt::format("{}. Edit it again? (n drops what you have typed; Esc leaves it in {})",
                            error.what(), edited.draft.string()),
                {sending({.effect = again})}, {drop})};
    }
}

Message edit_text(const GameData& data, const Invocation& /*call*/) {
    const Document& document = data.document();
    if (document.format->binary) {
        throw Error("{} files are not text", document.format->name);
    }
    if (document.path.empty() || (!document.on_disk && !document.original.bytes)) {
        throw Error("this level has no file yet; save it first");
    }
    // A region may lie over the whole map, so it counts only if it is chosen.
    const Entities& entities = data.level().entities;
    const auto under = entity_under(data.view, entities);
    const bool is_meant =
        under && (entities[*under].is_mark() || entities[*under].identity == data.view.entity);
    return {.effect = EditText{
                .glyph = data.level().visible_at(data.view.cursor).glyph,
                .entity = is_meant ? std::optional(entities[*under].identity) : std::nullopt,
                .reply = text_edited}};
}

constexpr std::array text_editing_table{
    Command{"edit-text", "",
            "Open VISUAL or EDITOR at the map's header, or at the line about the entity or the "
            "glyph under the cursor",
            edit_text},
};

}  // namespace

std::span<const Command> text_editing_commands() {
    return text_editing_table;
}

}  // namespace glyphmap
