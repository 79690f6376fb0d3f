// Documents to and from the disk: where the formats meet storage.
#pragma once

#include "glyphmap/formats/format.hpp"
#include "glyphmap/image/tiles.hpp"

#include <functional>

namespace glyphmap {

/// A job that only looks at cells is spared the legends, the entities and the game's other files,
/// which take much of the time. Only for a file that the user has named are those looked at afresh.
enum class Detail { cells, all, with_game };

/// Reads a file, with the legend files that apply to it. With `may_be_new`, a file that does not
/// exist yet is an empty level. `FILE:LINE[:COLUMN]` chooses the map and the cell there.
Document open_document(const std::filesystem::path& name, ReadOptions options, bool may_be_new,
                       const Progress& progress = {}, Detail detail = Detail::with_game);

/// The same for bytes that are at hand. It chooses no map.
Document document_from(const std::filesystem::path& path, const ReadOptions& options,
                       std::shared_ptr<const std::string> bytes, const Progress& progress,
                       Detail detail = Detail::all);

/// An empty level without a name.
Document new_document(const ReadOptions& options);

/// The level with what `--legend` and `--tileset` name.
Level with_legend_and_tileset(Level level, const ReadOptions& options, const Progress& progress);

/// Reads the files that the user names, for as long as `progress` allows.
FileLoader loader_with(const Progress& progress);

Legend load_legend_file(const std::filesystem::path& path, const FileLoader& load);
/// Merges entries into it, and returns all that it then holds.
Legend save_legend_file(const std::filesystem::path& path, const Legend& legend,
                        const Progress& progress);

bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace glyphmap
