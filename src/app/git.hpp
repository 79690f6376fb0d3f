// What glyphmap asks of git: which files it ignores, and a merge of lines.
#pragma once

#include "glyphmap/merging/file_merge.hpp"

#include <set>

namespace glyphmap {

/// The files and folders below one, relative to it. None if git is missing or has no say there.
std::set<std::string> ignored_by_git(const std::filesystem::path& folder);

/// A `TextMerger`. Throws an `Error` if git cannot be run.
std::vector<TextHunk> merged_by_git(const Versions<std::string>& texts);

/// Merges a change from the bytes `before` to `after` with a document's file as it has been read.
/// The change is ours.
MergedFile merged_with_text(const Document& file, const std::string& before,
                            const std::string& after);

}  // namespace glyphmap
