// Reads a journal that was left behind, and finds its maps in the file as it now is.
#pragma once

#include "glyphmap/merging/unsaved_work.hpp"
#include "glyphmap/storage/journal.hpp"

namespace glyphmap {

/// A journal's changes, with their pictures loaded.
Recovery load_recovery(const std::filesystem::path& journal);

/// How the journal's editor had read the file. They choose no map.
ReadOptions options_of(const Recovery& recovery);

/// Finds a journal's maps in a document. Throws an `Error` if it was made of another reading of
/// the file.
UnsavedWork work_for(const Recovery& recovery, const Document& document);

/// Whether the file is no longer what the journal's changes were made to, or cannot be read.
bool file_has_changed(const Recovery& recovery);

}  // namespace glyphmap
