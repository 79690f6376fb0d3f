// Offers the unsaved work that a journal holds.
#pragma once

#include "glyphmap/game/invocation.hpp"
#include "glyphmap/merging/unsaved_work.hpp"

namespace glyphmap {

Invocation offering_recovery(UnsavedWork work, std::filesystem::path journal);

}  // namespace glyphmap
