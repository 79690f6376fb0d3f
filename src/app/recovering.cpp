#include "glyphmap/app/disk.hpp"
#include "glyphmap/app/program.hpp"
#include "glyphmap/app/progress_bar.hpp"
#include "glyphmap/app/safekeeping.hpp"
#include "glyphmap/app/subcommands.hpp"
#include "glyphmap/formats/documents.hpp"
#include "glyphmap/formats/formats.hpp"
#include "glyphmap/level/text.hpp"
#include "glyphmap/level/unicode.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/storage/folders.hpp"

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

int list_recoverable() {
    std::string lines;
    for (const FoundJournal& found : find_journals(state_folder(), std::nullopt)) {
        try {
            if (const Recovery recovery = found.in_use ? Recovery() : load_recovery(found.path);
                !recovery.levels.empty()) {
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
        if (Recovery recovery = load_recovery(file); !recovery.levels.empty()) {
            return recovery;
        }
    }
    bool is_open = false;
    for (const FoundJournal& found : find_journals(state_folder(), file)) {
        is_open = is_open || found.in_use;
        if (Recovery recovery = found.in_use ? Recovery() : load_recovery(found.path);
            !recovery.levels.empty()) {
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
    const Flags& flags = request.flags;
    const fs::path output =
        flags.contains("output") ? flag_value(flags, "output") : standard_stream;
    const bool changed = file_has_changed(recovery);
    if (changed && recovery.file_digest != std::nullopt && same_file(output, recovery.file)) {
        throw Error(Place{output},
                    "the file has changed since the unsaved changes were made; give -o another "
                    "name, to keep both");
    }
    const ProgressBar bar;
    // Into a file of the same kind, the changes are spliced as saving would have done.
    if (!changed && recovery.file_digest && output != standard_stream &&
        extension_of(output) == extension_of(recovery.file) && !flags.contains("to") &&
        !flags.contains("layer")) {
        Document document = open_document(recovery.file, recovery.flags, false, bar.progress());
        for (const auto& [map, level] : recovery.levels) {
            document.maps.at(map).level = level;
        }
        const SavePlan plan = plan_save(document, output, {});
        if (const auto lost = losses(document, plan); !lost.empty()) {
            complain(
                fmt::format("warning: {} has no place for {}; recover to a .json file for that",
                            plan.format->name, listed(lost, "and")));
        }
        std::ranges::for_each(
            write_outputs(output, flags, bar.progress(),
                          [&](const Target& target) { write_document(document, plan, target); }),
            complain);
        return 0;
    }
    auto chosen = recovery.levels.begin();
    if (flags.contains("map") || recovery.levels.size() > 1) {
        chosen = recovery.levels.find(
            parse_number<std::size_t>(flag_value(flags, "map")).value_or(0) - 1);
    }
    if (chosen == recovery.levels.end()) {
        std::vector<std::string> numbers;
        numbers.reserve(recovery.levels.size());
        for (const auto& [map, level] : recovery.levels) {
            numbers.push_back(std::to_string(map + 1));
        }
        throw Error("choose one of the changed maps with --map {}", listed(numbers));
    }
    std::ranges::for_each(export_to(chosen->second, output, flags, bar.progress()), complain);
    if (changed) {
        complain(fmt::format(
            "{}: warning: the file has changed since these changes were made, and is left as it is",
            recovery.file.string()));
    }
    return 0;
}

}  // namespace glyphmap
