#include "hosts/angband/angband_entries.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"

namespace glyphmap {
namespace {

/// The digits in `N:12:name`, which is how an entry begins before version 4.
std::string_view serial_of(const HostBlock& block) {
    const std::vector<std::string_view> fields = split(block.start, ':');
    return fields[0] == "N" && fields.size() > 2 ? fields[1] : std::string_view();
}

/// The game wants those numbers in rising order.
std::string next_serial(const HostBlock& block) {
    return std::to_string(parse_number<std::int32_t>(serial_of(block)).value_or(0) +
                          std::int64_t{1});
}

/// The header, with another name and size. The game needs its type and rating, and has no defaults.
std::string new_header(const HostBlock& block, const std::string& name, Size size) {
    const std::string_view header = view_between(block.start.substr(0, 0), block.rows[0].open);
    Splicer splicer(header);
    const auto restate = [&](std::string_view part, const std::string& text) {
        if (!part.empty() && part.data() < block.rows[0].open.data()) {
            splicer.replace(part, text);
        }
    };
    restate(serial_of(block), next_serial(block));
    splicer.replace(block.spelt_name, name);
    restate(block.stated_width, std::to_string(size.width));
    restate(block.stated_height, std::to_string(size.height));
    for (std::string_view rest = header; !rest.empty();) {
        const std::string_view line = take_line(rest);
        if (line.starts_with('#') || line.starts_with("flags:")) {
            splicer.replace(view_across(line, rest.substr(0, 0)), "");
        }
    }
    return splicer.result();
}

}  // namespace

std::vector<MapEntry> angband_entries(const Source& source, std::span<const HostBlock> blocks) {
    const std::string_view line_end = line_end_of(source.text);
    std::vector<MapEntry> entries;
    for (const HostBlock& block : blocks) {
        MapEntry entry = entry_of_lines(source.text, block.whole);
        const bool is_numbered = !serial_of(block).empty();
        const bool is_next_taken =
            &block != &blocks.back() && serial_of(blocks[entries.size() + 1]) == next_serial(block);
        entry.obstacle = [=](Arrangement arrangement) {
            const bool renumbers = arrangement == Arrangement::move ||
                                   (arrangement == Arrangement::add && is_next_taken);
            return is_numbered && renumbers
                       ? "the game wants the N: lines in rising order, so other "
                         "vaults would need new numbers; add new ones after the last"
                       : "";
        };
        entry.named = [block](const std::string& name, bool is_copy) {
            Splicer splicer(block.whole);
            splicer.replace(block.spelt_name, name);
            if (is_copy && !serial_of(block).empty()) {
                splicer.replace(serial_of(block), next_serial(block));
            }
            return splicer.result();
        };
        entry.made = [block, line_end](const std::string& name, Size size) {
            return fmt::format(
                "{}D:{}", new_header(block, name, size),
                joined(bordered_rows(size, '%', '.'), fmt::format("{}D:", line_end)));
        };
        entries.push_back(std::move(entry));
    }
    return entries;
}

}  // namespace glyphmap
