// Merges what two sides have made of one file: its maps, and the text around them.
#pragma once

#include "glyphmap/document/document.hpp"
#include "glyphmap/merging/conflict.hpp"

#include <functional>

namespace glyphmap {

/// A stretch of merged text. Where the sides conflict, it has both.
struct TextHunk {
    std::string text;  ///< Ours, in a conflict.
    std::optional<std::string> theirs;
};

/// Merges lines, as `git merge-file` does. That is a program, and this layer runs none.
using TextMerger = std::function<std::vector<TextHunk>(const Versions<std::string>& texts)>;

struct MergedFile {
    std::string bytes;
    std::vector<Conflict> conflicts;
    std::vector<std::string> notes;
};

/// The documents are as they were read, in one format. One without bytes is a file that did not
/// exist. The result is read back, and is sure to hold the merged maps.
MergedFile merged_file(const Versions<Document>& versions, const TextMerger& merge_text,
                       const Choices& choices = {});

}  // namespace glyphmap
