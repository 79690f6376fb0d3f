#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "hosts/crawl/crawl_entries.hpp"
#include "hosts/crawl/crawl_rules.hpp"
#include "hosts/dialect.hpp"

namespace glyphmap {
namespace {

/// The `ENDMAP` line that `rest` begins with, and the lines below it that still are the vault's. A
/// block of Lua that stands apart is for the vaults to come.
std::string_view vault_ending(std::string_view rest) {
    std::string_view ending = take_line(rest);
    for (bool is_apart = false; !rest.empty();) {
        const std::string_view line = take_line(rest);
        const std::string_view text = trimmed(line);
        if (text.starts_with("NAME:") || text.starts_with("default-depth:") || text == "MAP" ||
            (is_apart && text.starts_with("{{"))) {
            break;
        }
        is_apart = text.empty() || text.starts_with('#');
        ending = is_apart ? ending : view_across(ending, line);
    }
    return ending;
}

std::vector<HostBlock> find_crawl_maps(const Source& source) {
    const Legend legend = built_in_legend("crawl/legend.json");
    const auto vaults = std::make_shared<VaultFile>(source.text, source.path);
    HostBlocks blocks(source);
    std::string_view name_line;
    for (std::string_view rest = without_bom(source.text); !rest.empty();) {
        const std::string_view line = take_line(rest);
        if (trimmed(line).starts_with("NAME:")) {
            name_line = trimmed(line);
        } else if (trimmed(line) == "MAP") {
            HostBlock block{.start = line,
                            .padding = HostBlock::Padding::none,
                            .allows_blank_rows = false,
                            .legend = legend};
            if (!name_line.empty()) {
                block.name = block.spelt_name = trimmed(name_line.substr(name_line.find(':') + 1));
                block.start = name_line;
            }
            const std::string_view header = name_line.empty() ? "" : view_between(name_line, line);
            block.host.notes = notes_from(header);
            block.describe = [=](Level& level, Host& host) {
                vaults->describe(line, header, level, host);
            };
            for (const std::string_view row : take_marked_rows(source, line, rest)) {
                block.rows.push_back(HostRow::in(row, row, plain_spelling()));
            }
            block.end = rest.substr(0, 0);
            std::string_view below = vault_ending(rest);
            block.whole = view_across(block.start, below);
            take_line(below);
            block.host.text_below = below;
            blocks.add(std::move(block));
            name_line = {};
        }
    }
    return blocks.take();
}

bool looks_like_crawl(std::string_view bytes) {
    const auto lines = lines_of(without_bom(head_of(bytes)));
    return std::ranges::count(lines, "MAP") > 0 &&
           std::ranges::any_of(lines,
                               [](std::string_view line) { return line.starts_with("NAME:"); });
}

}  // namespace

const Format& crawl_format() {
    static const Format format =
        hosted<find_crawl_maps, crawl_entries>({.name = "crawl",
                                                .read_extensions = ".des",
                                                .summary = "Dungeon Crawl Stone Soup's vaults",
                                                .recognizes = looks_like_crawl,
                                                .new_file = new_crawl_file});
    return format;
}

}  // namespace glyphmap
