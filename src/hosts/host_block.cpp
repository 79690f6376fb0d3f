#include "hosts/host_block.hpp"

#include "glyphmap/assets/assets.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/json/json_legend.hpp"
#include "glyphmap/formats/splicer.hpp"

namespace glyphmap {

HostRow HostRow::in(std::string_view token, std::string_view cells, SharedSpelling spelling) {
    const std::string_view after = token.substr(token.size());
    return {view_between(token.substr(0, 0), cells),
            cells,
            cells.substr(cells.size()),
            view_between(cells, after),
            after,
            after,
            std::move(spelling)};
}

void drop_shared_sizes(std::span<HostBlock> blocks, const Source& source) {
    std::map<const char*, int> uses;
    for (const HostBlock& block : blocks) {
        ++uses[block.stated_width.data()];
        ++uses[block.stated_height.data()];
    }
    const auto is_among_cells = [&](std::string_view digits) {
        const auto next = std::ranges::upper_bound(
            blocks, digits.data(), {},
            [](const HostBlock& block) { return block.rows[0].cells.data(); });
        return next != blocks.begin() && digits.data() < next[-1].rows.back().comment.end();
    };
    for (HostBlock& block : blocks) {
        for (std::string_view* digits : {&block.stated_width, &block.stated_height}) {
            const bool is_own =
                uses.at(digits->data()) == 1 && !source.known_maps && !is_among_cells(*digits);
            *digits = is_own ? *digits : std::string_view();
        }
    }
}

void check_row_count(const Source& source, std::size_t before, std::string_view row) {
    if (before >= max_side) {
        throw Error(source.place(row), "this row is past the limit of {} in a map", max_side);
    }
}

void HostBlock::add_row(const Source& source, HostRow row) {
    check_row_count(source, rows.size(), row.cells);
    rows.push_back(std::move(row));
}

void HostBlocks::add(HostBlock block) {
    if (blocks_.size() == max_maps) {
        throw Error(source_.place(block.start), "this map is past the limit of {} in a file",
                    max_maps);
    }
    if (lines_ += block.rows.size() + block.host.notes.size(); lines_ > max_host_lines) {
        throw Error(source_.place(block.start),
                    "this map is past the limit of {} lines in and above the maps of a file",
                    max_host_lines);
    }
    block.rows.shrink_to_fit();
    blocks_.push_back(std::move(block));
}

std::vector<HostNote> notes_from(std::string_view text) {
    std::vector<HostNote> notes;
    for (int number = 0; !text.empty(); ++number) {
        if (const std::string_view line = trimmed(take_line(text)); !line.empty()) {
            if (notes.size() == max_host_lines) {
                throw Error("the text above a map is past the limit of {} lines", max_host_lines);
            }
            notes.push_back({.text = replaced(line, "\t", " "), .line = number});
        }
    }
    return notes;
}

Legend built_in_legend(std::string_view name) {
    thread_local std::map<std::string, std::shared_ptr<const Legend>> known;
    const std::string path = fmt::format("src/hosts/{}", name);
    std::shared_ptr<const Legend>& legend = known[path];
    if (!legend) {
        legend =
            std::make_shared<const Legend>(read_legend_file({.path = path, .text = asset(path)}));
    }
    return Legend(legend);
}

std::vector<std::string_view> take_marked_rows(const Source& source, std::string_view marker,
                                               std::string_view& rest) {
    std::vector<std::string_view> rows;
    for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
        const std::string_view line = take_line(ahead);
        if (trimmed(line).starts_with("ENDMAP")) {
            return rows;
        }
        if (trimmed(line) == "MAP" || line.starts_with("NAME:")) {
            break;
        }
        check_row_count(source, rows.size(), line);
        rows.push_back(line);
    }
    throw Error(source.place(marker), "this MAP has no ENDMAP; add one below its last row");
}

}  // namespace glyphmap
