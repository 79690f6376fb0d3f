#include "glyphmap/formats/hosts.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/level/text.hpp"

namespace glyphmap {
namespace {

constexpr std::string_view sokoban_glyphs = "#@+$*. ";

bool is_board_line(std::string_view line) {
    return line.find_first_not_of("#@+$*. -_") == std::string_view::npos &&
           line.find('#') != std::string_view::npos;
}

/// The runs of board lines. Less than three cannot be walled in, and are someone's decoration.
std::vector<std::vector<std::string_view>> boards_in(std::string_view text) {
    std::vector<std::vector<std::string_view>> boards(1);
    const auto end_board = [&] {
        boards.resize(boards.size() - (boards.back().size() < 3 ? 1 : 0));
    };
    while (!text.empty()) {
        if (const std::string_view line = take_line(text); is_board_line(line)) {
            boards.back().push_back(line);
        } else {
            end_board();
            boards.emplace_back();
        }
    }
    end_board();
    return boards;
}

Lettering sokoban_lettering() {
    return {.read =
                [](std::string_view bytes) {
                    return Letter{
                        bytes[0] == '-' || bytes[0] == '_' ? U' ' : static_cast<char32_t>(bytes[0]),
                        bytes.substr(0, 1)};
                },
            .special = "-_",
            .refusal =
                [](char32_t glyph) {
                    return glyph < 0x80 && sokoban_glyphs.find(static_cast<char>(glyph)) !=
                                               std::string_view::npos
                               ? ""
                               : "a Sokoban board holds only # @ + $ * . and empty floor";
                }};
}

/// A `Title:` line right below a board names it, and else the last line of text above.
std::string board_title(std::span<const HostNote> above, std::string_view below) {
    take_line(below);
    for (std::string_view line = take_line(below); !trimmed(line).empty() && !is_board_line(line);
         line = take_line(below)) {
        if (lower_case(line).starts_with("title:")) {
            return std::string(trimmed(line.substr(line.find(':') + 1)));
        }
    }
    const std::string_view last = above.empty() ? std::string_view() : above.back().text;
    const std::size_t first =
        lower_case(last).starts_with("title:") ? last.find(':') + 1 : last.find_first_not_of("; ");
    return std::string(first == std::string_view::npos ? "" : trimmed(last.substr(first)));
}

std::vector<HostBlock> find_sokoban_maps(const Source& source) {
    const auto lettering = std::make_shared<const Lettering>(sokoban_lettering());
    const Legend legend = built_in_legend("sokoban");
    const std::string_view text = without_bom(source.text);
    std::vector<HostBlock> blocks;
    std::string_view done = text.substr(0, 0);
    for (const auto& lines : boards_in(text)) {
        // What touches the board before is about that one.
        std::string_view above = view_between(done, lines[0]);
        take_line(above);
        while (!blocks.empty() && !above.empty() && !trimmed(take_line(above)).empty()) {
        }
        above = blocks.empty() || above.empty() ? view_between(done, lines[0]) : above;
        // A sealed pocket is ornament, unless it has a box or a goal that needs the other.
        HostBlock block{
            .start = lines[0],
            .allows_blank_rows = false,
            .legend = legend,
            .host = {.notes = notes_from(above), .unsure = U" *", .quiet_rules = {"no-path"}}};
        block.name =
            board_title(block.host.notes, view_between(lines.back(), text.substr(text.size())));
        for (const std::string_view line : lines) {
            block.rows.push_back(HostRow::in(line, line, lettering));
        }
        block.start = trimmed(above).empty() ? lines[0] : trimmed(above);
        blocks.push_back(std::move(block));
        done = lines.back();
    }
    return blocks;
}

bool looks_like_sokoban(std::string_view bytes) {
    auto boards = boards_in(without_bom(head_of(bytes)));
    if (head_of(bytes).size() < bytes.size() && !boards.empty()) {
        boards.pop_back();
    }
    return boards.size() > 1 && std::ranges::all_of(boards, [](const auto& lines) {
               const std::string_view board = view_across(lines.front(), lines.back());
               return std::ranges::count(board, '@') + std::ranges::count(board, '+') == 1 &&
                      board.find_first_of("$*") != std::string_view::npos;
           });
}

}  // namespace

Format sokoban_format() {
    return hosted<find_sokoban_maps>({.name = "sokoban",
                                      .read_extensions = ".xsb .sok",
                                      .shared_extensions = ".txt",
                                      .summary = "Sokoban boards",
                                      .recognizes = looks_like_sokoban});
}

}  // namespace glyphmap
