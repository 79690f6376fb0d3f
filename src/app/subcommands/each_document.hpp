// Goes through the files and folders that a subcommand is given.
#pragma once

#include "app/disk.hpp"
#include "app/parallel.hpp"

#include <span>

namespace glyphmap {

struct FileTally {
    int broken = 0;
    int without_maps = 0;  ///< Of those that were named.
};

/// `work` runs for each file that holds maps, on any thread. A broken file is reported and stops
/// nothing. Among several files, one that is a game's data without any map is no fault.
FileTally for_each_document(
    std::span<const std::filesystem::path> paths, const ReadOptions& options, Detail detail,
    const std::function<Finish(const Document& document, const Progress& progress)>& work);

}  // namespace glyphmap
