#include "glyphmap/base/text.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/files/maps.hpp"
#include "listeners/modes/select_mode.hpp"
#include "listeners/panels/panel.hpp"
#include "listeners/project/maps_panel.hpp"

namespace glyphmap {
namespace {

Message searching(const GameData& data, const Search& search);

/// The places that match what was selected.
class MatchesPanel : public ListPanel {
public:
    static constexpr std::string_view description = "the Matches panel";

    explicit MatchesPanel(int item) : ListPanel(whole_width, item) {}

    Modes modes() const override { return modes_as("matches"); }
    std::string title() const override { return "MATCHES"; }

    void draw(const Canvas& screen, const Scene& scene) const override {
        const Search& search = *scene.data.workspace.search;
        const bool is_cut = search.matches.size() == most_listed_matches;
        const Canvas inside = draw_docked(
            screen, scene, "MATCHES",
            fmt::format("{}{}{}", is_cut ? "the first " : "", counted(count(scene.data), "place"),
                        search.turns ? ", turned too" : ""));
        const Canvas list = inside.part({0, 0, std::min(inside.width() / 2, 64), inside.height()});
        draw_list(list, scene, [&](const Canvas& row, int index, const Style& ground) {
            const ProjectMatch& found = search.matches[index];
            const int end = row.text_at_right(0, " " + to_string(found.match.area.top_left()),
                                              scene.theme.muted.on(ground));
            row.part({0, 0, end, 1})
                .text({}, CatalogueEntry{found.file, found.map}.label(), ground);
        });
        if (const auto index = chosen(scene.data)) {
            const ProjectMatch& found = search.matches[*index];
            const Canvas preview = inside.inset(list.width() + 2, 0, 0, 0);
            const std::string turn = turn_in_words(found.match.turn);
            preview.text({}, turn, scene.theme.muted.on(scene.theme.surface));
            draw_entry_preview(preview.inset(0, turn.empty() ? 0 : 1, 0, 0), scene,
                               {found.file, found.map}, true, found.match.area);
        }
    }

private:
    int count(const GameData& data) const override {
        return static_cast<int>(data.workspace.search->matches.size());
    }

    std::string text_of(const GameData& data, int item) const override {
        const ProjectMatch& found = data.workspace.search->matches[item];
        return fmt::format("{} {}", found.file->maps[found.map].name, found.file->path.string());
    }

    std::vector<Hint> own_hints(const GameData& data) const override {
        return {{"accept", "go there"},
                {"matches-turns",
                 data.workspace.search->turns ? "as drawn only" : "rotated and mirrored too"},
                {"search", "narrow"},
                {"close", "close"}};
    }

    Message use(const GameData& data) override {
        auto search = std::make_shared<Search>(*data.workspace.search);
        search->current = require_chosen(data);
        const ProjectMatch found = search->matches[search->current];
        const auto point = [cell = found.match.area.top_left()](const GameData& later) {
            return pointing_at(later, cell);
        };
        return {.update = std::shared_ptr<const Search>(std::move(search)),
                .close = true,
                .then = {{going_to(data, {found.file, found.map}), continuing(point)}}};
    }
};

Message searching(const GameData& data, const Search& search) {
    const auto list = [search](const GameData& later, const std::vector<ProjectMatch>& matches) {
        auto done = std::make_shared<Search>(search);
        done->matches = matches;
        done->current = 0;
        return Message{.update = std::shared_ptr<const Search>(std::move(done)),
                       .view = without_selection(later.view),
                       .open = opening<MatchesPanel>(0)};
    };
    return with_project_reread(
        data, [pattern = MapSearch(search.pattern, search.is_of_tiles, search.turns),
               list](const GameData& later) {
            return Message{.effect = SearchFiles{pattern, catalogue_of(later), list}};
        });
}

Message find_selection(const GameData& data, const Invocation& call) {
    return searching(data, {cropped(data.level(), require_selection(data, call)),
                            data.map().needs_tiles, call.options.turns});
}

const Search& last_search(const GameData& data) {
    if (!data.workspace.search) {
        throw Error("select some cells first; {} then lists the places that match them",
                    data.binder.way_to({"select"}, "find-selection"));
    }
    return *data.workspace.search;
}

Message open_matches_panel(const GameData& data, const Invocation& /*call*/) {
    return {.open = opening<MatchesPanel>(last_search(data).current)};
}

Message switch_turns(EventListener& top, const GameData& data, const Invocation& call) {
    listener_as<MatchesPanel>(top, call);
    const Search& last = last_search(data);
    Message message = searching(data, {last.pattern, last.is_of_tiles, !last.turns});
    message.close = true;
    return message;
}

constexpr std::array matches_table{
    Command{"find-selection", "{turns}",
            "List the places in all maps that match the selection; its empty cells match anything",
            find_selection, CommandKind::relay},
    Command{"matches-panel", "", "Show that list again", open_matches_panel, CommandKind::relay},
    Command{"matches-turns", "", "Search again, with or without the rotated and mirrored matches",
            switch_turns, CommandKind::relay},
};

}  // namespace

std::span<const Command> matches_commands() {
    return matches_table;
}

}  // namespace glyphmap
