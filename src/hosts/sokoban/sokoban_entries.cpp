#include "hosts/sokoban/sokoban_entries.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"

namespace glyphmap {
namespace {

/// A game takes no board without a player, a box and a goal.
std::vector<std::string> least_board(Size size) {
    constexpr std::string_view pieces = "@$.";
    if (size.width < std::ssize(pieces) + 2 || size.height < 3) {
        throw Error("a board with a player, a box and a goal takes at least 5x3");
    }
    std::vector<std::string> rows = bordered_rows(size, '#', ' ');
    rows[1].replace(1, pieces.size(), pieces);
    return rows;
}

}  // namespace

std::vector<MapEntry> sokoban_entries(const Source& source, std::span<const HostBlock> blocks) {
    const std::string_view file = source.text;
    const std::string_view line_end = line_end_of(file);
    std::vector<MapEntry> entries;
    for (const HostBlock& block : blocks) {
        MapEntry entry = entry_of_lines(file, block.whole);
        const std::string_view board =
            view_across(block.rows.front().cells, block.rows.back().cells);
        // The first board may be named by the file's own heading, which is not its to change.
        const std::string_view title =
            !block.spelt_name.empty() && block.spelt_name.data() >= block.whole.data()
                ? block.spelt_name
                : std::string_view();
        entry.named = [=, whole = block.whole](const std::string& name, bool) {
            return title.empty()
                       ? with_part(whole, board.substr(0, 0), fmt::format("; {}{}", name, line_end))
                       : with_part(whole, title, name);
        };
        entry.made = [=](const std::string& name, Size size) {
            const std::string rows = joined(least_board(size), line_end);
            if (title.empty()) {
                return fmt::format("; {}{}{}", name, line_end, rows);
            }
            const std::string_view line = line_around(file, title);
            const std::string heading = with_part(line, title, name);
            return title.data() < board.data()
                       ? fmt::format("{}{}{}", heading, view_between(line, board), rows)
                       : fmt::format("{}{}{}", rows, line_end, heading);
        };
        entries.push_back(std::move(entry));
    }
    return entries;
}

std::string new_sokoban_file(std::string_view name) {
    return fmt::format("; {}\n{}\n", name, joined(least_board({5, 3}), "\n"));
}

}  // namespace glyphmap
