#include "glyphmap/app/disk.hpp"

#include "glyphmap/formats/documents.hpp"
#include "glyphmap/formats/encoding.hpp"
#include "glyphmap/formats/formats.hpp"
#include "glyphmap/formats/json_legend.hpp"
#include "glyphmap/formats/source_code.hpp"
#include "glyphmap/formats/sprite_sheet.hpp"
#include "glyphmap/storage/atomic_file.hpp"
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
    const Legend legend =
        document.legend_path.empty() ? Legend() : load_legend_file(document.legend_path);
    for (Map& map : document.maps) {
        if (chosen || !map.capacity.legend) {
            map.level.legend = legend_over(legend, map, chosen);
        }
        settle(map);
        attach(map.level, tilesets);
        if (!map.capacity.tilesets) {
            settle(map);
        }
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

Document open_document(const fs::path& path, const Flags& flags, bool may_be_new,
                       const Progress& progress) {
    require_folder_of(path);
    const bool is_new = may_be_new && path != standard_stream && !path_exists(path);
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
        document.current = flags.contains("map") ? find_map(document, flag_value(flags, "map")) : 0;
    } catch (const Error& error) {
        throw error.at({path});
    }
    if (path == standard_stream) {
        document.path.clear();
    }
    return document;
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

std::vector<std::string> write_outputs(const fs::path& path, const Flags& flags,
                                       const Progress& progress,
                                       const std::function<void(const Target&)>& write) {
    std::list<AtomicFile> files;
    std::vector<std::string> notes;
    const auto open = [&](const fs::path& name) -> Sink {
        if (!flags.contains("force") && is_someones_source(name)) {
            throw Error(Place{name},
                        "this is source code that glyphmap did not generate; choose another name, "
                        "or add --force");
        }
        if (!flags.contains("force") && !flags.contains("read-only-too") && is_read_only(name)) {
            throw Error(Place{name},
                        "the file is read-only; make it writable, or choose another name");
        }
        return [&file = files.emplace_back(name)](std::string_view bytes) { file.write(bytes); };
    };
    try {
        // A bar would be drawn into the middle of output that goes to the same terminal.
        write({path, flags, open, [&](std::string note) { notes.push_back(std::move(note)); },
               path == standard_stream ? Progress() : progress});
    } catch (const Error& error) {
        throw path == standard_stream ? error : error.at({path});
    }
    std::ranges::for_each(files, &AtomicFile::sync);
    std::ranges::for_each(files, &AtomicFile::commit);
    return notes;
}

bool is_someones_source(const fs::path& path) {
    const bool is_code = std::ranges::any_of(formats(), [&](const Format& format) {
        return format.source_code && format.extension == extension_of(path);
    });
    std::error_code ignored;
    return is_code && fs::is_regular_file(path, ignored) && fs::file_size(path, ignored) > 0 &&
           !is_generated(read_file(path));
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

std::vector<std::string> export_to(const Level& level, const fs::path& path, const Flags& flags,
                                   const Progress& progress) {
    for (const Tileset& tileset : level.tilesets) {
        if (same_file(tileset.sheet.path, path) ||
            (flags.contains("atlas") &&
             same_file(tileset.sheet.path, flag_value(flags, "atlas")))) {
            throw Error(Place{tileset.sheet.path},
                        "this is the level's own tileset; choose another name for the output");
        }
    }

    return write_outputs(path, flags, progress, [&](const Target& target) {
        export_level(level, format_to_write(path, flags), target);
    });
}

Legend load_legend_file(const fs::path& path) {
    return with_text_of(path, false, read_legend_file);
}

void save_legend_file(const fs::path& path, const Map& map) {
    const std::string text = with_text_of(path, true, [&](const Source& source) {
        return merged_legend_file(source, map.level.legend.entries());
    });
    write_outputs(path, {}, {}, [&](const Target& target) { target.open(path)(text); });
}

}  // namespace glyphmap
