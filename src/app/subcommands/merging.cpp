#include "app/disk.hpp"
#include "app/git.hpp"
#include "app/reopening.hpp"
#include "app/subcommands/starting.hpp"
#include "glyphmap/app/program.hpp"
#include "glyphmap/app/subcommands/subcommands.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/locator.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/hosts/hosts.hpp"
#include "glyphmap/listeners/project/opening.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"

namespace glyphmap {
namespace {

/// No other file is loaded: in the middle of a merge, those beside it are of neither version.
Document version_from(const std::string& bytes, const std::filesystem::path& name,
                      ReadOptions options, std::string_view side) {
    Document like{.format = options.from,
                  .original = {.path = name, .options = std::move(options)}};
    if (bytes.empty()) {
        return like;
    }
    try {
        return read_likewise(like, bytes);
    } catch (const NotAMap&) {
        throw;
    } catch (const NoMapFound&) {
        throw;
    } catch (const Error& error) {
        throw Error(error.diagnostic().place, "in {}: {}", side, error.diagnostic().text);
    }
}

/// All three in one format. A file that has come to hold several maps is read as such throughout.
Versions<Document> versions_from(const Versions<std::string>& bytes,
                                 const std::filesystem::path& name, ReadOptions options) {
    const auto read_all = [&]() -> Versions<Document> {
        return {version_from(bytes.base, name, options, "the base"),
                version_from(bytes.ours, name, options, "our version"),
                version_from(bytes.theirs, name, options, "their version")};
    };
    Versions<Document> versions = read_all();
    std::set<const Format*> formats{versions.base.format, versions.ours.format,
                                    versions.theirs.format};
    formats.erase(nullptr);
    const auto host = std::ranges::find_if(formats, &Format::is_host);
    options.from = host != formats.end() ? *host : versions.ours.format;
    for (const Document* version : {&versions.base, &versions.ours, &versions.theirs}) {
        std::ranges::move(version->lasting_names(), std::back_inserter(options.wanted_maps));
    }
    const bool is_guess = host != formats.end() && (*host)->is_mostly_other;
    return formats.size() > 1 || is_guess ? read_all() : std::move(versions);
}

std::string conflict_lines(std::span<const Conflict> conflicts, const Document& result) {
    const Locator locator(result);
    std::string lines;
    for (const Conflict& conflict : conflicts) {
        Place place{result.original.path, conflict.line};
        std::string where;
        if (const auto map = conflict.map; map && *map < result.maps.size()) {
            const bool has_cell = !conflict.cells.empty();
            place = has_cell ? locator.place_of(*map, conflict.cells.top_left())
                             : locator.header_of(*map);
            where = numbered_label(result.maps[*map].name, *map) +
                    (has_cell ? " at " + to_string(conflict.cells.top_left()) : "") + ": ";
        }
        lines += to_string(Diagnostic{place, fmt::format("conflict: {}{}", where, conflict.text)}) +
                 '\n';
    }
    return lines;
}

/// For a file that holds no map, such as a game's other data under the same extension.
int merge_as_text(const Versions<std::string>& texts, const std::filesystem::path& name,
                  const std::filesystem::path& output) {
    std::string text;
    bool has_conflict = false;
    const std::string_view end = line_end_of(texts.ours);
    for (const TextHunk& hunk : merged_by_git(texts)) {
        const auto marker = [](char sign) { return std::string(conflict_marker_length, sign); };
        has_conflict = has_conflict || hunk.theirs;
        text += hunk.theirs
                    ? fmt::format("{} ours{}{}{}{}{}{} theirs{}", marker('<'), end, hunk.text,
                                  marker('='), end, *hunk.theirs, marker('>'), end)
                    : hunk.text;
    }
    write_file(output, text);
    complain_of({{name},
                 fmt::format("a version of it holds no map, so it was merged by lines{}",
                             has_conflict ? ", and has conflict markers" : "")});
    return has_conflict ? exit_found : 0;
}

int decide_in_editor(const Request& request, Versions<Document> versions, MergedFile merged,
                     const std::filesystem::path& output) {
    // Paths in it start from where it is, and its kind goes by its real name.
    const Document& like = versions.ours.format != nullptr ? versions.ours : versions.theirs;
    Document model{.path = output,
                   .format = like.format,
                   .options = request.options.read,
                   .original = {.path = output.parent_path() / like.original.path.filename()}};
    model.on_disk =
        path_exists(output) ? std::make_shared<const std::string>(read_file(output)) : nullptr;
    Document document = unsaved_version(model, std::move(merged.bytes), {});
    document.is_map_chosen = true;
    const OpenMerge merge{std::make_shared<const Versions<Document>>(std::move(versions)),
                          document.identity, std::move(merged.conflicts)};
    const auto open = [&](Manager& manager) {
        open_as_requested(manager, std::move(document), request);
        manager.run(sending(opening_merge(merge)));
    };
    const auto verdict = [](const GameData& data) {
        const OpenMerge& ended = *data.workspace.merge;
        const bool is_done = data.is_open(ended.document) &&
                             !data.document(ended.document).modified() && ended.undecided() == 0;
        return is_done ? 0 : exit_found;
    };
    const int status = edit_in_terminal(request, make_game(), open, verdict);
    if (status == exit_found) {
        complain(to_string(Diagnostic{
            {output}, "the merge is not finished: it was not saved with every conflict decided"}));
    }
    return status;
}

}  // namespace

int merge_subcommand(const Request& request) {
    const std::vector<std::filesystem::path> paths = request.paths();
    const std::filesystem::path output = request.output.value_or(paths[1]);
    const std::filesystem::path name =
        request.name.value_or(output.has_extension() ? output : paths[1]);
    const Versions<std::string> bytes{read_file(paths[0]), read_file(paths[1]),
                                      read_file(paths[2])};
    Versions<Document> versions;
    try {
        versions = versions_from(bytes, name, request.options.read);
    } catch (const Error& error) {
        if (request.edit || (dynamic_cast<const NoMapFound*>(&error) == nullptr &&
                             dynamic_cast<const NotAMap*>(&error) == nullptr)) {
            throw;
        }
        return merge_as_text(bytes, name, output);
    }
    if (const Format* format = versions.ours.format;
        format != nullptr && format->patch == nullptr) {
        throw Error(Place{name}, "{} files cannot be saved with changes, so they cannot be merged",
                    format->name);
    }
    MergedFile merged;
    try {
        merged = merged_file(versions, merged_by_git);
    } catch (const Error& error) {
        throw Error(Place{name}, "the two sides cannot be merged, so nothing was written: {}",
                    error.diagnostic().text);
    }
    if (request.edit) {
        return decide_in_editor(request, std::move(versions), std::move(merged), output);
    }
    write_file(output, merged.bytes);
    for (const std::string& note : merged.notes) {
        complain_of({{name}, note});
    }
    if (merged.conflicts.empty()) {
        return 0;
    }
    const std::string lines = conflict_lines(
        merged.conflicts,
        merged.bytes.empty() ? versions.theirs : read_likewise(versions.ours, merged.bytes));
    if (output == standard_stream) {
        std::ranges::for_each(lines_of(lines), complain);
    } else {
        write_file(standard_stream, lines);
    }
    complain(to_string(
        Diagnostic{{name},
                   fmt::format("{}, where ours was kept; git mergetool can step through {}",
                               counted(std::ssize(merged.conflicts), "conflict"),
                               merged.conflicts.size() > 1 ? "them" : "it")}));
    return exit_found;
}

}  // namespace glyphmap
