#include "glyphmap/base/unicode.hpp"

#include "glyphmap/base/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <vector>

namespace glyphmap {

namespace {

utf8proc_category_t category_of(char32_t glyph) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(glyph));
}

}  // namespace

DecodedGlyph decode_glyph(std::string_view text) {
    if (!text.empty() && static_cast<unsigned char>(text[0]) < 0x80) {
        return {static_cast<char32_t>(text[0]), 1};
    }
    utf8proc_int32_t glyph = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &glyph);
    if (length <= 0) {
        return {};
    }
    return {static_cast<char32_t>(glyph), static_cast<std::size_t>(length)};
}

bool is_printable_ascii(std::string_view text) {
    // No early exit, so that the compiler checks many bytes at a time.
    unsigned char highest = 0;
    for (const char byte : text) {
        highest = std::max(highest, static_cast<unsigned char>(byte - ' '));
    }
    return highest <= '~' - ' ';
}

std::size_t find_invalid_utf8(std::string_view text) {
    constexpr std::size_t block_size = 256;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view block = text.substr(at, block_size);
        const std::size_t end = at + block.size();
        unsigned char bits = 0;
        for (const char byte : block) {
            bits |= static_cast<unsigned char>(byte);
        }
        for (at = bits < 0x80 ? end : at; at < end;) {
            const std::size_t length = decode_glyph(text.substr(at)).length;
            if (length == 0) {
                return at;
            }
            at += length;
        }
    }
    return std::string_view::npos;
}

std::u32string to_glyphs(std::string_view text) {
    std::u32string glyphs;
    while (!text.empty()) {
        const auto [glyph, length] = decode_glyph(text);
        glyphs += length == 0 ? U'\ufffd' : glyph;
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return glyphs;
}

std::size_t glyph_count(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

void append_utf8(std::string& text, char32_t glyph) {
    if (glyph < 0x80) {
        text += static_cast<char>(glyph);
        return;
    }
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(glyph), bytes.data());
    text.append(bytes.begin(), bytes.begin() + length);
}

std::string to_utf8(char32_t glyph) {
    return to_utf8({&glyph, 1});
}

std::string to_utf8(std::u32string_view glyphs) {
    std::string text;
    for (const char32_t glyph : glyphs) {
        append_utf8(text, glyph);
    }
    return text;
}

bool is_combining(char32_t glyph) {
    const auto category = category_of(glyph);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME ||
           category == UTF8PROC_CATEGORY_MC;
}

int glyph_width(char32_t glyph) {
    if (glyph < 0xa0) {
        return is_control(glyph) ? 0 : 1;
    }
    switch (category_of(glyph)) {
        case UTF8PROC_CATEGORY_CF:
        case UTF8PROC_CATEGORY_CN:
        case UTF8PROC_CATEGORY_CS:
        case UTF8PROC_CATEGORY_ZL:
        case UTF8PROC_CATEGORY_ZP:
        case UTF8PROC_CATEGORY_ZS: return 0;
        default:
            return is_combining(glyph) ? 0
                                       : utf8proc_charwidth(static_cast<utf8proc_int32_t>(glyph));
    }
}

std::optional<char32_t> composed(std::u32string_view letter) {
    std::vector<utf8proc_int32_t> points(letter.begin(), letter.end());
    const auto length =
        utf8proc_normalize_utf32(points.data(), std::ssize(points), UTF8PROC_COMPOSE);
    return length == 1 ? std::optional<char32_t>(points[0]) : std::nullopt;
}

std::string code_point_name(char32_t glyph) {
    return fmt::format("U+{:04X}", static_cast<std::uint32_t>(glyph));
}

std::string glyph_label(char32_t glyph) {
    return glyph == U' ' || glyph_width(glyph) == 0 ? code_point_name(glyph) : to_utf8(glyph);
}

std::optional<char32_t> parse_glyph(std::string_view label) {
    if (const DecodedGlyph first = decode_glyph(label);
        first.length > 0 && first.length == label.size()) {
        return first.glyph;
    }
    return label.starts_with("U+") || label.starts_with("u+")
               ? parse_number<std::uint32_t>(label.substr(2), 16)
               : std::nullopt;
}

std::string printable(std::string_view text) {
    std::string safe;
    for (const char32_t glyph : to_glyphs(text)) {
        if (glyph_width(glyph) > 0 || is_combining(glyph)) {
            append_utf8(safe, glyph);
        } else {
            safe += fmt::format("<{}>", code_point_name(glyph));
        }
    }
    return safe;
}

}  // namespace glyphmap
