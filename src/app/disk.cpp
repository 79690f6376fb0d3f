#include "glyphmap/app/disk.hpp"

#include "glyphmap/app/outputs.hpp"
#include "glyphmap/formats/documents.hpp"
#include "glyphmap/formats/encoding.hpp"
#include "glyphmap/formats/formats.hpp"
#include "glyphmap/formats/json_legend.hpp"
#include "glyphmap/formats/locator.hpp"
#include "glyphmap/formats/sprite_sheet.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/level/line_range.hpp"
#include "glyphmap/level/text.hpp"
#include "glyphmap/storage/files.hpp"

#include <list>

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

/// Runs `work` on a JSON file that is not a level. A missing one is empty.
template <typename Work>
auto with_text_of(const fs::path& path, bool may_be_new, const Work& work) {
    const std::string bytes = may_be_new && !path_exists(path) ? "" : read_file(path);
    std::string unused;
    return work(decoded({.path = path, .text = bytes}, unused));
}

/// `--legend`, or else the nearest legend file; empty if there is neither.
fs::path legend_file_for(const fs::path& path, const Flags& flags) {
    return flags.contains("legend") ? fs::path(flag_value(flags, "legend"))
                                    : find_upwards(path.parent_path(), legend_file_name);
}

/// The map's legend under a legend file's. What the map's cells depend on stays the map's own: its
/// tiles, and unless the legend was asked for, the colours of a REXPaint file.
Legend legend_over(const Legend& file, const Map& map, bool chosen) {
    Legend legend = merged(file, map.level.legend);
    for (const LegendEntry& own : map.level.legend.entries()) {
        LegendEntry entry = legend.entry_for(own.glyph);
        if (own.tile && (map.needs_tiles || !entry.tile)) {
            entry.tile = own.tile;
            entry.flip = own.flip;
        }
        if (map.capacity.legend_colors && !chosen) {
            entry.color = own.color;
            entry.background = own.background;
        }
        legend.put(std::move(entry));
    }
    return legend;
}

std::vector<Tileset> tileset_flag(const Flags& flags) {
    return flags.contains("tileset")
               ? std::vector{load_tileset(flag_value(flags, "tileset"), flags, read_file)}
               : std::vector<Tileset>();
}

void attach(Level& level, const std::vector<Tileset>& tilesets) {
    if (!tilesets.empty()) {
        level.legend = with_tiles_from(level.legend, tilesets);
        level.tilesets = tilesets;
        level.tile_size.reset();
    }
}

/// `--legend` wins over the file's own legend. A format without one takes the nearest legend file.
/// A tileset is a change to be saved only where the file has a place for it.
void dress(Document& document, const std::vector<Tileset>& tilesets) {
    const bool chosen = document.flags.contains("legend");
    if (chosen ||
        std::ranges::any_of(document.maps, [](const Map& map) { return !map.capacity.legend; })) {
        document.legend_path = legend_file_for(document.path, document.flags);
    }
    document.legend_file =
        document.legend_path.empty() ? Legend() : load_legend_file(document.legend_path);
    for (Map& map : document.maps) {
        if (chosen || !map.capacity.legend) {
            map.level.legend = legend_over(document.legend_file, map, chosen);
        }
        settle(map);
        attach(map.level, tilesets);
        if (!map.capacity.tilesets) {
            settle(map);
        }
    }
}

/// `FILE:LINE[:COLUMN]` in its parts, if FILE exists and nothing has the whole name. grep ends it
/// with a colon.
Place place_in_name(const fs::path& path) {
    std::string_view name = path.native();
    name.remove_suffix(name.ends_with(':') ? 1 : 0);
    Place place;
    for (int numbers = 0; numbers < 2 && !path_exists(path); ++numbers) {
        const std::size_t colon = name.rfind(':');
        const auto number =
            colon == std::string_view::npos ? std::nullopt : parse_number(name.substr(colon + 1));
        if (!number || *number < 0) {
            break;
        }
        name = name.substr(0, colon);
        place = {std::string(name), std::max(*number, 1), place.line};
        if (path_exists(name)) {
            return place;
        }
    }
    return {path};
}

