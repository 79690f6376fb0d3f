#include "listeners/project/maps_panel.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/files/arranging.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/listeners/files/file_commands.hpp"
#include "glyphmap/listeners/project/opening.hpp"
#include "glyphmap/ui/widgets.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/panels/panel.hpp"
#include "listeners/project/map_query.hpp"
#include "listeners/prompts/prompt.hpp"
#include "listeners/screen/map_view.hpp"
#include "listeners/screen/notes.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// What is typed narrows the list at once, as it may hold thousands. Tab turns the letters into
/// keys that manage the chosen map.
class MapsPanel : public Panel {
public:
    static constexpr std::string_view description = "the Maps panel";

    explicit MapsPanel(std::string_view query = "", bool is_managing = false)
        : Panel(whole_width), query_(query), is_managing_(is_managing) {}

    Modes modes() const override { return is_managing_ ? Modes{"maps", "panel"} : Modes{"field"}; }
    std::string title() const override { return "MAPS"; }
    std::string status() const override {
        return is_managing_ ? "manage the maps" : "choose a map";
    }
    std::vector<Hint> hints(const GameData& /*data*/) const override {
        if (is_managing_) {
            return {{"maps-edit new", "new"},
                    {"maps-edit copy", "copy"},
                    {"maps-edit rename", "rename"},
                    {"maps-edit delete", "delete"},
                    {"maps-edit undo", "undo"},
                    {"maps-edit down", "down"},
                    {"maps-edit up", "up"},
                    {"focus next", "search"},
                    {"accept", "open"},
                    {"close", "close"}};
        }
        return {{"accept", "open"},
                {"", "type to narrow the list"},
                {"focus next", "manage", true},
                {"", "with:X finds a glyph"},
                {"panel-move down", "next"},
                {"close", "close"}};
    }

    TextField* field() override { return is_managing_ ? nullptr : &query_; }

    Message edited(const GameData& /*data*/) override {
        // It starts a search in every other list, and here one has begun already.
        if (query_.text() == "/") {
            query_.assign("");
        }
        cursor_ = ListCursor();
        return {};
    }

    Message focus(const GameData& /*data*/, int /*step*/) override {
        is_managing_ = !is_managing_;
        return {};
    }

    Message move(const GameData& data, Point step) override {
        const auto count = static_cast<int>(rows(data).size());
        cursor_->move(step.y, count);
        return {};
    }

    Message accept(const GameData& data) override {
        const CatalogueEntry entry = chosen(data);
        if (entry.file->error) {
            throw Error(*entry.file->error);
        }
        return {.then = {{going_to(data, entry)}}};
    }

    /// The map behind the panel is as good as chosen once the user sees it.
    Message cancel(const GameData& data) override {
        if (data.workspace.project && data.document().path.empty() && !data.document().modified()) {
            return with_whole_project(data, first_map);
        }
        if (data.document().has_chosen_map()) {
            return {.close = true};
        }
        return {.close = true, .then = {{{"map", {std::to_string(data.document().current + 1)}}}}};
    }

    /// Goes to the chosen map and runs the command there. Unless that leads to a new map, the panel
    /// is opened again.
    Message manage(const GameData& data, const Invocation& call) {
        const std::string& action = call.arguments[0];
        const bool is_travel = action == "undo" || action == "redo";
        const bool adds = action == "new" || action == "copy";
        const Invocation again =
            sending({.open = opening<MapsPanel>(action == "rename" ? "" : query_.text(), true)});
        if (is_travel) {
            return {.close = true, .then = {{{action}, again}}};
        }
        const CatalogueEntry entry = chosen(data);
        if ((adds || action == "rename") && !call.has(1)) {
            return ask_text(action == "rename" ? "New name: "
                                               : fmt::format("Name of the {}: ",
                                                             action == "new" ? "new map" : "copy"),
                            action == "new" ? "" : entry.label(), {call.name, {action}});
        }
        const Invocation command =
            action == "up" || action == "down"
                ? Invocation{"map-move", {action}}
                : Invocation{"map-" + action, {call.arguments.begin() + 1, call.arguments.end()}};
        const auto run = [=](const GameData& later) {
            const bool asks = action == "delete" && holds_only_its_map(later.document());
            return Message{
                .then = {adds || asks ? std::vector{command} : std::vector{command, again}}};
        };
        return {.then = {{going_to(data, entry), continuing(run)}}};
    }

