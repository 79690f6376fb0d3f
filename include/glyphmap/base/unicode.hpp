// Code points: UTF-8, widths, and which ones are safe to put on a terminal.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace glyphmap {

struct DecodedGlyph {
    char32_t glyph = 0;
    std::size_t length = 0;  ///< In bytes; 0 if the text does not begin with valid UTF-8.
};

DecodedGlyph decode_glyph(std::string_view text);

/// Whether every byte lies between space and `~`.
bool is_printable_ascii(std::string_view text);

/// The offset of the first byte that is not valid UTF-8, or `npos`.
std::size_t find_invalid_utf8(std::string_view text);

/// Invalid bytes become U+FFFD.
std::u32string to_glyphs(std::string_view text);
std::size_t glyph_count(std::string_view text);

void append_utf8(std::string& text, char32_t glyph);
std::string to_utf8(char32_t glyph);
std::string to_utf8(std::u32string_view glyphs);

/// C0, DEL and C1.
constexpr bool is_control(char32_t glyph) {
    return glyph < 0x20 || (glyph >= 0x7f && glyph < 0xa0);
}

/// Whether a cell can hold it: any Unicode scalar value but a control character.
constexpr bool is_glyph(char32_t glyph) {
    return !is_control(glyph) && glyph <= 0x10ffff && (glyph < 0xd800 || glyph > 0xdfff);
}

/// The columns that a glyph fills by itself: 1 or 2, or 0 if it is invisible (a no-break space,
/// a combining mark, a direction override, a control character).
int glyph_width(char32_t glyph);

/// Whether it is drawn on top of the character before it.
bool is_combining(char32_t glyph);

/// The one code point that stands for a letter with its combining marks; none if Unicode has none.
std::optional<char32_t> composed(std::u32string_view letter);

/// `U+2588`.
std::string code_point_name(char32_t glyph);

/// The glyph itself where it can be seen, and else its code point. Commands read both forms.
std::string glyph_label(char32_t glyph);

/// The code point that either form names, which may not be one that a cell can hold.
std::optional<char32_t> parse_glyph(std::string_view label);

/// The text with whatever could steer a terminal spelt out as `<U+001B>`.
std::string printable(std::string_view text);

}  // namespace glyphmap
