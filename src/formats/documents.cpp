#include "glyphmap/formats/documents.hpp"

#include "glyphmap/formats/encoding.hpp"
#include "glyphmap/formats/formats.hpp"
#include "glyphmap/formats/sprite_sheet.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/level/text.hpp"
#include "glyphmap/level/unicode.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {

namespace {

/// Two glyphs in use that a file of tile numbers could not tell apart, in words; or nothing.
std::string glyphs_sharing_a_tile(const Level& level, const Capacity& holds) {
    std::map<std::string, char32_t> owners;
    const bool uses_tiles = holds.tile_numbers && (!holds.tilesets || !level.tilesets.empty());
    for (const LegendEntry& entry : level.legend.entries()) {
        if (uses_tiles && entry.tile && level.count(entry.glyph) > 0) {
            const auto [owner, is_first] =
                owners.emplace(std::to_string(*entry.tile) + to_string(entry.flip), entry.glyph);
            if (!is_first) {
                return fmt::format("the difference between {} and {}, which share a tile",
                                   glyph_label(owner->second), glyph_label(entry.glyph));
            }
        }
    }
    return "";
}

}  // namespace

Document read_document(Source source, std::string bytes) {
    Document document{.path = source.path,
                      .flags = source.flags,
                      .bytes = std::make_shared<const std::string>(std::move(bytes)),
                      .path_of_bytes = source.path};
    document.on_disk = document.bytes;
    source.text = *document.bytes;
    try {
        std::string storage;
        // Only text in another encoding has to be decoded before its format can be told.
        const bool converted = source.flags.contains("encoding");
        source = converted ? decoded(source, storage) : source;
        const Format& format = format_to_read(source);
        if (format.read == nullptr) {
            throw Error("{} can be written but not read; to see it as text, add --from txt",
                        format.name);
        }
        source = converted || format.binary ? source : decoded(source, storage);
        document.format = format.name;
        if (format.name != "txt" && !format.is_host() &&
            trimmed(without_bom(source.text)).empty()) {
            document.bytes.reset();
            document.map().capacity = format.capacity;
            return document;
        }
        source.warn = [&](Diagnostic warning) { document.warnings.push_back(std::move(warning)); };
        Reading reading = format.read(source);
        for (const Map& map : reading.maps) {
            check_extent(map.level.extent());
        }
        document.maps = std::move(reading.maps);
        document.left_out = std::move(reading.left_out);
        document.format = reading.format.empty() ? format.name : reading.format;
        return document;
    } catch (const Error& error) {
        throw error.at({source.path});
    }
}

void settle(Map& map) {
    complete_legend(map.level);
    for (std::size_t position = 0; position < map.level.layers.size(); ++position) {
        map.level.layers[position].source = position;
    }
    map.opened = map.saved = map.level;
    map.stored_legend = map.level.legend;
}

SavePlan plan_save(const Document& document, const std::filesystem::path& path,
                   const Flags& flags) {
    const bool keeps_format =
        flags.contains("to")
            ? flag_value(flags, "to") == document.format
            : !document.path.empty() && extension_of(path) == extension_of(document.path);
    const Format& format =
        keeps_format ? format_named(document.format) : format_to_write(path, flags);

    // Asking for `json` by name turns another program's JSON into ours.
    const bool reshaped = flags.contains("to") && format.name == "json" &&
                          document.maps.size() == 1 && document.map().capacity != format.capacity;
    return {&format, document.bytes && document.format == format.name && format.patch != nullptr &&
                         !reshaped};
}

