// Finds the files of a project, and opens those that hold maps.
#pragma once

#include "app/disk.hpp"

#include <span>

namespace glyphmap {

struct ProjectFile {
    std::filesystem::path path;
    bool is_named = false;  ///< By the user, and not only come across in a folder.
};

/// A folder stands for the files below it, less what is hidden and what git ignores. Links to
/// folders are not followed.
std::vector<ProjectFile> project_files(std::span<const std::filesystem::path> roots,
                                       const Progress& progress = {});

/// Whether these are more than one file.
bool is_project(std::span<const std::filesystem::path> roots);

/// For a job that is all or nothing: throws an `Error` if a root is missing, or a flag is about one
/// file.
void require_project(std::span<const std::filesystem::path> roots, const ReadOptions& options);

/// None if the file was only come across and holds no map, or not the one that `--map` names.
/// Throws an `Error` that names the file if it is broken.
std::optional<Document> open_in_project(const ProjectFile& file, ReadOptions options,
                                        const Progress& progress, Detail detail = Detail::all);

/// The current map alone if the user has chosen one, and else all.
std::vector<std::size_t> wanted_maps(const Document& document);

}  // namespace glyphmap
