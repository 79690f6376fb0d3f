// Documents to and from the disk: where the formats meet storage.
#pragma once

#include "glyphmap/formats/format.hpp"

#include <functional>

namespace glyphmap {

/// Reads a file, with the legend files that apply to it. With `may_be_new`, a file that does not
/// exist yet is an empty level.
Document open_document(const std::filesystem::path& path, const Flags& flags, bool may_be_new,
                       const Progress& progress = {});

/// An empty level without a name.
Document new_document(const Flags& flags);

/// Lets `write` fill a file and any that go with it. None is replaced unless all could be written.
/// Someone's source code needs the flag `force`, and a read-only file that or `read-only-too`.
/// Returns the writer's notes.
std::vector<std::string> write_outputs(const std::filesystem::path& path, const Flags& flags,
                                       const Progress& progress,
                                       const std::function<void(const Target&)>& write);

/// The level with what `--legend` and `--tileset` name.
Level with_flags_applied(Level level, const Flags& flags);

/// Writes a level anew, in the format that the path and the flags choose.
std::vector<std::string> export_to(const Level& level, const std::filesystem::path& path,
                                   const Flags& flags, const Progress& progress = {});

/// Whether writing there would replace source code that is not one of our exports.
bool is_someones_source(const std::filesystem::path& path);

Legend load_legend_file(const std::filesystem::path& path);
void save_legend_file(const std::filesystem::path& path, const Map& map);

/// Whether the file now holds something else than the document last read or wrote.
bool changed_on_disk(const Document& document);

bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace glyphmap
