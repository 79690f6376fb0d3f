#include "app/outputs.hpp"

#include "app/disk.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/files/exporting.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/losses.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/formats/exports/source_code.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"

#include <algorithm>
#include <iterator>
#include <list>

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

HeldOutputs* held_outputs = nullptr;

void commit_all(std::list<AtomicFile>& files) {
    std::ranges::for_each(files, &AtomicFile::sync);
    std::ranges::for_each(files, &AtomicFile::commit);
}

}  // namespace

HeldOutputs::HeldOutputs() {
    held_outputs = this;
}

HeldOutputs::~HeldOutputs() {
    held_outputs = nullptr;
}

void HeldOutputs::commit() {
    std::list<AtomicFile> outputs;
    for (const auto& [path, bytes] : std::exchange(files, {})) {
        outputs.emplace_back(path).write(bytes);
        outputs.back().sync();  // That closes it, and there may be thousands.
    }
    commit_all(outputs);
}

std::string bytes_to_build_on(const fs::path& path) {
    if (held_outputs != nullptr && held_outputs->files.contains(path)) {
        return held_outputs->files.at(path);
    }
    return path_exists(path) && !is_stream(path) ? read_file(path) : "";
}

std::vector<std::string> write_outputs(const fs::path& path, const WriteOptions& options,
                                       const Overwrite& overwrite, const Progress& progress,
                                       const std::function<void(const Target&)>& write) {
    std::list<AtomicFile> files;
    std::vector<std::string> notes;
    const auto open = [&](const fs::path& name) -> Sink {
        require_replaceable(name, options, overwrite);
        if (held_outputs != nullptr && !is_stream(name)) {
            return
                [&bytes = held_outputs->files[name] = ""](std::string_view part) { bytes += part; };
        }
        return [&file = files.emplace_back(name, progress)](std::string_view bytes) {
            file.write(bytes);
        };
    };
    try {
        // A bar would be drawn into the middle of output that goes to the same terminal.
        write({path, options, open, [&](std::string note) { notes.push_back(std::move(note)); },
               own_descriptor(path) ? Progress() : progress, is_stream(path)});
    } catch (const Error& error) {
        throw path == standard_stream ? error : error.at({path});
    }
    commit_all(files);
    return notes;
}

SaveResult save_to(const Document& document, const SavePlan& plan, const fs::path& path,
                   const WriteOptions& options, const Progress& progress, Overwrite overwrite) {
    overwrite.spliced_from = plan.patch ? document.path : "";
    overwrite.tilesets = document.map().level.tilesets;
    SaveResult result;
    result.notes = write_outputs(path, options, overwrite, progress, [&](const Target& target) {
        result.file = write_document(document, plan, target);
    });
    return result;
}

std::vector<std::string> export_to(const Level& level, const fs::path& path,
                                   const WriteOptions& options, const Progress& progress,
                                   Overwrite overwrite) {
    overwrite.tilesets = level.tilesets;
    return write_outputs(path, options, overwrite, progress, [&](const Target& target) {
        export_level(level, format_to_write(path, options), target);
    });
}

std::vector<std::string> export_document(const Document& document, const fs::path& path,
                                         const WriteOptions& options, const Progress& progress) {
    const Format& format = *document.format;
    const std::string extension = extension_of(path);
    const bool asks_for_format =
        options.to != nullptr
            ? options.to == &format
            : !is_written_extension(extension) && extension == extension_of(document.path);
    if (format.is_host() && asks_for_format) {
        const SavePlan plan{&format, true};
        std::vector<std::string> notes = save_to(document, plan, path, options, progress).notes;
        if (const auto lost = losses(document, plan); !lost.empty()) {
            notes.push_back(
                fmt::format("warning: writing {} had to {}", format.name, what_saving_does(lost)));
        }
        return notes;
    }
    require_one_map(document);
    if ((format.is_host() || document.maps.size() > 1) && same_file(path, document.path)) {
        throw Error(Place{path},
                    "one map would take the place of the whole file; choose another name");
    }
    std::vector<std::string> notes = export_to(document.map().level, path, options, progress);
    std::ranges::move(export_warnings(document), std::back_inserter(notes));
    return notes;
}

}  // namespace glyphmap
