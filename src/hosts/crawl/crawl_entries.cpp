#include "hosts/crawl/crawl_entries.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"

namespace glyphmap {
namespace {

constexpr std::string_view default_depth = "default-depth:";

/// The game refuses a vault that it could never place.
constexpr std::string_view any_depth = "DEPTH: D";

/// The game's own limits: a level, and what can be placed in one without filling it.
constexpr Size crawl_level{80, 70};
constexpr Size largest_minivault{53, 46};

/// The comment right above a vault is about it, unless it heads the file or is a banner's rule.
std::string_view with_comment_above(std::string_view file, std::string_view vault) {
    std::string_view first = line_around(file, vault);
    for (std::string_view line = line_above(file, first);
         line.starts_with('#') && line.find_first_not_of("#-=* \t") != std::string_view::npos;
         line = line_above(file, line)) {
        first = line;
    }
    const bool heads_file = first.data() == without_bom(file).data();
    return view_across(heads_file ? line_around(file, vault) : first, vault);
}

const std::string& vault_name(const std::string& name) {
    if (name.find(' ') != std::string::npos) {
        throw Error(
            "a vault's name has no spaces, since lists of vaults are parted by them; try {}",
            replaced(name, " ", "_"));
    }
    return name;
}

}  // namespace

std::vector<MapEntry> crawl_entries(const Source& source, std::span<const HostBlock> blocks) {
    const std::string_view file = source.text;
    const std::string_view line_end = line_end_of(file);
    std::vector<MapEntry> entries;
    std::string_view rest = without_bom(file);
    std::string_view depth_line = rest.substr(0, 0);
    for (const HostBlock& block : blocks) {
        while (rest.data() < block.start.data()) {
            const std::string_view line = trimmed(take_line(rest));
            depth_line = line.starts_with(default_depth) ? line : depth_line;
        }
        if (block.spelt_name.empty()) {
            entries.push_back(fixed_entry("this map has no NAME: line"));
            continue;
        }
        MapEntry entry = entry_of_lines(file, with_comment_above(file, block.whole));
        entry.list =
            depth_line.data();  // Below another such line, a vault would have other depths.
        entry.has_unique_name = entry.is_named_game_wide = true;
        entry.named = [text = entry.text, old = block.spelt_name](const std::string& name, bool) {
            return with_part(text, old, vault_name(name));
        };
        const std::string_view label =
            view_between(line_around(file, block.start).substr(0, 0), block.spelt_name);
        const bool has_depth = depth_line.size() > default_depth.size();
        entry.made = [=](const std::string& name, Size size) {
            std::vector<std::string> lines{fmt::format("{}{}", label, vault_name(name))};
            if (!has_depth) {
                lines.emplace_back(any_depth);
            }
            if (!Rect::at({}, crawl_level).contains(Rect::at({}, size))) {
                throw Error("a vault is at most {}, which is a whole level",
                            to_string(crawl_level));
            }
            if (!Rect::at({}, largest_minivault).contains(Rect::at({}, size))) {
                lines.emplace_back("ORIENT: encompass");
            }
            lines.emplace_back("MAP");
            std::ranges::copy(bordered_rows(size, '.', '.'), std::back_inserter(lines));
            lines.emplace_back("ENDMAP");
            return joined(lines, line_end);
        };
        entries.push_back(std::move(entry));
    }
    return entries;
}

std::string new_crawl_file(std::string_view name) {
    return fmt::format("NAME: {}\n{}\nMAP\nENDMAP\n", replaced(name, " ", "_"), any_depth);
}

}  // namespace glyphmap
