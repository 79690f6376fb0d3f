// Tells the files of a folder that hold maps from those that only could be read as one.
#pragma once

#include "glyphmap/formats/format.hpp"

namespace glyphmap {

/// By its first bytes, or all of them, whether a file is worth reading further.
bool may_be_map_file(const std::filesystem::path& path, std::string_view head);

/// By all its bytes, whether it is worth parsing.
bool is_worth_parsing(const Source& source);

/// Whether a file that could not be read was meant to hold a map, so that it is worth a word.
bool is_broken_map_file(const Source& source, const Error& failure);

/// Whether what was read is a map, and not prose or a list of words.
bool holds_likely_map(const Document& document);

}  // namespace glyphmap
