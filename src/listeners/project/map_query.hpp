// Narrows a catalogue by what is typed into the Maps panel.
#pragma once

#include "glyphmap/files/listing.hpp"

#include <span>

namespace glyphmap {

/// A map, or a file that could not be read.
struct MapRow {
    std::uint32_t file = 0;
    std::uint32_t map = 0;
};

/// Every word has to be in a map's names, its file's path or the text around it, in any case, and
/// `with:X` asks for a glyph. First comes a map with just that name or number, and then those that
/// have it in their names.
std::vector<MapRow> rows_matching(std::span<const SharedListing> files, std::string_view query);

}  // namespace glyphmap
