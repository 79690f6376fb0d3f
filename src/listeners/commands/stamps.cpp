#include "glyphmap/listeners/commands/stamps.hpp"

#include "glyphmap/assets/assets.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/tools/edit/transforms.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/modes/paste_mode.hpp"
#include "listeners/modes/select_mode.hpp"
#include "listeners/prompts/prompt.hpp"

#include <array>

namespace glyphmap {

namespace {

Message put_stamp_from(const std::vector<Stamp>& stamps, const GameData& data,
                       const Invocation& call) {
    std::vector<std::string> names;
    for (const Stamp& stamp : stamps) {
        if (stamp.name == call.arguments[0]) {
            return call.options.floats ? floating(data, stamp.level)
                                       : pasting(data, call, stamp.level);
        }
        names.push_back(stamp.name);
    }
    throw Error("there is no stamp named {}; {}", call.arguments[0],
                suggestion(call.arguments[0], names, ":stamps-panel lists them"));
}

Message put_stamp(const GameData& /*data*/, const Invocation& call) {
    const auto found = [call](const GameData& data, const std::vector<Stamp>& stamps) {
        return put_stamp_from(stamps, data, call);
    };
    return {.effect = LoadStamps{call.arguments[0], found}};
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
    const auto saved = [](const GameData&, const std::filesystem::path& path) {
        return Message{.notice = information("saved the stamp {}", path.string())};
    };
    return {.view = without_selection(data.view),
            .effect = SaveStamp{{name, std::move(level)}, call.force, saved}};
}

Message ask_stamp_name(const GameData& data, const Invocation& call) {
    require_selection(data, call);
    return ask_text("Stamp name: ", "", {.name = "stamp-save", .options = {.all_layers = true}});
}

constexpr std::array stamp_table{
    Command{"stamp", "STAMP {erase float}",
            "Put a stamp down at the cursor, or with --float show it there first", put_stamp},
    Command{"stamp-save", "NAME {all-layers cells-only}",
            "Keep the selection as a stamp of your own; ! replaces one", save_stamp},
    Command{"stamp-name", "", "Ask for a name, and keep the selection as a stamp", ask_stamp_name,
            CommandKind::relay},
};

}  // namespace

Stamp stamp_from(std::string name, const Level& level) {
    const Rect extent = level.extent();
    return {std::move(name),
            {.layers = {Layer{.grid = turned(flattened(level), extent, {}, false, {})}},
             .legend = level.legend,
             .frame = Rect::at({}, extent.size()),
             .tilesets = level.tilesets,
             .entities = moved(level.entities, Point{} - extent.top_left()),
             .folder = level.folder}};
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