std::vector<std::string> losses(const Document& document, const SavePlan& plan) {
    const bool patching = plan.patch;
    std::vector<std::string> lost;
    const auto lose = [&](bool condition, std::string what) {
        if (condition && std::ranges::find(lost, what) == lost.end()) {
            lost.push_back(std::move(what));
        }
    };
    lose(!patching && document.maps.size() > 1, "the other maps");
    lose(!patching && document.map().host, "the text around the map");
    for (const std::string& what : document.left_out) {
        lose(!patching, what);
    }
    if (!plan.format->capacity.level) {
        return {
            fmt::format("the level itself, of which {} is only a rendering", plan.format->name)};
    }
    for (const Map& map : patching ? std::span(document.maps) : std::span(&document.map(), 1)) {
        const Capacity& holds = patching ? map.capacity : plan.format->capacity;
        const Level& level = map.level;
        lose(!holds.layers && level.layers.size() > 1, "a second layer");
        lose(!holds.hidden_layers &&
                 !std::ranges::all_of(level.layers,
                                      [](const Layer& layer) { return layer.info.visible; }),
             "a hidden layer");
        const std::string shared = glyphs_sharing_a_tile(level, holds);
        lose(!shared.empty(), shared);
        const bool has_new_tile =
            std::ranges::any_of(level.legend.entries(), [&](const LegendEntry& entry) {
                return entry.tile && !map.opened.legend.entry_for(entry.glyph).tile;
            });
        lose(holds.tile_numbers && holds.legend && level.tilesets.empty() && has_new_tile,
             "tile numbers without a tileset");
        lose(patching && !document.left_out.empty() && map.opened.frame &&
                 level.extent().top_left() != map.opened.extent().top_left(),
             "the tiles' place under its objects, since it has grown left or up");
        lose(!holds.cell_colors &&
                 std::ranges::any_of(level.layers,
                                     [](const Layer& layer) { return layer.grid.has_colors(); }),
             "colours on cells");
        lose(!holds.frame && level.frame &&
                 level.extent().bottom_right() != level.bounds().bottom_right(),
             "the frame's blank margin");
        lose(!holds.tilesets && level.tilesets != map.opened.tilesets, "a tileset");
    }
    return lost;
}

void write_document(const Document& document, const SavePlan& plan, const Target& target) {
    const Format& format = *plan.format;
    if (!plan.patch) {
        Target anew = target;
        anew.flags = document.flags_for_output(target.flags);
        format.write(document.map().level, anew);
        return;
    }
    std::string storage;
    Source source{.path = document.path_of_bytes,
                  .text = *document.bytes,
                  .flags = document.flags,
                  .progress = target.progress};
    source = format.binary ? source : decoded(source, storage);
    std::string text = format.patch(source, document.maps, target);
    if (format.is_host() && !document.flags.contains("from") &&
        &format_to_read({.path = target.path, .text = text, .flags = document.flags}) != &format) {
        target.note(fmt::format(
            "the file no longer looks like {0} by itself; open it with --from {0}", format.name));
    }
    // Converting to UTF-8 and back need not give the same bytes.
    if (text == source.text) {
        target.open(target.path)(*document.bytes);
    } else {
        target.open(target.path)(format.binary ? std::move(text)
                                               : encoded(std::move(text), document.flags));
        if (!format.binary && document.flags.contains("encoding") &&
            encoded(std::string(source.text), document.flags) != *document.bytes) {
            target.note(
                "--encoding does not give the file's own bytes back; one such as UTF-16BE names "
                "the byte order too");
        }
    }
}

Level as_exported(const Level& level, const Flags& flags) {
    Level chosen = flags.contains("layer")
                       ? with_only_layer(level, level.layer_named(flag_value(flags, "layer")))
                       : level;
    if (const auto size = tile_size_flag(flags); size && *size != cell_pixels(chosen)) {
        chosen.tile_size = size;
    }
    return chosen;
}

std::string exported_text(const Level& level, const Format& format, const Flags& flags,
                          std::size_t most, const Progress& progress) {
    std::string text;
    const std::filesystem::path path = fmt::format("level{}", format.extension);
    const auto open = [&](const std::filesystem::path& name) -> Sink {
        return [&text, most, wanted = name == path](std::string_view bytes) {
            text += bytes.substr(0, wanted ? most - text.size() : 0);
        };
    };
    export_level(level, format, {.path = path, .flags = flags, .open = open, .progress = progress});
    return text;
}

std::vector<std::string> export_warnings(const Document& document) {
    if (document.left_out.empty()) {
        return {};
    }
    return {to_string(Diagnostic{{document.path_of_bytes},
                                 fmt::format("warning: left out {}, which a level has no place for",
                                             listed(document.left_out, "and"))})};
}

void export_level(const Level& level, const Format& format, const Target& target) {
    if (format.is_host()) {
        throw Error("{} is not a format that a level can be written in; choose {}", format.name,
                    listed(format_names(written_formats())));
    }
    const Level chosen = as_exported(level, target.flags);
    if (const std::string shared = glyphs_sharing_a_tile(chosen, format.capacity);
        !shared.empty()) {
        target.note("warning: left out " + shared);
    }
    format.write(chosen, target);
}

}  // namespace glyphmap
