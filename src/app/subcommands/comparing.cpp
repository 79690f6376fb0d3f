#include "app/disk.hpp"
#include "app/progress_bar.hpp"
#include "app/subcommands/difference_text.hpp"
#include "glyphmap/app/program.hpp"
#include "glyphmap/app/subcommands/subcommands.hpp"
#include "glyphmap/files/exporting.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/formats/tile_glyphs.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "glyphmap/merging/newer_version.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"

#include <algorithm>
#include <set>

namespace glyphmap {
namespace {

/// `--map` chooses in a file that has several, so that one of them can be compared with its export.
Document maps_to_compare(const std::string& file, Options options) {
    const auto choice = std::exchange(options.read.map, {});
    Document document = open_document(file, options.read, false, ProgressBar().progress());
    if (const auto conflict = conflict_summary(document)) {
        complain_of(*conflict);
    }
    if (choice && document.maps.size() > 1) {
        document.current = find_map(document, *choice);
        document.is_map_chosen = true;
    }
    if (document.is_map_chosen) {
        document.maps = {document.map()};
        document.current = 0;
    }
    for (Map& map : document.maps) {
        map.level = as_exported(map.level, options.write);
    }
    return document;
}

/// For each map of `after`, the one of `before` to compare it with. Nothing is changed by a wrong
/// guess, so a likely one will do.
std::vector<std::optional<std::size_t>> maps_to_pair(const Document& before,
                                                     const Document& after) {
    if (before.maps.size() == 1 && after.maps.size() == 1) {
        return {0};
    }
    MapMatches matches = match_maps(after.maps, before.maps);
    std::vector<std::optional<std::size_t>> pairs;
    for (std::size_t to = 0; to < matches.size(); ++to) {
        const std::vector<std::size_t>& candidates = matches[to].candidates;
        const std::string& name = after.maps[to].name;
        if (!candidates.empty() && before.maps[candidates[0]].name == name &&
            (!name.empty() || before.maps.size() == after.maps.size())) {
            decide_match(matches, to, true);
        }
        pairs.push_back(matches[to].sure);
    }
    return pairs;
}

class Comparison {
public:
    Comparison(const Document& before, const Document& after, bool in_color)
        : before_(before), after_(after), in_color_(in_color) {}

    std::string text() const {
        const auto matches = maps_to_pair(before_, after_);
        const std::set kept(matches.begin(), matches.end());
        std::string text;
        for (std::size_t from = 0; from < before_.maps.size(); ++from) {
            if (!kept.contains(from) && !is_nothing(before_)) {
                text += section(title(before_, from) + " is gone", before_.maps[from], {}, true);
            }
        }
        for (std::size_t to = 0; to < after_.maps.size() && (matches[to] || !is_nothing(after_));
             ++to) {
            const Map& map = after_.maps[to];
            if (const auto from = matches[to]) {
                const Map& old = before_.maps[*from];
                const bool is_renamed = old.name != map.name && before_.format == after_.format;
                text += section(
                    title(after_, to) + (is_renamed ? fmt::format(" was named {}", old.name) : ""),
                    old, map, is_renamed);
            } else {
                text += section(title(after_, to) + " is new", {}, map, true);
            }
        }
        return text;
    }

private:
    /// git gives an empty file for one that does not exist.
    static bool is_nothing(const Document& document) {
        return !document.original.bytes || document.original.bytes->empty();
    }

    static std::string title(const Document& document, std::size_t index) {
        const std::string& name = document.maps[index].name;
        const bool has_number = name.empty() || !document.is_map_chosen;
        return fmt::format("map{}{}", has_number ? fmt::format(" {}", index + 1) : "",
                           name.empty() ? "" : fmt::format(" ({})", name));
    }

    /// With `is_news`, the title is itself a difference.
    std::string section(const std::string& title, Map old, const Map& map, bool is_news) const {
        const bool are_pictures = before_.format->is_picture && after_.format->is_picture;
        if (are_pictures || (old.needs_tiles && map.needs_tiles)) {
            old.level = with_glyphs_of(map.level.legend, old.level, are_pictures);
        } else if (old.has_tokens() && map.has_tokens()) {
            old.level = with_tokens_of(map.level.legend, old.level);
        }
        const bool both_exist = !old.level.extent().empty() && !map.level.extent().empty();
        const MapDifference difference =
            compare_maps(old, map, before_.format == after_.format && (both_exist || !is_news));
        const bool has_several = before_.maps.size() > 1 || after_.maps.size() > 1;
        return (is_news || (has_several && !difference.empty()) ? heading_line(title, in_color_)
                                                                : "") +
               difference_text(difference, map.level.extent(),
                               old.level.layers.size() > 1 || map.level.layers.size() > 1,
                               in_color_);
    }

    const Document& before_;
    const Document& after_;
    bool in_color_;
};

}  // namespace

int diff_subcommand(const Request& request) {
    const Document before = maps_to_compare(request.operands[0], request.options);
    const Document after = maps_to_compare(request.operands[1], request.options);
    const bool in_color = request.color || output_takes_color();
    const std::string text = Comparison(before, after, in_color).text();
    if (text.empty()) {
        return 0;
    }
    write_file(standard_stream, heading_line("--- " + request.operands[0], in_color) +
                                    heading_line("+++ " + request.operands[1], in_color) + text);
    return exit_found;
}

}  // namespace glyphmap
