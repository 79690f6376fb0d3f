#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/level/limits.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/commands/strokes.hpp"

#include <array>

namespace glyphmap {
namespace {

/// A legend entry goes with its glyph, in the same place. In a game's own file, the lines about the
/// glyph do not.
Message rename_glyph(const GameData& data, const Invocation& call) {
    const auto from = glyph_argument(call.arguments[0]);
    const auto to = glyph_argument(call.arguments[1]);
    if (!from || !to || from == U' ' || to == U' ') {
        throw Error("an empty cell has no legend entry; :replace paints and erases them");
    }
    const Level& level = data.level();
    const LegendEntry* old = level.legend.find(*from);
    if (from == to || old == nullptr) {
        return {.notice = information("there is no {} to rename", glyph_label(*from))};
    }
    if (level.count(*to) > 0 && !call.force) {
        throw Error(
            "{} is in use, and could no longer be told from {}; :glyph-rename! makes them one",
            glyph_label(*to), glyph_label(*from));
    }
    Legend legend = level.legend;
    LegendEntry entry = *old;
    entry.glyph = *to;
    entry.name =
        has_placeholder_name(*old) && !old->tile ? level.legend.entry_for(*to).name : old->name;
    legend.remove(*to);
    legend.insert(legend.position_of(*from).value(), std::move(entry));
    legend.remove(*from);
    Message message{.delta = legend_difference(level.legend, legend),
                    .notice = information("renamed {} to {} in {}", glyph_label(*from),
                                          glyph_label(*to), counted(level.count(*from), "cell"))};
    for (std::size_t layer = 0; layer < level.layers.size(); ++layer) {
        const Grid& grid = level.layers[layer].grid;
        Grid renamed = grid;
        for (const Rect block :
             grid.count(*from) > 0 ? grid.blocks(whole_grid) : std::vector<Rect>()) {
            grid.for_each_run(block, [&](Point start, int length, const Cell& cell) {
                if (cell.glyph == *from) {
                    renamed.fill(start, length, {*to, cell.foreground, cell.background});
                }
            });
        }
        append(message.delta, regridded(level, layer, std::move(renamed)));
    }
    for (const HostNote& note : data.map().host&& level.count(*from) > 0
                                    ? data.map().host->notes
                                    : std::span<const HostNote>()) {
        if (note.glyphs.find(*from) != std::u32string::npos) {
            message.notice = report(message.notice->text,
                                    {fmt::format("in {}, this line still speaks of {}: {}",
                                                 map_label(data.map(), data.document().current),
                                                 glyph_label(*from), note.text)});
            break;
        }
    }
    return message;
}

constexpr std::array glyph_renaming_table{
    Command{"glyph-rename", "GLYPH GLYPH",
            "Replace a glyph in every layer, and take its legend entry along; ! even if the new "
            "one is in use",
            rename_glyph},
};

}  // namespace

std::span<const Command> glyph_renaming_commands() {
    return glyph_renaming_table;
}

}  // namespace glyphmap
