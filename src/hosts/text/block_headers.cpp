#include "hosts/text/block_headers.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "hosts/stated_sizes.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// Bare numbers tell which is which by their values, so those of a square map cannot.
void take_stated_size(HostBlock& block, std::string_view above) {
    const int height = static_cast<int>(block.rows.size());
    int width = 0;
    for (const HostRow& row : block.rows) {
        width = std::max(width, static_cast<int>(row.spelling->letters(row.cells).size()));
    }
    const StatedSizes named(above);
    block.stated_width = named.digits_of(true, width, block.anchor);
    block.stated_height = named.digits_of(false, height, block.anchor);
    std::vector<std::string_view> widths;
    std::vector<std::string_view> heights;
    for (const std::string_view line : lines_of(above)) {
        for (const std::string_view number :
             is_size_line(line) || contains_ignoring_case(line, "size")
                 ? runs_in(line, false)
                 : std::vector<std::string_view>()) {
            widths.insert(widths.end(), parse_number(number) == width ? 1 : 0, number);
            heights.insert(heights.end(), parse_number(number) == height ? 1 : 0, number);
        }
    }
    if (block.stated_width.empty() && block.stated_height.empty() && width != height &&
        widths.size() <= 1 && heights.size() == 1) {
        block.stated_width = widths.empty() ? "" : widths[0];
        block.stated_height = heights[0];
    }
}

/// Empty unless the line can name a map. A tag does so by its first attribute.
std::string_view map_title_in(std::string_view line) {
    const std::string_view text =
        trimmed(line.substr(std::min(line.find_first_not_of(";#/-` \t"), line.size())));
    if (text.starts_with('<')) {
        const std::vector<std::string_view> parts = split(text, '"');
        return parts.size() > 2 && !text.starts_with("<?") ? parts[1] : "";
    }
    return is_wordy(line) ? without_trailing_spaces(text.substr(0, text.find_first_of(":="))) : "";
}

}  // namespace

void take_headers(std::span<HostBlock> blocks, TextLines lines, const Source& source,
                  bool are_named) {
    if (blocks.empty()) {
        return;
    }
    std::string_view done = lines[0].substr(0, 0);
    for (HostBlock& block : blocks) {
        const std::string_view above = view_between(done, block.anchor);
        block.host.notes = notes_from(above);
        done = block.rows.back().comment;
        if (!source.known_maps) {
            take_stated_size(block, above);
        }
        for (const std::string_view line :
             are_named ? lines_of(above) : std::vector<std::string_view>()) {
            block.name = map_title_in(line).empty() ? block.name : map_title_in(line);
        }
    }
    blocks.back().host.text_below = trimmed(view_across(done.substr(done.size()), lines.back()));
}

}  // namespace glyphmap
