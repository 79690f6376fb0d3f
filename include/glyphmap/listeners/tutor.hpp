// The tutor, which shows a lesson below the real editor and watches what is done.
#pragma once

#include "glyphmap/game/event_listener.hpp"
#include "glyphmap/game/view.hpp"

namespace glyphmap {

/// The view on a terminal of this size, of which the tutor takes some rows.
View with_terminal_size(View view, Size terminal);

void draw_lesson(const Canvas& canvas, const Scene& scene);
/// Marks the cells that the lesson is about.
void draw_lesson_marks(const Canvas& screen, const Scene& scene);

}  // namespace glyphmap
