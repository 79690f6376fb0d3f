#include "listeners/project/file_steps.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/files/arranging.hpp"
#include "glyphmap/files/losses.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/listeners/files/file_commands.hpp"
#include "listeners/files/maps.hpp"
#include "listeners/files/path_arguments.hpp"
#include "listeners/project/catalogue.hpp"
#include "listeners/prompts/question.hpp"

namespace glyphmap {
namespace {

enum class Way { forward, undoing, redoing };

std::filesystem::path sibling_named(const GameData& data, const std::string& name) {
    const std::filesystem::path& own = data.document().path;
    check_map_name(name);
    if (own.empty()) {
        throw Error("this level has no file yet; save it first");
    }
    if (name.find('/') != std::string::npos || name.starts_with('.')) {
        throw Error("this map is a file, and its name can neither have a / nor begin with a dot");
    }
    return own.parent_path() /
           (extension_of(name) == extension_of(own) ? name : name + own.extension().native());
}

/// Notes the step that leads back, and has the project take in what has happened.
Invocation recording(const FileStep& back, Way way, const std::string& done) {
    return continuing([=](const GameData& data) {
        FileHistory history = data.workspace.file_history;
        if (way == Way::forward) {
            history.undone.clear();
        } else {
            (way == Way::undoing ? history.done : history.undone).pop_back();
        }
        (way == Way::undoing ? history.undone : history.done).push_back(back);
        Message message = with_project_reread(data, [](const GameData&) { return Message{}; });
        message.update = std::move(history);
        message.notice = {done};
        return message;
    });
}

/// The file that comes after the one in view, or else before it. Empty if it is the only one.
std::filesystem::path neighbour_of(const GameData& data) {
    std::filesystem::path neighbour;
    bool has_passed = false;
    for (const SharedListing& file : catalogue_of(data)) {
        if (file->document == data.document().identity) {
            has_passed = true;
        } else if (!file->error && !file->path.empty()) {
            neighbour = file->path;
            if (has_passed) {
                break;
            }
        }
    }
    return neighbour;
}

/// The editor's side of a change that has been made on disk.
Message following(const GameData& data, const FileStep& step, const FileChange& change_back,
                  Way way) {
    const FileChange& change = step.change;
    FileStep back{step.label, step.moment, change_back, nullptr, step.neighbour};
    Message message;
    std::string done;
    if (change.from.empty()) {
        message = opened_beside(data, step.document);
        done = fmt::format("brought {} back", change.to.string());
    } else if (change.to.empty()) {
        back.document = std::make_shared<const Document>(data.document());
        message = opened(data, std::make_shared<const Document>(blank_document()));
        message.then.calls.clear();
        done = fmt::format("deleted {}; {} brings it back", change.from.string(),
                           data.binder.way_to({"normal"}, way == Way::undoing ? "redo" : "undo"));
    } else {
        Document renamed = data.document();
        renamed.path = renamed.original.path = change.to;
        message.update = ShowDocument{std::make_shared<const Document>(std::move(renamed))};
        done = fmt::format("renamed {} to {}", change.from.string(), change.to.filename().string());
    }
    message.then.calls.push_back(recording(back, way, done));
    if (change.to.empty() && !step.neighbour.empty()) {
        message.then.calls.push_back({"edit", {literal_path(step.neighbour)}});
    }
    return message;
}

Message taking(const FileStep& step, Way way) {
    return {.effect = ChangeFile{step.change, [=](const GameData& data, const FileChange& back) {
                                     return following(data, step, back, way);
                                 }}};
}

Message refuse_obstacle(const GameData& /*data*/, const std::filesystem::path& path) {
    throw Error(Place{path}, "the file exists; choose another name");
}

/// Notes a file that has just been made from the one at `source`, and is in view.
Invocation noting_made(const std::string& label, const std::filesystem::path& source) {
    return continuing([=](const GameData& data) {
        const Document& made = data.document();
        const FileStep back{.label = label,
                            .change = {.from = made.path, .bytes = made.on_disk},
                            .neighbour = source};
        return Message{
            .then = {{recording(back, Way::forward, fmt::format("made {}", made.path.string()))}}};
    });
}

/// It has the legend and the tiles of its model. Where a size cannot be stored, a room has it.
Level empty_like(const Map& model, const Format& format, Size size) {
    Level level{.legend = model.level.legend,
                .anchored = model.level.anchored,
                .tilesets = model.level.tilesets,
                .tile_size = model.level.tile_size,
                .folder = model.level.folder,
                .is_drawing = model.level.is_drawing};
    if (format.capacity.frame) {
        level.frame = Rect::at({}, size);
        return level;
    }
    int y = 0;
    for (const std::string& row : bordered_rows(size, '#', '.')) {
        level.layers[0].grid.put_ascii({0, y++}, row);
    }
    complete_legend(level);
    return level;
}

bool is_nearest(const GameData& data, const FileStep& step) {
    return step.change.from.empty() || step.change.from == data.document().path;
}

}  // namespace

Message with_new_file(const GameData& data, const std::string& name, Size size) {
    const Document& model = data.document();
    if (model.format->is_host()) {
        throw Error("it is not known what a new {} file needs; :map-copy NAME begins from this one",
                    model.format->name);
    }
    const std::filesystem::path path = sibling_named(data, name);
    const auto fill = [name, size](const GameData& later, const SharedDocument& blank) {
        if (blank->on_disk) {
            return refuse_obstacle(later, blank->path);
        }
        Document document = *blank;
        document.format = later.document().format;
        document.map().capacity = document.format->capacity;
        document.map().level = empty_like(later.map(), *document.format, size);
        take_as_opened(document.map());
        Message message =
            opened_beside(later, std::make_shared<const Document>(std::move(document)));
        message.then.calls.push_back({"write"});
        message.then.calls.push_back(noting_made("map-new " + name, later.document().path));
        return message;
    };
    return {.effect = OpenFile{path, model.options, true, fill}};
}

Message with_copied_file(const GameData& data, const std::string& name) {
    const Document& document = data.document();
    const std::filesystem::path path = sibling_named(data, name);
    if (const auto lost = losses(document, plan_save(document, path, {})); !lost.empty()) {
        throw Error(Place{path}, "the copy would {}", what_saving_does(lost));
    }
    const auto open = [name](const GameData&, const SaveFile::Saved& saved) {
        const auto show = [name](const GameData& now, const SharedDocument& copy) {
            Message message = opened_beside(now, copy);
            message.then.calls.push_back(noting_made("map-copy " + name, now.document().path));
            return message;
        };
        return Message{.effect = OpenFile{saved.path, saved.file.options, false, show}};
    };
    return {.effect = SaveFile{.document = document.identity,
                               .path = path,
                               .reply = open,
                               .on_obstacle = refuse_obstacle}};
}

Message with_renamed_file(const GameData& data, const std::string& name) {
    return taking({.label = "map-rename " + name,
                   .change = {data.document().path, sibling_named(data, name)}},
                  Way::forward);
}

Message without_file(const GameData& data, bool asks) {
    const Document& document = data.document();
    if (!document.on_disk) {
        throw Error("this level has no file to delete");
    }
    const Message deleting =
        taking({.label = "map-delete", .change = {document.path}, .neighbour = neighbour_of(data)},
               Way::forward);
    return asks ? Message{.open = asking(fmt::format("Delete the file {}?", document.path.string()),
                                         {sending(deleting)})}
                : deleting;
}

std::optional<Message> file_step_undone(const GameData& data) {
    const std::vector<FileStep>& done = data.workspace.file_history.done;
    const std::vector<TextStep>& own = data.document().text_history.done;
    if (done.empty() || !is_nearest(data, done.back()) ||
        data.map().history.last_moment() > done.back().moment ||
        (!own.empty() && own.back().moment > done.back().moment)) {
        return std::nullopt;
    }
    const FileChange& change = done.back().change;
    const Message undoing = taking(done.back(), Way::undoing);
    const auto& now = data.document().on_disk;
    if (change.to.empty() && (!change.bytes || !now || *now != *change.bytes)) {
        return Message{
            .open =
                asking(fmt::format("Undoing {} deletes {}, which has been saved since. Delete it?",
                                   done.back().label, change.from.string()),
                       {sending(undoing)})};
    }
    return undoing;
}

std::optional<Message> file_step_redone(const GameData& data) {
    const std::vector<FileStep>& undone = data.workspace.file_history.undone;
    const auto own = data.map().history.next_moment();
    if (undone.empty() || !is_nearest(data, undone.back()) ||
        (own && *own < undone.back().moment)) {
        return std::nullopt;
    }
    return taking(undone.back(), Way::redoing);
}

}  // namespace glyphmap
