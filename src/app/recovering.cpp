#include "glyphmap/app/disk.hpp"
#include "glyphmap/app/outputs.hpp"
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

/// The file with the journal's changes, if they can be spliced in as saving would have done.
std::optional<Document> recovered_document(const Recovery& recovery, const Progress& progress) {
    try {
        Document document = open_document(recovery.file, recovery.flags, false, progress);
        const RecoveryOffer offer = offer_from(recovery, document);
        for (const auto& [map, level] : offer.levels) {
            document.maps[map].level = level;
        }
        return offer.is_stale ? std::nullopt : std::optional(std::move(document));
    } catch (const Error&) {
        return std::nullopt;  // The journal needs no file.
    }
}

/// The changed map that `--map` names, or the only one.
const Map& recovered_map(const Recovery& recovery, const Flags& flags) {
    std::vector<std::string> choices;
    for (const auto& [index, map] : recovery.maps) {
        const std::string number = std::to_string(index + 1);
        if (flags.contains("map")
                ? flag_value(flags, "map") == number || flag_value(flags, "map") == map.name
                : recovery.maps.size() == 1) {
            return map;
        }
        choices.push_back(map.name.empty() ? number : fmt::format("{} ({})", number, map.name));
    }
    throw Error("choose one of the changed maps with --map {}", listed(choices));
}

int list_recoverable() {
    std::string lines;
    for (const FoundJournal& found : find_journals(state_folder(), std::nullopt)) {
        try {
            if (const Recovery recovery = found.in_use ? Recovery() : load_recovery(found.path);
                !recovery.maps.empty()) {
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
        if (Recovery recovery = load_recovery(file); !recovery.maps.empty()) {
            return recovery;
        }
    }
    bool is_open = false;
    for (const FoundJournal& found : find_journals(state_folder(), file)) {
        is_open = is_open || found.in_use;
        if (Recovery recovery = found.in_use ? Recovery() : load_recovery(found.path);
            !recovery.maps.empty()) {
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
    const ProgressBar bar;
    const bool splices = recovery.file_digest && output != standard_stream &&
                         extension_of(output) == extension_of(recovery.file) &&
                         !flags.contains("to") && !flags.contains("layer") &&
                         !flags.contains("map");
    if (const auto recovered =
            splices ? recovered_document(recovery, bar.progress()) : std::nullopt) {
        const Document& document = *recovered;
        const SavePlan plan = plan_save(document, output, {});
        if (const auto lost = losses(document, plan); !lost.empty()) {
            complain(
                fmt::format("warning: {} has no place for {}; recover to a .json file for that",
                            plan.format->name, listed(lost, "and")));
        }
        std::ranges::for_each(
            write_outputs(output, flags, {.source_code = same_file(output, recovery.file)},
                          bar.progress(),
                          [&](const Target& target) { write_document(document, plan, target); }),
            complain);
        return 0;
    }
    const bool changed = file_has_changed(recovery);
    if (recovery.file_digest && same_file(output, recovery.file) &&
        (changed || flags.contains("map"))) {
        throw Error(Place{output}, "{}; give -o another name, to keep both",
                    changed ? "the file has changed since the unsaved changes were made"
                            : "one map would take the place of the whole file");
    }
    std::ranges::for_each(
        export_to(recovered_map(recovery, flags).level, output, flags, bar.progress()), complain);
    if (changed) {
        complain(fmt::format(
            "{}: warning: the file has changed since these changes were made, and is left as it is",
            recovery.file.string()));
    }
    return 0;
}

}  // namespace glyphmap
