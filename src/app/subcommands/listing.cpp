#include "glyphmap/files/listing.hpp"

#include "app/progress_bar.hpp"
#include "app/project_files.hpp"
#include "app/subcommands/each_document.hpp"
#include "glyphmap/app/program.hpp"
#include "glyphmap/app/subcommands/subcommands.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"

namespace glyphmap {
namespace {

bool passes_filters(const Map& map, const Request& request) {
    const auto is_used = [&](char32_t glyph) { return map.level.count(glyph) > 0; };
    if (!std::ranges::all_of(request.glyphs, is_used) || request.words.empty()) {
        return std::ranges::all_of(request.glyphs, is_used);
    }
    const ListedMap listed = listed_map(map);
    return std::ranges::all_of(
        request.words, [&](const std::string& word) { return listed.mentions(lower_case(word)); });
}

std::string map_as_json(const Document& document, std::size_t index, int line) {
    const Map& map = document.maps[index];
    const Size size = map.level.extent().size();
    return json_line({{"file", json_string(document.original.path.native())},
                      {"number", std::to_string(index + 1)},
                      {"name", json_string(map.name)},
                      {"width", std::to_string(size.width)},
                      {"height", std::to_string(size.height)},
                      {"line", std::to_string(line)}});
}

}  // namespace

int list_subcommand(const Request& request) {
    const bool shows_paths = is_project(request.paths());
    std::vector<std::string> objects;
    const auto list = [&](const Document& document, const Progress& /*progress*/) -> Finish {
        const std::vector<int> lines = first_lines(document);
        const std::string path =
            shows_paths ? printable(document.original.path.native()) + '\t' : "";
        std::vector<std::string> rows;
        std::vector<Diagnostic> warnings =
            shows_paths ? std::vector<Diagnostic>() : document.warnings;
        if (const auto conflict = shows_paths ? conflict_summary(document) : std::nullopt) {
            warnings.push_back(*conflict);
        }
        for (const std::size_t index : wanted_maps(document)) {
            const Map& map = document.maps[index];
            if (!passes_filters(map, request)) {
                continue;
            }
            rows.push_back(request.json
                               ? map_as_json(document, index, lines[index])
                               : fmt::format("{}{}\t{}\t{}\t{}\n", path, index + 1,
                                             printable(map.name),
                                             to_string(map.level.extent().size()), lines[index]));
            if (const auto fault = fault_summary(map);
                fault &&
                (shows_paths || std::ranges::count(warnings, fault->text, &Diagnostic::text) == 0 ||
                 index > 0)) {
                warnings.push_back(*fault);
            }
        }
        return [&, rows = std::move(rows), warnings = std::move(warnings)] {
            std::ranges::for_each(warnings, complain_of);
            if (request.json) {
                objects.insert(objects.end(), rows.begin(), rows.end());
            } else {
                erase_progress_bar();
                write_file(standard_stream, joined(rows, ""));
            }
        };
    };
    const FileTally tally =
        for_each_document(request.paths(), request.options.read, Detail::cells, list);
    if (request.json) {
        write_file(standard_stream, json_list(objects) + "\n");
    }
    return tally.broken > 0 ? exit_failure : 0;
}

}  // namespace glyphmap
