#include "glyphmap/base/text.hpp"
#include "glyphmap/document/line_range.hpp"
#include "hosts/dialect.hpp"
#include "hosts/tokens/parting_fit.hpp"

namespace glyphmap {
namespace {

std::vector<HostBlock> find_named_lines(const Source& source) {
    const LineRange range = source.options.lines ? *source.options.lines : parse_line_range("");
    HostBlock block;
    std::string_view rest = without_bom(source.text);
    int number = 1;
    for (; number < range.first + range.count && !rest.empty(); ++number) {
        if (const std::string_view line = take_line(rest); number >= range.first) {
            block.add_row(source, HostRow::in(line, line, plain_spelling()));
        }
    }
    if (std::ssize(block.rows) < range.count) {
        throw Error(Place{source.path, std::max(number - 1, 1)},
                    "the file ends here, before the last of --lines {}", to_string(range));
    }
    block.start = block.rows[0].cells;
    if (const auto parting = source.options.parting; parting && can_be_parted(block, *parting)) {
        source.at(block.start, [&] { part_cells(block, *parting); });
    }
    return {block};
}

}  // namespace

const Format& lines_format() {
    static const Format format = hosted<find_named_lines>(
        {.name = "lines", .summary = "The lines of any text file that --lines names"});
    return format;
}

}  // namespace glyphmap
