// How Cataclysm spells a row: a letter with its combining marks is one cell.
#pragma once

#include "glyphmap/formats/spelling.hpp"
#include "hosts/cdda/cdda_data.hpp"

namespace glyphmap {

/// A cell holds one code point, so such a letter is its composed form. The game compares bytes, so
/// if the file has that form too, or Unicode has none, it is a code point for private use.
SharedSpelling cdda_spelling(const Source& source, const CddaData* data);

/// The glyph that a key of a palette is about; none if it is no single letter, or one that is spelt
/// otherwise here.
std::optional<char32_t> glyph_of_key(const JsonObject::Member& member, const Spelling& spelling);

}  // namespace glyphmap
