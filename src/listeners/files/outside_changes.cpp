#include "glyphmap/listeners/files/outside_changes.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/document/shared_legend.hpp"
#include "glyphmap/game/game_data.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/merging/newer_version.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/files/doubts.hpp"
#include "listeners/files/maps.hpp"
#include "listeners/prompts/question.hpp"

namespace glyphmap {
namespace {

/// The file as it now is, and which of its maps are ours.
struct Version {
    std::shared_ptr<const Document> document;
    MapMatches matches;

    Merge merged_with(const GameData& data, Keeping keeping) const {
        return merge_documents(data.document(), *document, matches, data.view.cursor, keeping);
    }
};

using Next = Message (*)(const GameData&, const Version&);

/// Goes on with a version of the file, once no map with unsaved work is in doubt.
template <Next Then>
Message with_version(const GameData& data, const SharedDocument& fresh) {
    Doubts doubts{fresh, match_maps(data.document().maps, fresh->maps)};
    for (const Map& map : data.document().maps) {
        doubts.labels.push_back(
            has_unsaved_work(map) ? numbered_label(map.name, doubts.labels.size()) : "");
    }
    doubts.then = [fresh](const GameData& later, const MapMatches& matches) {
        return Then(later, {fresh, matches});
    };
    return ask_about(data, doubts);
}

Invocation keeping_own_version() {
    return {"echo", {"kept your version; :write NAME keeps both, :write! replaces the file"}};
}

Message ask_to_reload(const Document& document) {
    return {.open = asking(fmt::format("{} has changed on disk, and you have unsaved changes. Load "
                                       "the file's version? (undo brings yours back)",
                                       document.title()),
                           {{"reload"}},
                           {{"echo",
                             {"kept your version; :merge takes in the file's changes, :write NAME "
                              "keeps both, :write! replaces the file"}}})};
}

/// Where the user is in the map's new version. The layer in hand may have moved, or be gone.
View view_in(const Map& map, const GameData& data, std::vector<std::string>& notes) {
    View view = data.view;
    view.selection.reset();
    view.floating.reset();
    const std::vector<Layer>& layers = map.level.layers;
    if (const auto found = std::ranges::find(layers, data.layer().identity, &Layer::identity);
        found != layers.end()) {
        view.layer = found - layers.begin();
    } else if (layers.size() > 1 || data.level().layers.size() > 1) {
        view.layer = std::min(view.layer, layers.size() - 1);
        notes.push_back(fmt::format("layer {} is not in it, so you are on {}",
                                    data.layer().info.name, layers[view.layer].info.name));
    }
    return view;
}

Message take_version(const GameData& data, const Version& version, Merge merge, Keeping keeping) {
    const std::string title = data.document().title();
    std::string done = fmt::format("merged the rest of {}", title);
    if (keeping == Keeping::none) {
        done = fmt::format("loaded {} again", title);
    } else if (merge.is_clean()) {
        done = fmt::format("{} has changed on disk; its changes and yours are both kept", title);
    }
    Message message;
    std::vector<std::string> notes;
    if (version.matches[data.document().current].sure) {
        message.view = view_in(merge.document.map(), data, notes);
    } else {
        notes.push_back(
            fmt::format("{} was not found in it", map_label(data.map(), data.document().current)));
        message = arriving_at(data, merge.document.map());
    }
    if (const auto conflict = conflict_summary(merge.document)) {
        notes.push_back(to_string(*conflict));
    }
    for (const Diagnostic& conflict : std::exchange(merge.document.text_conflicts, {})) {
        notes.push_back(to_string(conflict) + ", and yours was kept");
    }
    if (!merge.document.has_chosen_map()) {
        message.then.calls.push_back({"maps-panel"});
    }
    message.update = ShowDocument{std::make_shared<const Document>(std::move(merge.document))};
    message.notice = report(done, notes);
    return message;
}

Invocation taking_version(const Version& version, Keeping keeping) {
    return continuing([=](const GameData& data) {
        return take_version(data, version, version.merged_with(data, keeping), keeping);
    });
}

Message ask_to_lose(const Document& document, const Merge& merge, Invocation yes) {
    return {.open = asking(
                fmt::format("{} no longer has {}. Load it, and lose your changes to that for good?",
                            document.title(), listed(merge.lost, "and")),
                {std::move(yes)}, {keeping_own_version()})};
}

Message replace_by_version(const GameData& data, const Version& version) {
    Merge merge = version.merged_with(data, Keeping::none);
    if (data.document().text_history.modified() && merge.lost.empty()) {
        return {.open = asking(fmt::format("Load {} again, and lose your changes to its list of "
                                           "maps and their headers for good?",
                                           data.document().title()),
                               {taking_version(version, Keeping::none)})};
    }
    return merge.lost.empty()
               ? take_version(data, version, std::move(merge), Keeping::none)
               : ask_to_lose(data.document(), merge, taking_version(version, Keeping::none));
}

Message merge_with_version(const GameData& data, const Version& version) {
    const Invocation take = taking_version(version, Keeping::unless_colliding);
    Merge merge = version.merged_with(data, Keeping::all);
    if (!merge.lost.empty()) {
        return ask_to_lose(data.document(), merge, take);
    }
    if (const std::vector<Diagnostic>& conflicts = version.document->text_conflicts;
        !conflicts.empty() && merge.collided.empty()) {
        return {.open = asking(fmt::format("{}. Keep yours there, and merge the rest?",
                                           to_string(conflicts[0])),
                               {taking_version(version, Keeping::all)}, {keeping_own_version()})};
    }
    if (!merge.collided.empty()) {
        return {.open = asking(
                    fmt::format(
                        "{} has changed on disk where you have changed {}. Take the file's version "
                        "of that? (undo brings yours back; the rest is merged either way)",
                        data.document().title(), listed(merge.collided, "and")),
                    {take}, {taking_version(version, Keeping::all)})};
    }
    return take_version(data, version, std::move(merge), Keeping::all);
}

Message reload(const GameData& data, const Invocation& /*call*/) {
    if (data.document().path.empty()) {
        throw Error("this level has no file to load again");
    }
    return {.effect = ReopenFile{data.document().identity, with_version<replace_by_version>}};
}

Message merge_file(const GameData& data, const Invocation& /*call*/) {
    if (data.document().path.empty()) {
        throw Error("this level has no file to merge with");
    }
    return merging_file(data);
}

constexpr std::array outside_change_table{
    Command{"merge", "", "Take in what has changed in the file, and keep your unsaved changes",
            merge_file},
    Command{"reload", "",
            "Load the file again, with the cursor in place; undo brings back what was there",
            reload},
};

}  // namespace

Message file_changed(const GameData& data) {
    const Document& document = data.document();
    if (!document.modified() && !has_unsaved_legend(document)) {
        return reload(data, {});
    }
    return document.map().host || document.text_history.modified() ? merging_file(data)
                                                                   : ask_to_reload(document);
}

Message merging_file(const GameData& data) {
    return {.effect = ReopenFile{data.document().identity, with_version<merge_with_version>, true}};
}

Message with_chosen_version(const GameData& data, const SharedDocument& version) {
    const Version matched{version, match_maps(data.document().maps, version->maps)};
    Merge merge = matched.merged_with(data, Keeping::unless_colliding);
    merge.document.is_map_chosen = true;
    Message message = take_version(data, matched, std::move(merge), Keeping::unless_colliding);
    message.notice.reset();
    return message;
}

std::optional<Message> merged_cleanly(const GameData& data, const SharedDocument& version) {
    const Version matched{version, match_maps(data.document().maps, version->maps)};
    Merge merge = matched.merged_with(data, Keeping::all);
    if (!merge.is_clean() || conflict_summary(*version) || !version->text_conflicts.empty()) {
        return std::nullopt;
    }
    return take_version(data, matched, std::move(merge), Keeping::all);
}

std::span<const Command> outside_change_commands() {
    return outside_change_table;
}

}  // namespace glyphmap
