#include "app/disk.hpp"
#include "app/outputs.hpp"
#include "app/progress_bar.hpp"
#include "glyphmap/app/program.hpp"
#include "glyphmap/app/subcommands/subcommands.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/files/exporting.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/formats/exports/ansi.hpp"
#include "glyphmap/formats/json/json_entities.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/tools/check/game_rules.hpp"

namespace glyphmap {

namespace {

/// The one map that a subcommand works on. The reader's warnings are printed.
Document open_one_map(const Request& request) {
    Document document =
        open_document(request.operands[0], request.options.read, false, ProgressBar().progress());
    require_one_map(document);
    std::ranges::for_each(document.warnings, complain_of);
    if (const auto seed = request.options.roll) {
        Roll roll = roll_of(document.map(), *seed);
        if (!roll.skipped.empty()) {
            complain_of({{document.path}, partial_roll_warning(roll)});
        }
        document.map().level = std::move(roll.level);
    }
    return document;
}

std::string info_json(const Document& document, const Level& level) {
    std::vector<std::string> layers;
    for (const std::string& name : level.layer_names()) {
        layers.push_back(json_string(name));
    }
    JsonFields glyphs;
    for (const auto& [glyph, count] : level.counts()) {
        glyphs.emplace_back(to_utf8(glyph), std::to_string(count));
    }
    std::vector<std::string> entities;
    for (const Entity& entity : level.entities) {
        JsonFields fields = entity_summary(entity);
        if (entity.origin.line > 0) {
            fields.emplace_back("line", std::to_string(entity.origin.line));
        }
        entities.push_back(json_line(fields));
    }
    const Rect extent = level.extent();
    return json_block({{"format", json_string(document.format->name)},
                       {"x", std::to_string(extent.x)},
                       {"y", std::to_string(extent.y)},
                       {"width", std::to_string(extent.width)},
                       {"height", std::to_string(extent.height)},
                       {"layers", fmt::format("[{}]", joined(layers, ", "))},
                       {"glyphs", json_line(glyphs)},
                       {"entities", json_list(entities)}}) +
           "\n";
}

std::string info_text(const Document& document, const Level& level) {
    const Rect extent = level.extent();
    std::string text =
        fmt::format("format  {}\nextent  {} at {}\nlayers  {}\n", document.format->name,
                    to_string(extent.size()), to_string(extent.top_left()),
                    printable(joined(level.layer_names(), ", ")));
    for (const LegendEntry& entry : level.legend.entries()) {
        text +=
            fmt::format("{:<7} {:<16} {} {:>8}\n", glyph_label(entry.glyph), printable(entry.name),
                        to_string(entry.color), level.count(entry.glyph));
    }

    return text;
}

}  // namespace

int convert_subcommand(const Request& request) {
    const Document document = open_one_map(request);
    if (request.options.roll && same_file(document.path, request.operands[1])) {
        throw Error(Place{document.path},
                    "the outcome would replace its template; name another file");
    }
    std::ranges::for_each(export_document(document, request.operands[1], request.options.write,
                                          ProgressBar().progress()),
                          complain);
    return 0;
}

int show_subcommand(const Request& request) {
    WriteOptions options = request.options.write;
    if (options.to == nullptr) {
        options.to = output_takes_color() ? &ansi_format() : &plain_format();
    }
    Level level = open_one_map(request).map().level;
    // Nobody expects a look at the cells to hold more.
    if (!options.to->capacity.entities) {
        level.entities = {};
    }
    export_to(level, standard_stream, options);
    return 0;
}

int info_subcommand(const Request& request) {
    const Document document = open_one_map(request);
    const Level level = as_exported(document.map().level, request.options.write);
    write_file(standard_stream,
               request.json ? info_json(document, level) : info_text(document, level));
    return 0;
}

}  // namespace glyphmap
