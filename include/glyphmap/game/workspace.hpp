// What the editor knows of the files around the one in view.
#pragma once

#include "glyphmap/game/effect.hpp"

namespace glyphmap {

/// A map of an open document.
struct Visit {
    Identity document;
    Identity map;
    friend bool operator==(Visit, Visit) = default;
};

/// A file that was made, renamed or deleted, as the change that leads back.
struct FileStep {
    std::string label;
    Identity moment;
    FileChange change;
    SharedDocument document;          ///< Of a file that comes back, as it was in the editor.
    std::filesystem::path neighbour;  ///< The file to show once this one has gone.
};

struct FileHistory {
    std::vector<FileStep> done;
    std::vector<FileStep> undone;
};

/// What `find-selection` last looked for, and found.
struct Search {
    Level pattern;
    bool is_of_tiles = false;
    bool turns = false;
    std::vector<ProjectMatch> matches;
    int current = 0;  ///< The one that was gone to last.
};

/// The merge that `glyphmap merge --edit` was started on.
struct OpenMerge {
    std::shared_ptr<const Versions<Document>> versions;
    Identity document;
    std::vector<Conflict> conflicts;
    Choices choices;
    std::set<Conflict::Key> decided;
    std::size_t current = 0;

    std::ptrdiff_t undecided() const {
        return std::ranges::count_if(
            conflicts, [&](const Conflict& each) { return !decided.contains(each.key); });
    }
};

struct Workspace {
    SharedProject project;  ///< None if the editor was opened on one file.
    std::optional<Visit> last_visit;
    FileHistory file_history;
    std::shared_ptr<const Search> search;
    std::optional<OpenMerge> merge;
};

}  // namespace glyphmap