    void draw(const Canvas& screen, const Scene& scene) const override {
        const Theme& theme = scene.theme;
        const std::vector<MapRow>& found = rows(scene.data);
        const auto count = static_cast<int>(found.size());
        const Canvas inside = draw_docked(screen, scene, "MAPS", tally(scene.data));
        const bool is_one_file = files_.size() == 1 && !scene.data.workspace.project;
        const Canvas list = inside.part(
            {0, 0, std::min(inside.width() / 2, is_one_file ? 48 : 64), inside.height()});
        list.text({}, "/", theme.accent.on(theme.surface));
        query_.draw(list.row(0).inset(1, 0, 0, 0), theme.surface);
        if (is_managing_) {
            list.hide_cursor();
        }
        cursor_->draw(list.inset(0, 1, 0, 0), theme, count,
                      [&](const Canvas& row, int index, const Style& ground) {
                          (is_one_file ? draw_numbered_row : draw_project_row)(
                              row, entry_at(found[index]), theme, ground);
                      });
        if (count > 0) {
            draw_entry_preview(inside.inset(list.width() + 2, 0, 0, 0), scene,
                               entry_at(found[cursor_->row(count)]), !is_one_file);
        }
    }

private:
    /// An empty level, where the project has no map at all.
    static Message first_map(const GameData& data) {
        for (const SharedListing& file : catalogue_of(data)) {
            if (!file->error) {
                return {.then = {{going_to(data, {file, 0})}}};
            }
        }
        return opened(data, std::make_shared<const Document>(blank_document()));
    }

    static void draw_numbered_row(const Canvas& row, const CatalogueEntry& entry,
                                  const Theme& theme, const Style& ground) {
        const ListedMap& map = entry.file->maps[entry.map];
        const int digits = text_width(std::to_string(entry.file->maps.size()));
        const Style muted = theme.muted.on(ground);
        row.text({}, fmt::format("{:>{}}", entry.map + 1, digits), muted);
        row.text({digits, 0}, map.is_modified ? "*" : "", theme.accent.on(ground));
        const int end = row.text_at_right(
            0, row.width() >= 36 ? fmt::format(" {}", to_string(map.size)) : "", muted);
        row.part({digits + 2, 0, end - digits - 2, 1})
            .text({}, map.name.empty() ? "no name" : map.name, map.name.empty() ? muted : ground);
    }

    /// The name, and in what room that leaves, where it is.
    static void draw_project_row(const Canvas& row, const CatalogueEntry& entry, const Theme& theme,
                                 const Style& ground) {
        const ListedFile& file = *entry.file;
        const bool is_named = !file.error && !file.maps[entry.map].name.empty();
        const bool is_modified = !file.error && file.maps[entry.map].is_modified;
        row.text({}, file.error ? "!" : (is_modified ? "*" : ""), theme.accent.on(ground));
        const int end =
            row.text({2, 0}, entry.label(), file.error ? theme.caution.on(ground) : ground);
        const std::string place = (is_named ? file.path : file.path.parent_path()).filename();
        if (end + 2 + text_width(place) <= row.width()) {
            row.text_at_right(0, place, theme.muted.on(ground));
        }
    }

    std::string tally(const GameData& data) const {
        std::int64_t maps = 0;
        std::int64_t broken = 0;
        for (const SharedListing& file : files_) {
            maps += std::ssize(file->maps);
            broken += file->error ? 1 : 0;
        }
        const SharedProject& project = data.workspace.project;
        std::string text =
            query_.empty() ? counted(maps, "map") : fmt::format("{} of {}", rows_.size(), maps);
        if (project && query_.empty()) {
            text += fmt::format(" in {}", counted(std::ssize(files_) - broken, "file"));
            text += broken > 0 ? fmt::format(", {} broken", broken) : "";
        }
        return project && !project->is_whole ? text + ", reading" : text;
    }

    CatalogueEntry entry_at(MapRow row) const { return {files_[row.file], row.map}; }

