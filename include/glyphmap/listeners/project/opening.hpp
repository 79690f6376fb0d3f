// Starts the editor on a project, or on a merge.
#pragma once

#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// Begins to read it, and opens the Maps panel. With `waits`, that is once all has been read.
Message opening_project(Project project, bool waits);

/// Goes to the first conflict of a merge whose document is in view.
Message opening_merge(OpenMerge merge);

}  // namespace glyphmap
