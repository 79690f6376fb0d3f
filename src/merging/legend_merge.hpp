// Merges a legend, entry by entry and field by field.
#pragma once

#include "glyphmap/level/legend.hpp"
#include "glyphmap/merging/conflict.hpp"

namespace glyphmap {

/// An entry that is as its glyph would get it by itself gives way to one that somebody has set.
Legend merged_legend(const Versions<Legend>& legends, Conflicts& conflicts);

}  // namespace glyphmap
