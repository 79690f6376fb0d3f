#include "support/fuzz_targets.hpp"

#include "formats/tiled/tilesets/tileset_file.hpp"
#include "glyphmap/app/subcommands/request.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/files/arranging.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/listing.hpp"
#include "glyphmap/files/locator.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/files/saving.hpp"
#include "glyphmap/files/text_steps.hpp"
#include "glyphmap/formats/palettes.hpp"
#include "glyphmap/formats/terrain_tiles.hpp"
#include "glyphmap/game/language.hpp"
#include "glyphmap/hosts/hosts.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/listeners/editor.hpp"
#include "glyphmap/merging/file_merge.hpp"
#include "glyphmap/storage/journal.hpp"
#include "glyphmap/storage/records.hpp"
#include "glyphmap/terminal/keyboard_listener.hpp"
#include "glyphmap/tools/check/checks.hpp"
#include "glyphmap/tools/edit/terrain_brush.hpp"
#include "listeners/prompts/completion.hpp"

#include <stdexcept>

namespace glyphmap {

namespace {

/// Larger levels are within the limits, but would spend the fuzzer's time on nothing new.
bool is_small(const Level& level) {
    return level.extent().area() <= 4096 && cell_pixels(level).width <= 32 &&
           cell_pixels(level).height <= 32;
}

Document read_bytes(std::string_view format, const std::string& name, std::string_view bytes,
                    std::optional<Parting> parting = {}) {
    const auto no_file = [](const std::filesystem::path& path) -> std::string {
        throw Error(Place{path}, "no such file");
    };
    const ReadOptions options{.from = format == "any" ? nullptr : &format_named(format),
                              .parting = parting};
    Document document =
        read_document({.path = name, .options = options, .load = no_file}, std::string(bytes));
    std::ranges::for_each(document.maps, take_as_opened);
    return document;
}

std::string saved_bytes(const Document& document) {
    std::string bytes;
    const auto open = [&](const std::filesystem::path& path) -> Sink {
        return [&bytes, own = path == document.path](std::string_view part) {
            bytes += own ? part : "";
        };
    };
    write_document(document, plan_save(document, document.path, {}),
                   {.path = document.path, .open = open});
    return bytes;
}

/// Arranging may be refused. If it is not, undo gives the same bytes back.
void fuzz_arranging(Document document) {
    document.current = document.original.bytes->size() % document.maps.size();
    const std::array<std::function<Arranged()>, 5> steps{
        [&] {
            return with_new_map(document, "n", {6, 3});
        },
        [&] { return with_copied_map(document, "n"); },
        [&] { return with_renamed_map(document, "n"); },
        [&] { return with_moved_map(document, true); }, [&] { return without_map(document); }};
    for (const auto& step : steps) {
        std::optional<Document> arranged;
        try {
            arranged = step().document;
        } catch (const Error&) {
            continue;
        }
        if (*with_text_undone(*arranged).original.bytes != *document.original.bytes) {
            throw std::logic_error("undo did not bring the text back");
        }
    }
}

/// Three files with the byte 0x1e between them. Lines that both have changed are one conflict.
void fuzz_merge(std::string_view bytes) {
    const std::vector<std::string_view> parts = split(bytes, '\x1e');
    if (parts.size() != 3) {
        return;
    }
    const Document base = read_bytes("any", "a", parts[0]);
    const Versions<Document> versions{base, read_likewise(base, std::string(parts[1])),
                                      read_likewise(base, std::string(parts[2]))};
    for (const Document* version : {&versions.base, &versions.ours, &versions.theirs}) {
        if (base.format->patch == nullptr ||
            !std::ranges::all_of(version->maps, is_small, &Map::level)) {
            return;
        }
    }
    const auto by_lines = [](const Versions<std::string>& texts) {
        return std::vector<TextHunk>{{texts.ours, texts.theirs}};
    };
    Choices choices;
    for (const Conflict& conflict : merged_file(versions, by_lines).conflicts) {
        choices.insert(conflict.key);
    }
    merged_file(versions, by_lines, choices);
}

/// What is read saves unchanged, and after an edit saves as something that can be read.
void fuzz_format(std::string_view format, const std::string& name, std::string_view bytes,
                 std::optional<Parting> parting = {}) {
    Document document = read_bytes(format, name, bytes, parting);
    Level& level = document.map().level;
    if (!is_small(level) || !plan_save(document, name, {}).patch) {
        return;
    }
    listed_file(document);
    check_map(document, document.map(), {.rolls = 2}, {});
    fuzz_arranging(document);
    const Locator locator(document);
    const Place place = locator.place_of(0, level.extent().center());
    locator.spot_at(place.line, place.column);
    if (saved_bytes(document) != bytes) {
        throw std::logic_error("saving without a change altered the file");
    }
    const Rect extent = level.extent();
    level.layers[0].grid.set(extent.top_left(), {});
    if (level.legend.size() > 0 && whole_grid.contains(extent.grown(1)) &&
        std::max(extent.width, extent.height) < 4096) {
        level.layers[0].grid.set({extent.right(), extent.bottom()},
                                 {level.legend.entries()[0].glyph});
    }
    const std::string edited = is_small(level) ? saved_bytes(document) : std::string(bytes);
    try {
        read_bytes(document.format->name, name, edited, parting);
    } catch (const Error& error) {
        // What is a map is a guess. If an edit changes it, the save names the flag to use.
        if (has_word("source text xml", document.format->name) &&
            dynamic_cast<const NoMapFound*>(&error) != nullptr) {
            return;
        }
        throw std::logic_error(fmt::format("what was saved cannot be read: {}", error.what()));
    }
}

/// Any Wang set that can be read resolves a sketch of its colours, and can be painted with.
void fuzz_tileset(std::string_view bytes) {
    Level level{.tilesets = {read_tileset_file(
                    "fuzz.tsx", [&](const std::filesystem::path&) { return std::string(bytes); })}};
    level.layers[0].grid.put_text({0, 0}, "abc a");
    level.layers[0].grid.put_text({0, 1}, "bacdd");
    char32_t glyph = U'a';
    const std::vector<Terrain> terrains = terrains_of(level.tilesets);
    for (const Terrain& terrain :
         std::span(terrains).first(std::min<std::size_t>(terrains.size(), 4))) {
        level.legend.put({.glyph = glyph++, .terrain = terrain.name});
    }
    with_terrains_resolved(level, {.dual_grid = true});
    const Level tiled = with_terrains_resolved(level, {});
    if (!terrains.empty()) {
        with_terrain_painted(tiled, tiled.layers[0].grid, {{{1, 1}, 2}}, terrains.back(),
                             [](const WangTiler::Variant&) { return U'x'; }, {});
    }
}

void fuzz_keys(std::string_view bytes) {
    KeyboardListener listener;
    listener.feed(bytes.substr(0, bytes.size() / 2));
    listener.flush();
    listener.feed(bytes.substr(bytes.size() / 2));
    listener.flush();
    to_notation(parse_keys(bytes));
}

void fuzz_commands(std::string_view bytes) {
    static const Game empty = make_game();
    for (const std::string_view line : lines_of(bytes)) {
        try {
            complete(line, empty.data());
            const auto call = parse_line(line, command_table());
            const auto again = call ? parse_line(to_string(*call), command_table()) : std::nullopt;
            if (call && (again->name != call->name || again->arguments != call->arguments)) {
                throw std::logic_error("a command does not read back as itself");
            }
        } catch (const Error&) {
            continue;
        }
    }
}

void fuzz_journal(std::string_view bytes) {
    // No mutation would get past the digests, so the records are tried bare as well.
    std::vector<std::string_view> records;
    for (std::string_view rest = bytes; !rest.empty();) {
        records.push_back(rest.substr(0, rest.find("~~")));
        rest.remove_prefix(std::min(records.back().size() + 2, rest.size()));
    }
    for (int version = 1; version <= journal_version; ++version) {
        replay_records(records, version);
    }
    replay_journal(bytes);
}

}  // namespace

void fuzz(std::string_view target, std::string_view bytes) {
    if (!has_word("keys commands arguments journal palette tileset merge cells any", target)) {
        format_named(target);
    }
    try {
        if (target == "keys") {
            fuzz_keys(bytes);
        } else if (target == "commands") {
            fuzz_commands(bytes);
        } else if (target == "arguments") {
            const auto words = lines_of(bytes);
            std::string answer;
            parse_request(std::vector<std::string>(words.begin(), words.end()), answer);
        } else if (target == "journal") {
            fuzz_journal(bytes);
        } else if (target == "merge") {
            fuzz_merge(bytes);
        } else if (target == "tileset") {
            fuzz_tileset(bytes);
        } else if (target == "palette") {
            read_palette("fuzz", bytes);
        } else if (target == "source") {
            // The first line is the file's extension, which picks the language.
            const std::string name = fmt::format("fuzz{}", take_line(bytes));
            fuzz_format(target, name, bytes);
        } else if (target == "cells") {
            // The first line is what `--cells` says, and the second the extension.
            const Parting parting = parse_parting(take_line(bytes));
            const std::string name = fmt::format("fuzz{}", take_line(bytes));
            fuzz_format("any", name, bytes, parting);
        } else {
            fuzz_format(target, "fuzz", bytes);
        }
    } catch (const Error&) {
        return;
    }
}

}  // namespace glyphmap
