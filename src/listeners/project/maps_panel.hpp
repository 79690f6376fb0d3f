// The Maps panel: searches, previews and manages the maps of a file or a project.
#pragma once

#include "glyphmap/game/event_listener.hpp"
#include "listeners/project/catalogue.hpp"

namespace glyphmap {

/// Draws a map with its name, its file and the text around it. Some of its cells may be `marked`.
void draw_entry_preview(const Canvas& canvas, const Scene& scene, const CatalogueEntry& entry,
                        bool shows_path, Rect marked = {});

}  // namespace glyphmap
