#include "glyphmap/files/reading.hpp"

#include "files/foreign_formats.hpp"
#include "files/other_readings.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/document/shared_legend.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/locator.hpp"
#include "glyphmap/formats/encoding.hpp"
#include "glyphmap/hosts/hosts.hpp"
#include "glyphmap/tools/check/game_rules.hpp"

namespace glyphmap {
namespace {

bool is_marker(std::string_view line, char sign) {
    return line.starts_with(std::string(conflict_marker_length, sign) + ' ');
}

/// The first line of each conflict as git writes them: a line of `<` with a label, one of `=`, and
/// one of `>` with a label.
std::vector<Place> conflicts_in(const Source& source) {
    constexpr std::size_t most = 1000;
    const std::string opening = std::string(conflict_marker_length, '<') + ' ';
    std::string_view rest = without_bom(source.text);
    const std::size_t first = rest.find(opening);
    rest.remove_prefix(first == std::string_view::npos ? rest.size() : rest.rfind('\n', first) + 1);
    const LineIndex lines(source);
    std::vector<Place> places;
    std::string_view start;
    bool is_parted = false;
    while (!rest.empty() && places.size() < most) {
        const std::string_view line = take_line(rest);
        if (is_marker(line, '<')) {
            start = line;
            is_parted = false;
        } else if (line == std::string(conflict_marker_length, '=')) {
            is_parted = !start.empty();
        } else if (is_parted && is_marker(line, '>')) {
            places.push_back(lines.place(std::exchange(start, {})));
            is_parted = false;
        }
    }
    return places;
}

void mark_conflicts(Document& document, std::span<const Place> conflicts) {
    if (conflicts.empty()) {
        return;
    }
    const Locator locator(document);
    for (const Place& place : conflicts) {
        const Locator::Spot spot = locator.spot_at(place.line, place.column);
        document.maps[spot.map].conflicts.push_back({place, spot.cell});
    }
    document.warnings.push_back(conflict_warning(conflicts[0]));
}

void read_maps(Document& document, const Format& format, Source source) {
    source.warn = [&](Diagnostic warning) { document.warnings.push_back(std::move(warning)); };
    Reading reading = format.read(source);
    const std::filesystem::path folder = source.neighbour("");
    for (Map& map : reading.maps) {
        check_extent(map.level.extent());
        map.level.folder = folder;
    }
    document.maps = std::move(reading.maps);
    document.left_out = std::move(reading.left_out);
    document.details_left_out = std::move(reading.details_left_out);
    document.format = reading.format != nullptr ? reading.format : &format;
}

/// The format that has a look at a file in which its own finds no map, as source code does at JSON
/// of an unknown shape.
const Format* fallback_of(const Format& format, const Source& source) {
    const auto found = std::ranges::find_if(formats(), [&](const Format& other) {
        return &other != &format && (has_word(other.fallback_for, format.extension) ||
                                     has_word(other.fallback_for, extension_of(source.path)));
    });
    return source.options.from == nullptr && found != formats().end() ? &found->get() : nullptr;
}

/// `--cells` is for the formats that find rows of text, so another program's JSON is then read as
/// code.
void read_with_parting(Document& document, const Source& source) {
    const Format* fallback = fallback_of(*document.format, source);
    if (fallback == nullptr || document.maps[0].capacity.legend) {
        throw Error("--cells is for maps in text or code, and this file is read as {}",
                    document.format->name);
    }
    document.warnings.clear();
    read_maps(document, *fallback, source);
}

/// If the fallback finds nothing either, not even what is nearly a map, the first format's error is
/// the one to tell.
void read_maps_anyhow(Document& document, const Format& format, const Source& source) {
    std::optional<Diagnostic> near_miss;
    const auto falls_back = [&] {
        const Format* fallback = fallback_of(format, source);
        try {
            if (fallback != nullptr) {
                document.warnings.clear();
                read_maps(document, *fallback, source);
            }
            return fallback != nullptr;
        } catch (const NoMapFound& error) {
            near_miss = error.has_near_miss() ? std::optional(error.diagnostic()) : std::nullopt;
            return false;
        } catch (const Error&) {
            return false;
        }
    };
    try {
        read_maps(document, format, source);
    } catch (const NotAMap& error) {
        if (!falls_back()) {
            throw NotAMap(near_miss.value_or(error.diagnostic()));
        }
    } catch (const NoMapFound&) {
        if (!falls_back()) {
            throw;
        }
    }
}

}  // namespace

Document read_document(Source source, std::string bytes) {
    return read_document(std::move(source), std::make_shared<const std::string>(std::move(bytes)));
}

Document read_document(Source source, std::shared_ptr<const std::string> bytes) {
    Document document{.path = source.path,
                      .options = source.options,
                      .original = {source.path, std::move(bytes), source.options}};
    document.options.map.reset();
    document.options.wanted_maps.clear();
    document.on_disk = document.original.bytes;
    source.bytes = document.original.bytes;
    source.text = *source.bytes;
    std::vector<Place> conflicts;
    try {
        std::string storage;
        // Only text in another encoding has to be decoded before its format can be told.
        const bool converted = !source.options.encoding.empty();
        source = converted ? decoded(source, storage) : source;
        if (source.options.from == nullptr && !source.options.lines) {
            refuse_foreign_format(source);
        }
        const Format& format = format_to_read(source);
        if (format.read == nullptr) {
            throw Error("{} can be written but not read; to see it as text, add --from txt",
                        format.name);
        }
        source = converted || format.binary ? source : decoded(source, storage);
        document.format = &format;
        if (!format.reads_blank && trimmed(without_bom(source.text)).empty()) {
            document.original.bytes.reset();
            document.map().capacity = format.capacity;
            document.map().level.is_drawing = format.is_drawing;
            return document;
        }
        if (!format.binary) {
            conflicts = conflicts_in(source);
        }
        read_maps_anyhow(document, format, source);
        if (source.options.parting && !document.format->is_host()) {
            read_with_parting(document, source);
        }
        mark_conflicts(document, conflicts);
        if (conflicts.empty()) {
            warn_of_other_readings(document, source);
        }
        return document;
    } catch (Error& error) {
        if (!conflicts.empty()) {
            throw Error(conflict_warning(conflicts[0]));
        }
        error.locate({source.path});
        throw;
    }
}

Document read_likewise(const Document& document, std::string bytes) {
    Source source{
        .path = document.original.path,
        .options = document.original.options,
        .load = [](const std::filesystem::path&) -> std::string { throw Error("not needed"); },
        .game_files = GameRules::of(document.map()).files(),
        .legend_file = [&] { return document.legend_file; }};
    source.options.from = document.format;
    std::ranges::move(document.lasting_names(), std::back_inserter(source.options.wanted_maps));
    Document fresh = read_document(source, std::move(bytes));
    fresh.options.from = fresh.original.options.from = document.original.options.from;
    fresh.legend_file = document.legend_file;
    take_legend_file(fresh);
    return fresh;
}

Document new_host_document(Source source, const Format& format) {
    const ReadOptions options = source.options;
    const std::string text = format.new_file(printable(source.path.stem().native()));
    source.options.from = &format;
    Document document =
        read_document(source, options.encoding.empty() ? text : encoded(text, options.encoding));
    document.options.from = document.original.options.from = options.from;
    document.map().is_unbounded = true;
    return document;
}

void take_legend_file(Document& document) {
    const bool is_chosen = document.options.legend.has_value();
    for (Map& map : document.maps) {
        if (is_chosen || !map.capacity.legend) {
            map.level.legend = legend_over(document.legend_file, map, is_chosen);
        }
        take_as_opened(map);
    }
}

std::string bytes_of(const Document& document, std::string text) {
    const std::string& encoding = document.original.options.encoding;
    return encoding.empty() || document.format->binary ? std::move(text) : encoded(text, encoding);
}

Document blank_document() {
    Document document{.format = &native_format()};
    document.map().capacity = document.format->capacity;
    return document;
}

void take_as_opened(Map& map) {
    complete_legend(map.level);
    map.opened = map.saved = map.level;
    map.stored_legend = map.level.legend;
}

Source source_of(const Document& document, std::string& storage) {
    const Source source{
        .path = document.original.path,
        .text = document.original.bytes ? std::string_view(*document.original.bytes) : "",
        .options = document.original.options,
        .game_files = GameRules::of(document.map()).files()};
    // Without `--encoding` it was checked when it was read.
    return !source.options.encoding.empty() && !document.format->binary ? decoded(source, storage)
                                                                        : source;
}

}  // namespace glyphmap
