// The text around a map in its host file, shown beside the map.
#pragma once

#include "glyphmap/game/event_listener.hpp"

namespace glyphmap {

void draw_notes(const Canvas& canvas, const Scene& scene);

/// The lines about `glyph` stand out, and are scrolled to unless the user has `scrolled`.
void draw_note_lines(const Canvas& canvas, std::span<const HostNote> notes, const Theme& theme,
                     char32_t glyph, int scrolled);

}  // namespace glyphmap
