#include "app/disk.hpp"
#include "app/journal_reading.hpp"
#include "app/outputs.hpp"
#include "app/progress_bar.hpp"
#include "glyphmap/app/program.hpp"
#include "glyphmap/app/subcommands/subcommands.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/losses.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/merging/unsaved_work.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/storage/folders.hpp"
#include "glyphmap/storage/journal.hpp"

#include <iterator>

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

/// The file with the journal's changes. Throws an `Error` if they cannot be spliced in as saving
/// would have done.
Document recovered_document(const Recovery& recovery, const Progress& progress) {
    ReadOptions options = options_of(recovery);
    std::vector<std::string>& names = options.wanted_maps;
    std::ranges::transform(recovery.marks, std::back_inserter(names), &MapMarks::name);
    for (const auto& [index, map] : recovery.maps) {
        names.push_back(map.name);
    }
    if (is_stream(recovery.file)) {
        throw Error(Place{recovery.file}, "this is not an ordinary file");
    }
    Document document = open_document(recovery.file, options, !recovery.file_digest, progress);
    const UnsavedWork work = work_for(recovery, document);
    const RecoveredLevels recovered = recovered_levels(work, document);
    document = work.with_text ? *work.with_text : document;
    if (recovered.is_stale) {
        throw Error(Place{recovery.file},
                    "the file has changed since, and its changes and yours cannot both be kept");
    }
    for (const auto& [map, level] : recovered.levels) {
        document.maps[map].level = level;
    }
    return document;
}

/// The same, or none if the changed map can be written to `output` by itself instead.
std::optional<Document> document_to_splice(const Recovery& recovery, const fs::path& output,
                                           const Progress& progress) {
    try {
        return recovered_document(recovery, progress);
    } catch (const Error& error) {
        const auto& [place, cause] = error.diagnostic();
        if (!is_written_extension(extension_of(output))) {
            throw Error(place,
                        "{}; without -o, or with -o NAME.txt, the changed map is written by itself",
                        cause);
        }
        if (!recovery.marks.empty() ||
            (!recovery.reading.format.empty() && format_named(recovery.reading.format).is_host())) {
            complain_of(
                {place, fmt::format("{}; {} gets the changed map alone", cause, output.string())});
        }
        return std::nullopt;
    }
}

/// The changed map that `--map` names, or the only one.
const Map& recovered_map(const Recovery& recovery, const std::optional<std::string>& wanted) {
    std::vector<std::string> choices;
    for (const auto& [index, map] : recovery.maps) {
        const std::string number = std::to_string(index + 1);
        if (wanted ? *wanted == number || *wanted == map.name : recovery.maps.size() == 1) {
            return map;
        }
        choices.push_back(map.name.empty() ? number : fmt::format("{} ({})", number, map.name));
    }
    if (choices.empty()) {
        throw Error(Place{recovery.file},
                    "only the text around its maps was changed; recover it to a {} file",
                    extension_of(recovery.file));
    }
    throw Error("choose one of the changed maps with --map {}", listed(choices));
}

int list_recoverable() {
    std::string lines;
    for (const FoundJournal& found : find_journals(state_folder(), std::nullopt)) {
        try {
            if (const Recovery recovery = found.in_use ? Recovery() : load_recovery(found.path);
                recovery.has_work()) {
                lines += fmt::format(
                    "{}\t{}\t{}\n",
                    printable(recovery.file.empty() ? "(no name)" : recovery.file.native()),
                    counted(recovery.changes, "change"), printable(found.path.native()));
            }
        } catch (const Error& error) {
            complain(error.what());
        }
    }
    write_file(standard_stream, lines);
    if (lines.empty()) {
        complain("there is nothing to recover");
    }
    return 0;
}

/// The newest changes to a file, or those in a journal that is named itself.
Recovery recovery_for(const fs::path& file) {
    if (file.extension() == ".journal") {
        if (Recovery recovery = load_recovery(file); recovery.has_work()) {
            return recovery;
        }
    }
    bool is_open = false;
    for (const FoundJournal& found : find_journals(state_folder(), file)) {
        is_open = is_open || found.in_use;
        if (Recovery recovery = found.in_use ? Recovery() : load_recovery(found.path);
            recovery.has_work()) {
            return recovery;
        }
    }
    throw Error(Place{file}, "{}",
                is_open ? "its editor is still running; save there, or end it first"
                        : "there is nothing to recover; glyphmap recover lists what there is");
}

}  // namespace

int recover_subcommand(const Request& request) {
    if (request.operands.empty()) {
        return list_recoverable();
    }
    const Recovery recovery = recovery_for(request.operands[0]);
    const WriteOptions& options = request.options.write;
    const std::optional<std::string>& map = request.options.read.map;
    const fs::path output = request.output.value_or(std::string(standard_stream));
    const ProgressBar bar;
    if (recovery.maps.empty() && output == standard_stream) {
        write_file(output, spliced_bytes(recovered_document(recovery, bar.progress())));
        return 0;
    }
    const bool is_host =
        !recovery.reading.format.empty() && format_named(recovery.reading.format).is_host();
    const bool splices = (recovery.file_digest || is_host) && output != standard_stream &&
                         extension_of(output) == extension_of(recovery.file) &&
                         options.to == nullptr && !options.layer && !map;
    if (const auto recovered =
            splices ? document_to_splice(recovery, output, bar.progress()) : std::nullopt) {
        const Document& document = *recovered;
        const SavePlan plan = plan_save(document, output, {});
        if (const auto lost = losses(document, plan); !lost.empty()) {
            complain(
                fmt::format("warning: writing {} had to {}; recover to a .json file to keep it all",
                            plan.format->name, what_saving_does(lost)));
        }
        std::ranges::for_each(save_to(document, plan, output, options, bar.progress()).notes,
                              complain);
        return 0;
    }
    const bool changed = file_has_changed(recovery);
    if (recovery.file_digest && same_file(output, recovery.file) && (changed || map)) {
        throw Error(Place{output}, "{}; give -o another name, to keep both",
                    changed ? "the file has changed since the unsaved changes were made"
                            : "one map would take the place of the whole file");
    }
    std::ranges::for_each(
        export_to(recovered_map(recovery, map).level, output, options, bar.progress()), complain);
    if (const std::string& read_as = recovery.reading.format;
        recovery.file_digest && !read_as.empty() && format_named(read_as).holds_objects) {
        complain(
            fmt::format("{}: warning: only its tiles were recovered, without any objects, image "
                        "layers or properties",
                        recovery.file.string()));
    }
    if (recovery.text) {
        complain_of(
            {{recovery.file},
             fmt::format(
                 "maps were also added, named, moved or deleted; -o NAME{} recovers the whole file",
                 extension_of(recovery.file))});
    }
    if (changed) {
        complain(
            fmt::format("{}: warning: the file has changed since these changes were made, or "
                        "cannot be read; it is left as it is",
                        recovery.file.string()));
    }
    return 0;
}

}  // namespace glyphmap
