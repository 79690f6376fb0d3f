#include "app/file_effects.hpp"

#include "app/disk.hpp"
#include "app/links.hpp"
#include "app/outputs.hpp"
#include "app/reopening.hpp"
#include "glyphmap/document/shared_legend.hpp"
#include "glyphmap/files/exporting.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/files/text_steps.hpp"
#include "glyphmap/formats/exports/source_code.hpp"
#include "glyphmap/formats/json/json_legend.hpp"
#include "glyphmap/formats/sprite_sheet.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/listeners/commands/stamps.hpp"
#include "glyphmap/merging/newer_version.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/storage/folders.hpp"

#include <iterator>

namespace glyphmap {

namespace {

/// In the editor, standard input and output are the user's keys and screen.
std::filesystem::path named_file(const std::filesystem::path& path) {
    if (path == standard_stream) {
        throw Error("- is not a file here; write ./- for a file of that name");
    }
    return with_home(path);
}

/// The file as it now is; none if it cannot be read.
SharedDocument readable_version(const Document& document, const Progress& progress) {
    try {
        return std::make_shared<const Document>(reopen_with_unsaved_text(document, progress));
    } catch (const Error&) {
        return nullptr;  // Such as a file that is halfway through a merge in git.
    }
}

void check_unforced_save(const std::filesystem::path& path, bool in_place, bool is_outdated) {
    if (!in_place && path_exists(path) && !std::filesystem::is_directory(path)) {
        throw Error(Place{path}, "the file exists; :write! replaces it");
    }
    if (is_outdated) {
        throw Error(Place{path},
                    "the file has changed on disk; :write! replaces it, :write NAME keeps both, "
                    ":reload takes its version");
    }
    if (is_read_only(path)) {
        throw Error(
            Place{path},
            "the file is read-only; :write! replaces it all the same, :write NAME saves elsewhere");
    }
}

}  // namespace

Invocation carry_out(const OpenFile& effect, const GameData& data, const Progress& progress) {
    for (const OpenDocument& open : data.documents) {
        if (effect.on_open && same_file(open.document.path, named_file(effect.path))) {
            return answering(effect.on_open, open.document.identity);
        }
    }
    return answering(effect.reply,
                     std::make_shared<const Document>(open_document(
                         named_file(effect.path), effect.options, effect.may_be_new, progress)));
}

Invocation carry_out(const ReopenFile& effect, const GameData& data, const Progress& progress) {
    return answering(effect.reply,
                     std::make_shared<const Document>(
                         (effect.keeps_text ? reopen_with_unsaved_text : reopen_document)(
                             data.document(effect.document), progress)));
}

Invocation carry_out(const ReadGame& effect, const GameData& data, const Progress& progress) {
    const Document& document = data.document();
    ReadOptions options = document.original.options;
    options.from = document.format;
    options.game = effect.folder ? std::optional(with_home(*effect.folder)) : std::nullopt;
    Document fresh = document_from(document.original.path, options, document.original.bytes,
                                   progress, Detail::with_game);
    return answering(effect.reply, std::make_shared<const Document>(
                                       with_meanings_of(document, std::move(fresh))));
}

Invocation carry_out(const SaveFile& effect, const GameData& data, const Progress& progress) {
    const Document& document = data.document(effect.document);
    const auto path = named_file(effect.path);
    const bool in_place = same_file(path, document.path);
    const bool is_outdated = in_place && changed_on_disk(document);
    for (const OpenDocument& open : data.documents) {
        if (!in_place && same_file(path, open.document.path)) {
            throw Error(
                Place{path},
                "this file is open here too; go there to change it, or choose another name");
        }
    }
    if (auto version = is_outdated && effect.on_newer_version ? readable_version(document, progress)
                                                              : nullptr) {
        return answering(effect.on_newer_version, std::move(version));
    }
    if (effect.on_obstacle && !in_place && std::filesystem::is_regular_file(path)) {
        require_replaceable(path, effect.options, {});
        return answering(effect.on_obstacle, path);
    }
    if (!effect.force) {
        check_unforced_save(path, in_place, is_outdated);
    }
    const SavePlan plan = plan_save(document, path, effect.options);
    auto [file, notes] =
        save_to(document, plan, path, effect.options, progress, {.read_only = effect.force});
    return answering(effect.reply, {path, plan, std::move(file), std::move(notes)});
}

Invocation carry_out(const ExportFile& effect, const GameData& data, const Progress& progress) {
    const Document& document = data.document(effect.document);
    const auto path = named_file(effect.path);
    if (same_file(path, document.path)) {
        throw Error(Place{path}, "this is the open file; :write saves it");
    }
    const WriteOptions& options = effect.options.write;
    const auto atlas = [&] {
        const std::filesystem::path picture = atlas_path(path, options);
        return format_to_write(path, options).has_atlas && path_exists(picture) ? picture : "";
    };
    require_replaceable(path, options, {.read_only = true});
    if (!effect.force && !options.force && !is_stream(path)) {
        std::error_code ignored;
        if (const auto obstacle = std::filesystem::is_regular_file(path, ignored) ? path : atlas();
            !obstacle.empty()) {
            return answering(effect.on_obstacle, obstacle);
        }
    }
    auto notes =
        export_to(with_legend_and_tileset(document.map().level, effect.options.read, progress),
                  path, options, progress, {.read_only = effect.force});
    std::ranges::move(export_warnings(document), std::back_inserter(notes));
    return answering(effect.reply, {path, atlas(), std::move(notes)});
}

Invocation carry_out(const LoadTileset& effect, const GameData& /*data*/,
                     const Progress& progress) {
    return answering(effect.reply,
                     load_tileset(named_file(effect.path), effect.sheet, loader_with(progress)));
}

Invocation carry_out(const LoadStamps& effect, const GameData& /*data*/, const Progress& progress) {
    const std::filesystem::path folder = data_folder() / "stamps";
    const std::string& wanted = effect.wanted;
    std::vector<Stamp> stamps;
    for (const std::string& file :
         data_folder().empty() ? std::vector<std::string>() : folder_entries(folder)) {
        const std::string name = std::filesystem::path(file).stem();
        try {
            if (!file.ends_with('/') && !file.starts_with('.') && !is_stream(folder / file)) {
                stamps.push_back(
                    wanted.empty() || name == wanted
                        ? stamp_from(name,
                                     open_document(folder / file, {}, false, progress).map().level)
                        : Stamp{name});
            }
        } catch (const Error&) {
            // One broken file does not hide the library. Using it says what is wrong.
            if (name == wanted) {
                throw;
            }
            stamps.push_back({name});
        }
    }
    for (Stamp& stamp : built_in_stamps()) {
        if (std::ranges::find(stamps, stamp.name, &Stamp::name) == stamps.end()) {
            stamps.push_back(std::move(stamp));
        }
    }
    return answering(effect.reply, std::move(stamps));
}

Invocation carry_out(const SaveStamp& effect, const GameData& /*data*/, const Progress& progress) {
    if (data_folder().empty()) {
        throw Error("there is no folder for stamps; set HOME or XDG_DATA_HOME");
    }
    const std::filesystem::path path = data_folder() / "stamps" / (effect.stamp.name + ".json");
    if (!effect.force && path_exists(path)) {
        throw Error("you have a stamp named {}; :stamp-save! replaces it", effect.stamp.name);
    }
    make_folders(path.parent_path());
    export_to(effect.stamp.level, path, {}, progress);
    return answering(effect.reply, path);
}

Invocation carry_out(const SaveScript& effect, const GameData& /*data*/, const Progress& progress) {
    const auto path = named_file(effect.path);
    if (!effect.force && path_exists(path)) {
        throw Error(Place{path}, "the file exists; :macro-save! replaces it");
    }
    write_outputs(path, effect.options, {.read_only = effect.force}, progress,
                  [&](const Target& target) { target.open(path)(effect.text); });
    return answering(effect.reply, path);
}

Invocation carry_out(const LoadLegend& effect, const GameData& /*data*/, const Progress& progress) {
    return answering(effect.reply,
                     load_legend_file(named_file(effect.path), loader_with(progress)));
}

Invocation carry_out(const SaveLegend& effect, const GameData& data, const Progress& progress) {
    const auto path = named_file(effect.path);
    const Document& document = data.document(effect.document);
    if (same_file(path, document.path)) {
        throw Error(Place{path}, "this is the open level; :write saves it");
    }
    const bool in_use = path_exists(path) && same_file(path, document.legend_path);
    const bool will_be_used = document.legend_path.empty() && path.filename() == legend_file_name;
    Legend legend = entries_to_save(document, in_use || will_be_used);
    legend.rules = data.settings.walking;
    return answering(effect.reply, {in_use ? document.legend_path : path,
                                    save_legend_file(path, legend, progress)});
}

Invocation carry_out(const ReadText& effect, const GameData& /*data*/, const Progress& progress) {
    return answering(effect.reply, read_file(named_file(effect.path), progress));
}

Invocation carry_out(const ProbeLinks& effect, const GameData& data, const Progress& progress) {
    return answering(effect.reply, dead_links(data.document(), data.map(), progress));
}

Invocation carry_out(const ListFolder& effect, const GameData& /*data*/,
                     const Progress& /*progress*/) {
    return answering(effect.reply, folder_entries(with_home(effect.path)));
}

}  // namespace glyphmap
