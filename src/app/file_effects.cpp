#include "glyphmap/app/file_effects.hpp"

#include "glyphmap/app/disk.hpp"
#include "glyphmap/formats/documents.hpp"
#include "glyphmap/formats/sprite_sheet.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/storage/folders.hpp"

namespace glyphmap {

namespace {

/// In the editor, standard input and output are the user's keys and screen.
std::filesystem::path named_file(const std::filesystem::path& path) {
    if (path == standard_stream) {
        throw Error("- is not a file here; write ./- for a file of that name");
    }
    return with_home(path);
}

}  // namespace

Invocation carry_out(const OpenFile& effect, const GameData& /*data*/, const Progress& progress) {
    const bool may_be_new = effect.reply == "opened";
    return {.name = effect.reply,
            .flags = effect.flags,
            .payload = std::make_shared<const Document>(
                open_document(named_file(effect.path), effect.flags, may_be_new, progress))};
}

Invocation carry_out(const SaveFile& effect, const GameData& data, const Progress& progress) {
    const Document& document = data.document;
    const auto path = named_file(effect.path);
    Flags flags = effect.flags;
    if (effect.force) {
        flags["force"];
    } else if (path_exists(path) && !same_file(path, document.path) &&
               !std::filesystem::is_directory(path)) {
        throw Error(Place{path}, "the file exists; :write! replaces it");
    } else if (is_read_only(path)) {
        throw Error(
            Place{path},
            "the file is read-only; :write! replaces it all the same, :write NAME saves elsewhere");
    }
    const SavePlan plan = plan_save(document, path, effect.flags);
    auto notes = write_outputs(path, flags, progress, [&](const Target& target) {
        write_document(document, plan, target);
    });
    return {
        .name = "saved", .arguments = {path}, .flags = effect.flags, .payload = std::move(notes)};
}

Invocation carry_out(const ExportFile& effect, const GameData& data, const Progress& progress) {
    const auto path = named_file(effect.path);
    if (same_file(path, data.document.path)) {
        throw Error(Place{path}, "this is the open file; :write saves it");
    }
    Flags flags = effect.flags;
    if (effect.force) {
        flags["force"];
    }
    std::error_code ignored;
    if (!flags.contains("force") && std::filesystem::is_regular_file(path, ignored)) {
        return {"export-blocked",
                {path, is_someones_source(path) ? "is source code that glyphmap did not generate"
                                                : "exists"},
                flags};
    }
    return {.name = "exported",
            .arguments = {path},
            .payload = export_to(with_flags_applied(data.level(), flags), path, flags, progress)};
}

Invocation carry_out(const LoadTileset& effect, const GameData& /*data*/,
                     const Progress& /*progress*/) {
    return {.name = "tileset-loaded",
            .flags = effect.flags,
            .payload = load_tileset(named_file(effect.path), effect.flags, read_file)};
}

Invocation carry_out(const LoadLegend& effect, const GameData& /*data*/,
                     const Progress& /*progress*/) {
    return {.name = "legend-loaded",
            .arguments = {effect.path},
            .payload = load_legend_file(named_file(effect.path))};
}

Invocation carry_out(const SaveLegend& effect, const GameData& data, const Progress& /*progress*/) {
    const auto path = named_file(effect.path);
    if (same_file(path, data.document.path)) {
        throw Error(Place{path}, "this is the open level; :write saves it");
    }
    save_legend_file(path, data.map());
    return {"legend-saved", {path}};
}

Invocation carry_out(const ReadScript& effect, const GameData& /*data*/,
                     const Progress& /*progress*/) {
    return {"script-read", {effect.path, read_file(named_file(effect.path))}};
}

Invocation carry_out(const ListFolder& effect, const GameData& /*data*/,
                     const Progress& /*progress*/) {
    return {.name = "folder-listed", .payload = folder_entries(with_home(effect.path))};
}

}  // namespace glyphmap
