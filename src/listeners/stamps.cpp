#include "glyphmap/listeners/stamps.hpp"

#include "glyphmap/assets/assets.hpp"
#include "glyphmap/formats/documents.hpp"
#include "glyphmap/level/text.hpp"
#include "glyphmap/level/unicode.hpp"
#include "glyphmap/listeners/commands.hpp"
#include "glyphmap/listeners/map_view.hpp"
#include "glyphmap/listeners/panel.hpp"
#include "glyphmap/listeners/pasting.hpp"
#include "glyphmap/listeners/prompt.hpp"
#include "glyphmap/listeners/selection.hpp"
#include "glyphmap/tools/transforms.hpp"

#include <array>

namespace glyphmap {

namespace {

const std::vector<Stamp>& library_of(const Invocation& call) {
    return std::get<std::vector<Stamp>>(call.payload);
}

class StampsPanel : public SearchablePanel {
public:
    explicit StampsPanel(std::vector<Stamp> stamps) : stamps_(std::move(stamps)) {}

    Modes modes() const override { return modes_as("stamps"); }

    std::vector<Hint> hints() const override {
        return {{"accept", "use"},
                {"search", "search"},
                {"panel-move down", "next"},
                {"close", "close"}};
    }

    Message move(const GameData& /*data*/, Point step) override {
        cursor_.move(step.y, static_cast<int>(matches().size()));
        return {};
    }

    Message accept(const GameData& /*data*/) override {
        const auto found = matches();
        if (found.empty()) {
            throw Error("no stamp has {} in its name", query());
        }
        return {.close = true,
                .then = {{{"stamp",
                           {found[cursor_.row(static_cast<int>(found.size()))]->name},
                           {{"float", ""}}}}}};
    }

    void draw(const Canvas& screen, const Scene& scene) const override {
        const auto found = matches();
        const auto count = static_cast<int>(found.size());
        const Stamp* chosen = count > 0 ? found[cursor_.row(count)] : nullptr;
        const Canvas inside =
            draw_query(draw_docked(screen, scene, 48, "STAMPS",
                                   chosen != nullptr ? to_string(chosen->level.extent().size())
                                                     : "none found"),
                       scene.theme);
        const int list_width = std::min(inside.width() / 2, 16);
        cursor_.draw(inside.part({0, 0, list_width, inside.height()}), scene.theme, count,
                     [&](const Canvas& row, int index, const Style& ground) {
                         row.text({1, 0}, found[index]->name, ground);
                     });
        if (chosen != nullptr) {
            // In the colours that it will have once it is put down.
            Level shown = chosen->level;
            shown.legend = merged(scene.level.legend, shown.legend);
            complete_legend(shown);
            draw_whole_level(inside.inset(list_width + 1, 0, 0, std::max(inside.height() - 15, 0)),
                             shown, scene.theme);
        }
    }

private:
    std::vector<const Stamp*> matches() const {
        std::vector<const Stamp*> found;
        for (const Stamp& stamp : stamps_) {
            if (contains_ignoring_case(stamp.name, query())) {
                found.push_back(&stamp);
            }
        }
        return found;
    }

    std::vector<Stamp> stamps_;
    ListCursor cursor_;
};

/// Has the library read, and the call made again with it.
Message with_library(const Invocation& call, std::string reply) {
    return {.effect = LoadStamps{{std::move(reply), call.arguments, call.flags}}};
}

Message stamp_found(const GameData& data, const Invocation& call) {
    std::vector<std::string> names;
    for (const Stamp& stamp : library_of(call)) {
        if (stamp.name == call.arguments[0]) {
            return call.flags.contains("float") ? floating(data, stamp.level)
                                                : Message{.delta = pasted(data, call, stamp.level)};
        }
        names.push_back(stamp.name);
    }
    throw Error("there is no stamp named {}; the nearest is {}", call.arguments[0],
                nearest_word(call.arguments[0], names));
}

Message save_stamp(const GameData& data, const Invocation& call) {
    const std::string& name = call.arguments[0];
    if (name.empty() || name.starts_with('.') || name.find('/') != std::string::npos ||
        printable(name) != name) {
        throw Error(
            "a stamp's name is that of its file, so it cannot be empty, start with a dot or hold a "
            "slash");
    }
    const Level piece = piece_of(data, call);
    Level level = stamp_from(name, piece).level;
    level.legend = {};
    for (const LegendEntry& entry : piece.legend.entries()) {
        if (level.count(entry.glyph) > 0) {
            level.legend.put(entry);
        }
    }
    return {.view = without_selection(data.view),
            .effect = SaveStamp{{name, std::move(level)}, call.force}};
}

Message ask_stamp_name(const GameData& data, const Invocation& call) {
    require_selection(data, call);
    return ask_text("Stamp name: ", "", {.name = "stamp-save", .flags = {{"all-layers", ""}}});
}

constexpr std::array stamp_table{
    Command{
        "stamp", "STAMP [--erase] [--float]",
        "Put a stamp down at the cursor, or let it float there",
        [](const GameData&, const Invocation& call) { return with_library(call, "stamp-found"); }},
    Command{"stamp-save", "NAME [--all-layers]",
            "Keep the selection as a stamp of your own; ! replaces one", save_stamp},
    Command{"stamp-name", "", "Ask for a name, and keep the selection as a stamp", ask_stamp_name,
            CommandKind::relay},
    Command{
        "stamps-panel", "", "Search and preview the stamps",
        [](const GameData&, const Invocation& call) { return with_library(call, "stamps-listed"); },
        CommandKind::relay},
    Command{"stamp-found", "STAMP", "", stamp_found, CommandKind::internal},
    Command{"stamps-listed", "", "",
            [](const GameData&, const Invocation& call) {
                return Message{.open = opening<StampsPanel>(library_of(call))};
            },
            CommandKind::internal},
};

}  // namespace

Stamp stamp_from(std::string name, const Level& level) {
    const Rect extent = level.extent();
    return {std::move(name),
            {.layers = {Layer{.grid = turned(flattened(level), extent, {}, false, {})}},
             .legend = level.legend,
             .frame = Rect::at({}, extent.size()),
             .tilesets = level.tilesets}};
}

std::vector<Stamp> built_in_stamps() {
    std::vector<Stamp> stamps;
    for (const Asset& file : assets()) {
        if (file.path.starts_with("sprites/stamps/")) {
            const std::filesystem::path path = file.path;
            stamps.push_back(stamp_from(
                path.stem(), read_document({.path = path}, std::string(file.bytes)).map().level));
        }
    }
    return stamps;
}

std::span<const Command> stamp_commands() {
    return stamp_table;
}

}  // namespace glyphmap
