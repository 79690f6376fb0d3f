#include "glyphmap/files/format_table.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/csv/csv.hpp"
#include "glyphmap/formats/csv/tile_csv.hpp"
#include "glyphmap/formats/exports/ansi.hpp"
#include "glyphmap/formats/exports/arrays.hpp"
#include "glyphmap/formats/exports/kaplay.hpp"
#include "glyphmap/formats/exports/picture.hpp"
#include "glyphmap/formats/godot/godot.hpp"
#include "glyphmap/formats/json/json.hpp"
#include "glyphmap/formats/rexpaint/xp.hpp"
#include "glyphmap/formats/text/txt.hpp"
#include "glyphmap/formats/tiled/tiled.hpp"
#include "glyphmap/hosts/hosts.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace glyphmap {

namespace {

const Format* format_with_extension(std::string_view extension) {
    const auto all = formats();
    const auto found = std::ranges::find(all, extension, &Format::extension);
    return extension.empty() || found == all.end() ? nullptr : &found->get();
}

}  // namespace

Formats formats() {
    static const auto all = std::to_array<std::reference_wrapper<const Format>>(
        {json_format(),         json_rows_format(), json_matrix_format(), txt_format(),
         csv_format(),          tile_csv_format(),  xp_format(),          tmx_format(),
         tmj_format(),          kaplay_format(),    godot_format(),       godot_scene_format(),
         png_format(),          ansi_format(),      c_array_format(),     python_array_format(),
         js_array_format(),     lua_array_format(), text_format(),        xml_format(),
         puzzlescript_format(), crawl_format(),     nethack_format(),     sokoban_format(),
         angband_format(),      cdda_format(),      movingai_format(),    source_format(),
         lines_format()});
    return all;
}

const Format& native_format() {
    return json_format();
}

const Format& plain_format() {
    return txt_format();
}

bool is_written_extension(std::string_view extension) {
    return extension.empty() ||
           std::ranges::count(written_formats(), extension, &Format::extension) > 0;
}

Formats written_formats() {
    return {formats().begin(), std::ranges::find_if(formats(), &Format::is_host)};
}

std::vector<std::string> format_names(Formats among) {
    std::vector<std::string> names;
    for (const Format& format : among) {
        names.emplace_back(format.name);
    }
    return names;
}

const Format& format_named(std::string_view name) {
    const auto all = formats();
    const auto found = std::ranges::find(all, lower_case(name), &Format::name);
    if (found == all.end()) {
        throw Error("there is no format named {}; choose {}", name, listed(format_names()));
    }
    return *found;
}

const Format& format_to_read(const Source& source) {
    const Format* from = source.options.from;
    if (source.options.lines) {
        if (from != nullptr && from != &lines_format() && from != &txt_format()) {
            throw Error("--lines takes lines as they stand, whatever the format; leave --from out");
        }
        return lines_format();
    }
    if (from != nullptr) {
        return *from;
    }
    const std::string extension = extension_of(source.path);
    const auto reader = std::ranges::find_if(formats(), [&](const Format& format) {
        return has_word(format.read_extensions, extension);
    });
    const Format* usual =
        reader != formats().end() ? &reader->get() : format_with_extension(extension);
    // Backwards, since the formats that are harder to mistake come later in the table.
    for (const Format& format : std::views::reverse(formats())) {
        const bool is_candidate =
            usual == nullptr ||
            (&format != usual &&
             (format.extension == extension || has_word(format.shared_extensions, extension)));
        if (is_candidate && (format.claims != nullptr ? format.claims(source)
                                                      : format.recognizes != nullptr &&
                                                            format.recognizes(source.text))) {
            return format;
        }
    }
    return usual != nullptr ? *usual : txt_format();
}

bool may_hold_maps(std::string_view extension) {
    return format_with_extension(extension) == nullptr ||
           std::ranges::any_of(formats(), [&](const Format& format) {
               return format.is_host() && (has_word(format.read_extensions, extension) ||
                                           has_word(format.shared_extensions, extension));
           });
}

const Format& format_to_write(const std::filesystem::path& path, const WriteOptions& options) {
    if (options.to != nullptr) {
        const Format& format = *options.to;
        if (format.is_host()) {
            throw Error(
                "a {} file can be edited but not made; open one, and :import the level into one of "
                "its maps",
                format.name);
        }
        return format;
    }
    const std::string extension = extension_of(path);
    if (const Format* format = format_with_extension(extension.empty() ? ".txt" : extension)) {
        return *format;
    }
    for (const Format& format : written_formats()) {
        if (has_word(format.default_for, extension)) {
            return format;
        }
    }
    throw Error(Place{path}, "no format has the extension {}; choose one with --to: {}", extension,
                listed(format_names(written_formats())));
}

}  // namespace glyphmap
