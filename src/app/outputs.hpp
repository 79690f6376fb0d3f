// Writes files: all the outputs of one job, or none of them. Each function returns the writer's
// notes.
#pragma once

#include "app/overwrite.hpp"
#include "glyphmap/files/saving.hpp"
#include "glyphmap/formats/format.hpp"

#include <filesystem>
#include <functional>
#include <map>

namespace glyphmap {

/// While one lives, outputs are gathered in it, and none reaches the disk before `commit`.
class HeldOutputs {
public:
    HeldOutputs();
    HeldOutputs(const HeldOutputs&) = delete;
    HeldOutputs& operator=(const HeldOutputs&) = delete;
    ~HeldOutputs();

    void commit();

    std::map<std::filesystem::path, std::string> files;
};

/// What a file holds, or will once the held outputs are written. Empty if there is none.
std::string bytes_to_build_on(const std::filesystem::path& path);

/// Lets `write` fill a file and any that go with it.
std::vector<std::string> write_outputs(const std::filesystem::path& path,
                                       const WriteOptions& options, const Overwrite& overwrite,
                                       const Progress& progress,
                                       const std::function<void(const Target&)>& write);

/// Writes a level anew, in the format that the path and the flags choose.
std::vector<std::string> export_to(const Level& level, const std::filesystem::path& path,
                                   const WriteOptions& options, const Progress& progress = {},
                                   Overwrite overwrite = {});

/// Writes the document's chosen map so. To a name that only its host format has, such as `.des`, it
/// writes the whole file with its changes.
std::vector<std::string> export_document(const Document& document,
                                         const std::filesystem::path& path,
                                         const WriteOptions& options, const Progress& progress);

struct SaveResult {
    SavedFile file;
    std::vector<std::string> notes;
};

/// Writes a document as `plan` says.
SaveResult save_to(const Document& document, const SavePlan& plan,
                   const std::filesystem::path& path, const WriteOptions& options,
                   const Progress& progress, Overwrite overwrite = {});

}  // namespace glyphmap
