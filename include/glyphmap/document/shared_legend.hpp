// The one legend file of a document, whose entries all its maps share.
#pragma once

#include "glyphmap/document/document.hpp"

namespace glyphmap {

/// The map's legend under a legend file's. What the map's cells depend on stays the map's own: its
/// tiles, and unless the legend file was `chosen`, the colours of a REXPaint file.
Legend legend_over(const Legend& file, const Map& map, bool chosen);

/// The entries that the user has changed and that neither the file nor a legend file holds.
std::vector<LegendEntry> unsaved_entries(const Map& map);
bool has_unsaved_legend(const Document& document);

/// What to merge into a legend file: the current map's entries, and the unsaved ones of the others.
/// For the file `in_use`, those that it held when last seen are left out, as it may have newer
/// ones, and so is what a game says of its glyphs.
Legend entries_to_save(const Document& document, bool in_use);

/// Has every map take what is new in the legend file, which now holds `file`. An entry that a map
/// has changed in another way stays, and stays unsaved.
void adopt_legend_file(Document& document, const Legend& file);

}  // namespace glyphmap
