#include "glyphmap/app/outputs.hpp"

#include "glyphmap/app/disk.hpp"
#include "glyphmap/formats/documents.hpp"
#include "glyphmap/formats/formats.hpp"
#include "glyphmap/formats/source_code.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/level/text.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"

#include <algorithm>
#include <list>

namespace glyphmap {

namespace fs = std::filesystem;

std::vector<std::string> write_outputs(const fs::path& path, const Flags& flags,
                                       Overwrite overwrite, const Progress& progress,
                                       const std::function<void(const Target&)>& write) {
    overwrite = flags.contains("force") ? Overwrite{true, true} : overwrite;
    std::list<AtomicFile> files;
    std::vector<std::string> notes;
    const auto open = [&](const fs::path& name) -> Sink {
        if (!overwrite.source_code && is_someones_source(name)) {
            throw Error(Place{name},
                        "this is source code that glyphmap did not generate; choose another name, "
                        "or add --force");
        }
        if (!overwrite.read_only && is_read_only(name)) {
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

std::vector<std::string> export_to(const Level& level, const fs::path& path, const Flags& flags,
                                   const Progress& progress, Overwrite overwrite) {
    std::error_code ignored;
    if (has_word(".txt .json", extension_of(path)) && !flags.contains("force") &&
        fs::is_regular_file(path, ignored) && fs::file_size(path, ignored) <= max_file_bytes) {
        if (const Format& old = format_to_read({.path = path, .text = read_file(path)});
            old.is_host()) {
            throw Error(Place{path},
                        "this is a game's own file, of {}; to change a map in it, open it and "
                        ":import the level, or to replace it all add --force",
                        old.summary);
        }
    }
    for (const Tileset& tileset : level.tilesets) {
        if (same_file(tileset.sheet.path, path) ||
            (flags.contains("atlas") &&
             same_file(tileset.sheet.path, flag_value(flags, "atlas")))) {
            throw Error(Place{tileset.sheet.path},
                        "this is the level's own tileset; choose another name for the output");
        }
    }
    return write_outputs(path, flags, overwrite, progress, [&](const Target& target) {
        export_level(level, format_to_write(path, flags), target);
    });
}

std::vector<std::string> export_document(const Document& document, const fs::path& path,
                                         const Flags& flags, const Progress& progress) {
    const Format& format = format_named(document.format);
    const std::string extension = extension_of(path);
    const bool is_written = extension.empty() || std::ranges::count(written_formats(), extension,
                                                                    &Format::extension) > 0;
    if (format.is_host() &&
        (flags.contains("to") ? flag_value(flags, "to") == format.name
                              : !is_written && extension == extension_of(document.path))) {
        return write_outputs(path, flags, {}, progress, [&](const Target& target) {
            write_document(document, {&format, true}, target);
        });
    }
    require_one_map(document);
    if ((format.is_host() || document.maps.size() > 1) && same_file(path, document.path)) {
        throw Error(Place{path},
                    "one map would take the place of the whole file; choose another name");
    }
    std::vector<std::string> notes = export_to(document.map().level, path, flags, progress);
    std::ranges::move(export_warnings(document), std::back_inserter(notes));
    return notes;
}

}  // namespace glyphmap
