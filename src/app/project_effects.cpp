#include "app/disk.hpp"
#include "app/file_effects.hpp"
#include "app/git.hpp"
#include "app/parallel.hpp"
#include "app/project_files.hpp"
#include "app/reopening.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"

namespace glyphmap {
namespace {

std::vector<ProjectMatch> matches_in_file(const MapSearch& search, SharedListing file,
                                          const Document& document, const Progress& progress) {
    std::vector<ProjectMatch> found;
    for (std::size_t map = 0; map < document.maps.size(); ++map) {
        for (const PatternMatch& match :
             search.matches_in(document.maps[map], most_listed_matches - found.size(), progress)) {
            found.push_back({file, map, match});
        }
    }
    if (!found.empty() && (file->document || file->maps.size() != document.maps.size())) {
        // Its previews are to show what was searched.
        ListedFile listing = listed_file(document);
        listing.document = file->document;
        file = std::make_shared<const ListedFile>(std::move(listing));
        std::ranges::for_each(found, [&](ProjectMatch& match) { match.file = file; });
    }
    return found;
}

}  // namespace

Invocation carry_out(const SearchFiles& effect, const GameData& data, const Progress& progress) {
    std::vector<ProjectMatch> all;
    const auto search = [&](std::size_t index, const Progress& own) -> Finish {
        const SharedListing& file = effect.files[index];
        const auto add = [&](const std::vector<ProjectMatch>& found) {
            const auto room = std::min(found.size(), most_listed_matches - all.size());
            all.insert(all.end(), found.begin(), found.begin() + static_cast<std::ptrdiff_t>(room));
        };
        if (file->document) {
            // The editor's own maps are for its thread alone.
            return [&, add] {
                add(matches_in_file(effect.search, file, data.document(*file->document), progress));
            };
        }
        try {
            const auto document =
                open_in_project({file->path, true}, data.workspace.project->options, own);
            return
                [add, found = matches_in_file(effect.search, file, *document, own)] { add(found); };
        } catch (const Error&) {
            return [] {};  // The Maps panel lists it with its error.
        }
    };
    in_parallel(effect.files.size(), search, progress);
    return answering(effect.reply, std::move(all));
}

Invocation carry_out(const ChangeFile& effect, const GameData& /*data*/, const Progress& progress) {
    namespace fs = std::filesystem;
    const FileChange& change = effect.change;
    FileChange back{change.to, change.from};
    if (!change.to.empty() && fs::exists(fs::symlink_status(change.to))) {
        throw Error(Place{change.to}, "the file exists; choose another name");
    }
    if (change.from.empty()) {
        write_file(change.to, *change.bytes);
        fs::permissions(change.to, change.permissions);
    } else if (change.to.empty()) {
        back.bytes = std::make_shared<const std::string>(read_file(change.from, progress));
        back.permissions = fs::status(change.from).permissions();
        if (::unlink(change.from.c_str()) != 0) {
            throw system_failure(change.from, "delete");
        }
    } else if (std::rename(change.from.c_str(), change.to.c_str()) != 0) {
        throw system_failure(change.from, "rename");
    }
    return answering(effect.reply, std::move(back));
}

Invocation carry_out(const RedoMerge& effect, const GameData& data, const Progress& progress) {
    const OpenMerge& merge = data.workspace.merge.value();
    MergedFile merged = merged_file(*merge.versions, merged_by_git, effect.choices);
    return answering(effect.reply,
                     {std::make_shared<const Document>(unsaved_version(
                          data.document(merge.document), std::move(merged.bytes), progress)),
                      std::move(merged.conflicts)});
}

}  // namespace glyphmap
