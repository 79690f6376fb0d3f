#include "hosts/source/row_gaps.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"

#include <algorithm>

namespace glyphmap {

std::string_view RowGaps::code_in(std::string_view line) const {
    const std::string_view code = line.substr(0, std::min(line.find(comment_), line.find("/*")));
    return code.substr(0, code.find_last_not_of(" \t\r\n") + 1);
}

std::string_view RowGaps::take_row_end(std::string_view& gap) const {
    std::string_view end = take_line(gap);
    while (trimmed(gap).starts_with(comment_) && gap.find('\n') != std::string_view::npos &&
           gap.find('\n') > gap.find(comment_)) {
        end = view_across(end, take_line(gap));
    }
    return end;
}

bool RowGaps::leads_to_next_line(std::string_view gap) const {
    const bool leaves_line = gap.find('\n') != std::string_view::npos;
    take_row_end(gap);
    return leaves_line && gap.find('\n') == std::string_view::npos;
}

std::string RowGaps::shape_of(std::string_view gap) const {
    std::string shape(code_in(take_row_end(gap)));
    while (!gap.empty()) {
        shape += code_in(take_line(gap));
    }
    std::erase_if(shape, [](char byte) {
        return byte == ' ' || byte == '\t' || (byte >= '0' && byte <= '9');
    });
    return shape;
}

void RowGaps::add_row(HostBlock& block, HostRow row, std::string_view gap, bool is_last) const {
    if (!is_last && !leads_to_next_line(gap) && trimmed(gap).starts_with(',')) {
        row.separator = gap.substr(0, gap.find(',') + 1);
        row.comment = gap.substr(row.separator.size(), 0);
    } else if (!is_last && !contains(gap, "\n")) {
        row.separator = row.comment = gap.substr(0, 0);
    } else {
        const std::string_view line = is_last ? take_line(gap) : take_row_end(gap);
        row.separator = code_in(line);
        // What else follows the last row closes the list, and stays where it is.
        const bool closes =
            is_last && (block.rows.empty() || row.separator != block.rows[0].separator);
        row.separator = closes ? line.substr(0, 0) : row.separator;
        row.comment =
            line.substr(row.separator.size(), closes && !code_in(line).empty() ? 0 : line.size());
    }
    block.rows.push_back(std::move(row));
}

bool parts_boxes(std::string_view shape) {
    return shape.find_first_of("]}") == 0 && shape.find_first_of("[{") != std::string_view::npos &&
           std::ranges::count(shape, ',') <= 1;
}

bool stays_in_list(std::string_view shape) {
    // A subscript, as in `rows[i++] =`, opens no list.
    std::string rest = replaced(replaced(shape, "[]", ""), "[_]", "");
    if (const std::size_t close = rest.find("]="), open = rest.find('[');
        open < close && close != std::string::npos) {
        rest.erase(open, close + 1 - open);
    }
    return !shape.starts_with(':') && rest.find_first_of("[]{}") == std::string::npos;
}

}  // namespace glyphmap