/// Goes to the map that `--map` or a line names.
void choose_map(Document& document, const Place& place) {
    if (document.flags.contains("map")) {
        const std::string name = flag_value(document.flags, "map");
        document.current = find_map(document, name);
        if (const auto count = std::ranges::count(document.maps, name, &Map::name);
            count > 1 && !parse_number(name)) {
            document.warnings.push_back(
                {{document.path},
                 fmt::format("{} maps are named {}; this is the first, number {}", count, name,
                             document.current + 1)});
        }
    } else if (place.line > 0) {
        const Locator::Spot spot = Locator(document).spot_at(place.line, place.column);
        document.current = spot.map;
        document.start = spot.cell ? std::optional(whole_grid.nearest(*spot.cell)) : std::nullopt;
        document.flags["map"] = std::to_string(spot.map + 1);
    }
    if (const auto fault = fault_summary(document.map()); fault && document.has_chosen_map()) {
        document.warnings.push_back(*fault);
    }
}

/// A file that a level names must be an ordinary one: a pipe or a device could block for ever.
std::string read_neighbour(const fs::path& path) {
    std::error_code ignored;
    if (path_exists(path) && !fs::is_regular_file(path, ignored)) {
        throw Error(Place{path}, "this is not an ordinary file");
    }
    return read_file(path);
}

}  // namespace

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return a == b || fs::equivalent(a, b, ignored);
}

Document open_document(const fs::path& name, const Flags& flags, bool may_be_new,
                       const Progress& progress) {
    const Place place = place_in_name(name);
    const fs::path path = place.file;
    require_folder_of(path);
    const bool is_new = may_be_new && path != standard_stream && !path_exists(path) &&
                        !format_to_read({.path = path, .flags = flags}).is_host();
    const auto legend_file = [&] {
        const fs::path found = legend_file_for(path, flags);
        return found.empty() ? Legend() : load_legend_file(found);
    };
    const std::vector<Tileset> tilesets = tileset_flag(flags);
    Document document = read_document({.path = path,
                                       .flags = flags,
                                       .load = read_neighbour,
                                       .legend_file = legend_file,
                                       .tilesets = tilesets,
                                       .progress = progress},
                                      is_new ? "" : read_file(path));
    dress(document, tilesets);
    document.on_disk = is_new || path == standard_stream ? nullptr : document.on_disk;
    try {
        choose_map(document, place);
    } catch (const Error& error) {
        throw error.at({path});
    }
    if (path == standard_stream) {
        document.path.clear();
    }
    return document;
}

Document reopen_document(const Document& document, const Progress& progress) {
    Flags flags = document.flags_to_reopen();
    flags.erase("map");
    if (document.format != "json") {
        flags.emplace("from", document.format);
    }
    if (flags.contains("lines") && document.on_disk) {
        flags["lines"] =
            to_string(relocated(lines_flag(flags), *document.on_disk, read_file(document.path)));
    }
    return open_document(document.path, flags, false, progress);
}

bool changed_on_disk(const Document& document) {
    std::error_code ignored;
    return fs::is_regular_file(document.path, ignored) &&
           (!document.on_disk ||
            fs::file_size(document.path, ignored) != document.on_disk->size() ||
            read_file(document.path) != *document.on_disk);
}

Document new_document(const Flags& flags) {
    const Format& format = format_named("json");
    Document document{.format = std::string(format.name), .flags = flags};
    document.map().capacity = format.capacity;
    dress(document, tileset_flag(flags));
    return document;
}

Level with_flags_applied(Level level, const Flags& flags) {
    if (flags.contains("legend")) {
        level.legend =
            legend_over(load_legend_file(flag_value(flags, "legend")), {.level = level}, true);
    }
    complete_legend(level);
    attach(level, tileset_flag(flags));
    return level;
}

Legend load_legend_file(const fs::path& path) {
    return with_text_of(path, false, read_legend_file);
}

void save_legend_file(const fs::path& path, const Legend& legend) {
    const std::string text = with_text_of(
        path, true, [&](const Source& source) { return merged_legend_file(source, legend); });
    write_outputs(path, {}, {}, {}, [&](const Target& target) { target.open(path)(text); });
}

}  // namespace glyphmap
