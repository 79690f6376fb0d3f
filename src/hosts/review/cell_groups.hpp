// Signs that several of a map's cells are one to its game.
#pragma once

#include "hosts/host_rows.hpp"

namespace glyphmap {

/// In a map any column may hold any glyph. Tells of one in which every second, third or fourth has
/// glyphs of its own, and what reads it so; else empty.
std::string doubt_about_groups(const GlyphRows& rows, std::size_t width, bool are_tokens);

}  // namespace glyphmap
