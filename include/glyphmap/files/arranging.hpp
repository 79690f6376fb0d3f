// Adds, names, moves and deletes the maps inside a file.
#pragma once

#include "glyphmap/document/document.hpp"

namespace glyphmap {

/// Whether the document's file is one map and nothing else, so that it stands for that map.
bool is_one_map_file(const Document& document);

/// The same, or a file that could have more maps and would be empty without its one.
bool holds_only_its_map(const Document& document);

/// Throws an `Error` unless it could name a map in any file.
void check_map_name(std::string_view name);

struct Arranged {
    Document document;  ///< With one more step in the history of its text.
    std::string advice;
    std::string caution;
};

/// Each is about the current map. It reads the new text back, and throws an `Error` unless that
/// holds the other maps as they were.
Arranged with_new_map(const Document& document, const std::string& name, Size size);
Arranged with_copied_map(const Document& document, const std::string& name);
Arranged with_renamed_map(const Document& document, const std::string& name);
Arranged with_moved_map(const Document& document, bool is_up);
Arranged without_map(const Document& document);

}  // namespace glyphmap
