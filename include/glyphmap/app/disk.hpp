// Documents to and from the disk: where the formats meet storage.
#pragma once

#include "glyphmap/formats/format.hpp"

#include <functional>

namespace glyphmap {

/// Reads a file, with the legend files that apply to it. With `may_be_new`, a file that does not
/// exist yet is an empty level. `FILE:LINE[:COLUMN]` chooses the map and the cell there.
Document open_document(const std::filesystem::path& name, const Flags& flags, bool may_be_new,
                       const Progress& progress = {});

/// The document's file as it now is.
Document reopen_document(const Document& document, const Progress& progress);

/// An empty level without a name.
Document new_document(const Flags& flags);

/// The level with what `--legend` and `--tileset` name.
Level with_flags_applied(Level level, const Flags& flags);

Legend load_legend_file(const std::filesystem::path& path);
void save_legend_file(const std::filesystem::path& path, const Legend& legend);

/// Whether the file now holds something else than the document last read or wrote.
bool changed_on_disk(const Document& document);

bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace glyphmap
