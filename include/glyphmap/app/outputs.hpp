// Writes files: all the outputs of one job, or none of them. Each function returns the writer's
// notes.
#pragma once

#include "glyphmap/formats/format.hpp"

#include <filesystem>
#include <functional>

namespace glyphmap {

/// What may be replaced although it is protected. The flag `force` allows both.
struct Overwrite {
    bool source_code = false;
    bool read_only = false;
};

/// Lets `write` fill a file and any that go with it.
std::vector<std::string> write_outputs(const std::filesystem::path& path, const Flags& flags,
                                       Overwrite overwrite, const Progress& progress,
                                       const std::function<void(const Target&)>& write);

/// Writes a level anew, in the format that the path and the flags choose.
std::vector<std::string> export_to(const Level& level, const std::filesystem::path& path,
                                   const Flags& flags, const Progress& progress = {},
                                   Overwrite overwrite = {});

/// Writes the document's chosen map so. To a name that only its host format has, such as `.des`, it
/// writes the whole file with its changes.
std::vector<std::string> export_document(const Document& document,
                                         const std::filesystem::path& path, const Flags& flags,
                                         const Progress& progress);

/// Whether writing there would replace source code that is not one of our exports.
bool is_someones_source(const std::filesystem::path& path);

}  // namespace glyphmap
