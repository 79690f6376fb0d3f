#include "glyphmap/formats/map_entry.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"

namespace glyphmap {
namespace {

constexpr std::string_view white_space = " \t\r\n";

std::string_view text_before(std::string_view file, std::string_view part) {
    return view_between(without_bom(file).substr(0, 0), part);
}

std::string_view text_after(std::string_view file, std::string_view part) {
    return view_between(part, file.substr(file.size()));
}

std::string_view space_before(std::string_view file, std::string_view part) {
    const std::string_view before = text_before(file, part);
    return before.substr(before.find_last_not_of(white_space) + 1);
}

std::string_view space_after(std::string_view file, std::string_view part) {
    const std::string_view after = text_after(file, part);
    return after.substr(0, after.find_first_not_of(white_space));
}

}  // namespace

std::string_view line_around(std::string_view file, std::string_view part) {
    const std::string_view before = text_before(file, part);
    std::string_view rest = text_after(file, before.substr(0, before.rfind('\n') + 1));
    return take_line(rest);
}

std::string_view line_above(std::string_view file, std::string_view line) {
    const std::string_view before = text_before(file, line);
    return before.empty() ? before : line_around(file, before.substr(before.size() - 1));
}

MapEntry entry_of_lines(std::string_view file, std::string_view lines) {
    const std::string_view above = space_before(file, lines);
    const std::string_view below = space_after(file, lines);
    const bool ends_file = below.size() == text_after(file, lines).size();
    const bool follows_gap = trimmed(line_above(file, lines)).empty();
    const std::size_t last_break = follows_gap ? below.rfind('\n') : below.find('\n');
    return {.text = lines,
            .removed =
                ends_file
                    ? view_across(above.substr(std::min(above.find_first_of("\r\n"), above.size())),
                                  lines)
                    : view_across(lines, below.substr(0, last_break + 1)),
            .end = lines.substr(lines.size()),
            .before_next = repeated(line_end_of(file), 2),
            .list = file.data()};
}

MapEntry entry_in_list(std::string_view file, const ListItem& item) {
    const std::string_view lead = space_before(file, item.text);
    const std::string_view line = line_around(file, item.text);
    const bool has_own_line = lead.find('\n') != std::string_view::npos;
    std::string gap(has_own_line ? lead.substr(lead.find_first_of("\r\n")) : " ");
    if (!has_own_line && line.data() + line.size() < item.line_end.data() + item.line_end.size() &&
        item.line_end.data() + item.line_end.size() > item.comma.data() + item.comma.size()) {
        gap = std::string(line_end_of(file)).append(line.substr(0, line.find_first_not_of(" \t")));
    }
    const std::string_view whole = view_across(item.text, item.line_end);
    return {.text = item.text,
            .removed = item.is_last ? view_across(lead, whole)
                                    : view_across(whole, space_after(file, whole)),
            .spare_comma = item.comma.empty() ? item.comma_before : std::string_view(),
            .trailer = view_between(item.comma, whole.substr(whole.size())),
            .ends_line = space_after(file, whole).find('\n') != std::string_view::npos,
            .end = whole.substr(whole.size()),
            .before_next = std::move(gap),
            .after_next = std::string(item.comma),
            .needs_comma = item.comma.empty()};
}

MapEntry fixed_entry(std::string reason) {
    return {.obstacle = [reason = std::move(reason)](Arrangement) { return reason; }};
}

std::vector<std::string> bordered_rows(Size size, char edge, char floor) {
    std::vector<std::string> rows(size.height, std::string(size.width, edge));
    for (int y = 1; y + 1 < size.height && size.width > 2; ++y) {
        rows[y].replace(1, size.width - 2, size.width - 2, floor);
    }
    return rows;
}

}  // namespace glyphmap