    CatalogueEntry chosen(const GameData& data) const {
        const std::vector<MapRow>& found = rows(data);
        if (found.empty()) {
            throw query_.empty()
                ? Error("no map has been found")
                : Error("no map has {} in its name, its path or the text around it", query_.text());
        }
        return entry_at(found[cursor_->row(static_cast<int>(found.size()))]);
    }

    /// Worked out again only when the maps or the query have changed. At first, the cursor is on
    /// the map in view.
    const std::vector<MapRow>& rows(const GameData& data) const {
        const Stamp stamp{data.workspace.project, data.revision, data.document().modified()};
        const bool is_stale = std::exchange(stamp_, stamp) != stamp;
        if (is_stale) {
            files_ = catalogue_of(data);
        }
        if (std::exchange(answered_, query_.text()) != query_.text() || is_stale) {
            rows_ = rows_matching(files_, answered_);
        }
        if (!cursor_) {
            const auto own = std::ranges::find_if(rows_, [&](MapRow row) {
                return files_[row.file]->document == data.document().identity &&
                       row.map == data.document().current;
            });
            cursor_.emplace(own == rows_.end() ? 0 : static_cast<int>(own - rows_.begin()));
        }
        return rows_;
    }

    using Stamp = std::tuple<SharedProject, std::uint64_t, bool>;

    TextField query_;
    bool is_managing_;
    mutable std::optional<ListCursor> cursor_;
    mutable std::optional<Stamp> stamp_;
    mutable std::string answered_;
    mutable std::vector<SharedListing> files_;
    mutable std::vector<MapRow> rows_;
};

Message open_maps_panel(const GameData& data, const Invocation& /*call*/) {
    Message message{.open = opening<MapsPanel>()};
    if (const SharedProject& project = data.workspace.project; project && project->is_whole) {
        message.effect = ReadProject{*project};
    }
    return message;
}

constexpr std::array maps_panel_table{
    Command{"maps-panel", "", "Search, preview and manage the maps of this file or project",
            open_maps_panel, CommandKind::relay},
    Command{"maps-edit", "new|copy|rename|delete|up|down|undo|redo [NAME...]",
            "Do this with the chosen map, asking for any name that it takes",
            method<MapsPanel, &MapsPanel::manage>, CommandKind::relay},
};

}  // namespace

void draw_entry_preview(const Canvas& canvas, const Scene& scene, const CatalogueEntry& entry,
                        bool shows_path, Rect marked) {
    const Theme& theme = scene.theme;
    const ListedFile& file = *entry.file;
    int top = 0;
    const auto add_lines = [&](const std::string& text, const Style& style) {
        for (const std::string& line : wrapped(text, canvas.width())) {
            canvas.text({0, top++}, line, style.on(theme.surface));
        }
    };
    if (file.error) {
        add_lines(to_string(*file.error), theme.caution);
        return;
    }
    const ListedMap& map = file.maps[entry.map];
    // In a narrow list, long names that begin alike cannot be told apart.
    add_lines(map.name, theme.accent);
    if (shows_path) {
        add_lines(fmt::format("{}, {}", file.path.string(), to_string(map.size)), theme.muted);
    }
    const bool is_open = file.document && scene.data.is_open(*file.document) &&
                         entry.map < scene.data.document(*file.document).maps.size();
    const Level level =
        is_open ? scene.data.document(*file.document).maps[entry.map].level : map.thumbnail.level();
    const int rows = std::clamp(level.extent().height + 2, 0, std::max(canvas.height() - top, 0));
    draw_whole_level(canvas.part({0, top, canvas.width(), rows}), level, theme,
                     is_open ? marked : map.thumbnail.showing(marked));
    std::vector<HostNote> notes;
    for (const std::string_view line : lines_of(map.text)) {
        if (!line.empty()) {
            notes.push_back({std::string(line)});
        }
    }
    draw_note_lines(canvas.inset(0, top + rows, 0, 0), notes, theme, U' ', 0);
}

Message opening_project(Project project, bool waits) {
    const Reply<SharedProject> nothing = [](const GameData&, const SharedProject&) {
        return Message{};
    };
    return {.update = std::make_shared<const Project>(project),
            .open = opening<MapsPanel>(),
            .effect = ReadProject{std::move(project), waits ? nothing : nullptr}};
}

std::span<const Command> maps_panel_commands() {
    return maps_panel_table;
}

}  // namespace glyphmap
