#include "glyphmap/files/finding.hpp"

#include "app/disk.hpp"
#include "app/progress_bar.hpp"
#include "app/subcommands/each_document.hpp"
#include "glyphmap/app/program.hpp"
#include "glyphmap/app/subcommands/subcommands.hpp"
#include "glyphmap/files/locator.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"

namespace glyphmap {
namespace {

/// More would be the matches of a pattern that says nothing.
constexpr std::size_t most_in_a_map = 100'000;

MapSearch search_for(const std::filesystem::path& file, const ReadOptions& options, bool turns) {
    if (file != standard_stream && !path_exists(file) &&
        file.native().find(':') == std::string::npos) {
        throw Error(
            Place{file},
            "there is no such file; the pattern is a small map in a file, or - for standard input");
    }
    const Document pattern = open_document(file, options, false);
    require_one_map(pattern);
    try {
        return {pattern.map().level, pattern.map().needs_tiles, turns};
    } catch (const Error& error) {
        throw error.at({file});
    }
}

}  // namespace

int find_subcommand(const Request& request) {
    const std::vector<std::filesystem::path> paths = request.paths();
    ReadOptions options = request.options.read;
    const ReadOptions of_pattern{.map = std::exchange(options.map, {}),
                                 .lines = std::exchange(options.lines, {})};
    const MapSearch search = search_for(paths[0], of_pattern, request.options.turns);
    bool has_found = false;
    const auto find = [&](const Document& document, const Progress& progress) -> Finish {
        std::optional<Locator> locator;
        std::string lines;
        std::vector<Diagnostic> warnings;
        for (std::size_t index = 0; index < document.maps.size(); ++index) {
            const std::string label = numbered_label(document.maps[index].name, index);
            const std::vector<PatternMatch> matches =
                search.matches_in(document.maps[index], most_in_a_map, progress);
            for (const auto& [area, turn] : matches) {
                Place place = (locator ? *locator : locator.emplace(document))
                                  .place_of(index, area.top_left());
                place = {place.file, std::max(place.line, 1), std::max(place.column, 1)};
                lines += to_string(Diagnostic{
                             place, fmt::format("{} at {}{}{}", label, to_string(area.top_left()),
                                                turn == Flip{} ? "" : ", ", turn_in_words(turn))}) +
                         '\n';
            }
            if (matches.size() == most_in_a_map) {
                warnings.push_back(
                    {{document.path},
                     fmt::format("only {} of the matches in {} are listed", most_in_a_map, label)});
            }
        }
        return [&, lines = std::move(lines), warnings = std::move(warnings)] {
            has_found = has_found || !lines.empty();
            erase_progress_bar();
            write_file(standard_stream, lines);
            std::ranges::for_each(warnings, complain_of);
        };
    };
    if (for_each_document(std::span(paths).subspan(1), options, Detail::cells, find).broken > 0) {
        return exit_failure;
    }
    return has_found ? 0 : exit_none_found;
}

}  // namespace glyphmap
