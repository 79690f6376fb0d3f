#include "listeners/project/arranging.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/files/arranging.hpp"
#include "glyphmap/files/entry_list.hpp"
#include "glyphmap/files/text_steps.hpp"
#include "glyphmap/game/arguments.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/files/maps.hpp"
#include "listeners/project/catalogue.hpp"
#include "listeners/project/file_steps.hpp"

namespace glyphmap {
namespace {

/// The document in view, once a map of it has been chosen.
const Document& document_to_arrange(const GameData& data) {
    require_map_in_view(data);
    return data.document();
}

Message arranged(const GameData& data, Arranged result, const std::string& done) {
    Message message = with_other_text(data, std::move(result.document));
    message.notice =
        report(result.advice.empty() ? done : fmt::format("{}; {}", done, result.advice),
               std::vector<std::string>(result.caution.empty() ? 0 : 1, result.caution));
    return message;
}

/// A game that wants each name once wants it once among all its files.
void require_free_in_project(const GameData& data, const std::string& name) {
    const Document& document = data.document();
    const EntryList entries(document);
    if (entries.empty() || !entries[document.current].is_named_game_wide) {
        return;
    }
    for (const SharedListing& file : catalogue_of(data)) {
        if (extension_of(file->path) == extension_of(document.path) &&
            std::ranges::count(file->maps, name, &ListedMap::name) > 0) {
            throw Error("{} has a map named {} already, and the game takes each name once",
                        file->path.string(), name);
        }
    }
}

Message new_map(const GameData& data, const Invocation& call) {
    const Document& document = document_to_arrange(data);
    const std::string& name = call.arguments[0];
    const Size own = data.level().extent().size();
    const Size size =
        call.has(1) ? size_argument(call.arguments[1]) : (own == Size{} ? Size{9, 5} : own);
    if (is_one_map_file(document)) {
        return with_new_file(data, name, size);
    }
    Arranged result = with_new_map(document, name, size);
    if (result.document.maps.size() > document.maps.size()) {
        require_free_in_project(data, name);
    }
    return arranged(data, std::move(result), fmt::format("added {}, {}", name, to_string(size)));
}

Message copy_map(const GameData& data, const Invocation& call) {
    const Document& document = document_to_arrange(data);
    const std::string& name = call.arguments[0];
    if (is_one_map_file(document)) {
        return with_copied_file(data, name);
    }
    require_free_in_project(data, name);
    return arranged(data, with_copied_map(document, name),
                    fmt::format("copied {} as {}", map_label(data.map(), document.current), name));
}

Message rename_map(const GameData& data, const Invocation& call) {
    const Document& document = document_to_arrange(data);
    const std::string& name = call.arguments[0];
    if (is_one_map_file(document)) {
        return with_renamed_file(data, name);
    }
    require_free_in_project(data, name);
    return arranged(data, with_renamed_map(document, name),
                    fmt::format("renamed {} to {}", map_label(data.map(), document.current), name));
}

Message delete_map(const GameData& data, const Invocation& call) {
    const Document& document = document_to_arrange(data);
    if (holds_only_its_map(document)) {
        return without_file(data, !call.force);
    }
    return arranged(
        data, without_map(document),
        fmt::format("deleted {}; {} brings it back", map_label(data.map(), document.current),
                    data.binder.way_to({"normal"}, "undo")));
}

Message move_map(const GameData& data, const Invocation& call) {
    const Document& document = document_to_arrange(data);
    if (is_one_map_file(document)) {
        throw Error(
            "this map is a file, and files are in the order of their names; :map-rename changes "
            "that");
    }
    return arranged(
        data, with_moved_map(document, call.arguments[0] == "up"),
        fmt::format("moved {} {}", map_label(data.map(), document.current), call.arguments[0]));
}

constexpr std::array arranging_table{
    Command{"map-new", "NAME [WxH]",
            "Add a map after this one, with the least header that its game accepts", new_map},
    Command{"map-copy", "NAME...", "Duplicate this map, with its header", copy_map},
    Command{"map-rename", "NAME...", "Give this map another name", rename_map},
    Command{"map-delete", "", "Delete this map with its header; if it is a file, ! does not ask",
            delete_map},
    Command{"map-move", "up|down", "Have this map change places with its neighbour in the file",
            move_map},
};

}  // namespace

Message with_other_text(const GameData& data, Document document) {
    Message message;
    if (document.map().identity != data.map().identity) {
        message = arriving_at(data, document.map());
    } else {
        message.view = data.view;
        message.view->selection.reset();
        message.view->floating.reset();
    }
    message.update = ShowDocument{std::make_shared<const Document>(std::move(document))};
    return message;
}

std::optional<Message> arrangement_undone(const GameData& data) {
    const Document& document = data.document();
    if (!undoes_text(document)) {
        return std::nullopt;
    }
    return arranged(data, {with_text_undone(document)},
                    "took back " + document.text_history.done.back().label);
}

std::optional<Message> arrangement_redone(const GameData& data) {
    const Document& document = data.document();
    if (!redoes_text(document)) {
        return std::nullopt;
    }
    return arranged(data, {with_text_redone(document)},
                    "brought back " + document.text_history.undone.back().label);
}

std::span<const Command> arranging_commands() {
    return arranging_table;
}

}  // namespace glyphmap
