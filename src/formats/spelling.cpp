#include "glyphmap/formats/spelling.hpp"

#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/formats/splicer.hpp"

namespace glyphmap {

Letter Spelling::read_plain(std::string_view bytes) {
    const DecodedGlyph first = decode_glyph(bytes);
    return {first.glyph, bytes.substr(0, std::max<std::size_t>(first.length, 1))};
}

std::string Spelling::spell_plain(char32_t glyph) {
    return to_utf8(glyph);
}

std::vector<Letter> Spelling::letters(std::string_view row) const {
    if (read_all) {
        return read_all(row);
    }
    std::vector<Letter> all;
    all.reserve(row.size());
    while (!row.empty()) {
        row.remove_prefix(all.emplace_back(read(row)).bytes.size());
    }
    return all;
}

std::vector<std::string_view> Spelling::split(std::string_view row) const {
    if (items) {
        return items(row);
    }
    std::vector<std::string_view> cells;
    for (const Letter& letter : letters(row)) {
        cells.push_back(letter.bytes);
    }
    return cells;
}

std::string Spelling::respelt(std::string_view row, std::u32string_view old_glyphs,
                              std::u32string_view glyphs, int added_before,
                              const std::map<char32_t, std::string_view>& habits) const {
    const std::vector<std::string_view> old_cells = split(row);
    SpeltCells cells;
    for (const char32_t glyph : glyphs) {
        const auto old = std::ssize(cells) - added_before;
        if (old >= 0 && old < std::ssize(old_cells) && old_glyphs[old] == glyph) {
            cells.emplace_back(old_cells[old]);
        } else if (const auto habit = habits.find(glyph); habit != habits.end()) {
            cells.emplace_back(habit->second);
        } else {
            cells.push_back(spell(glyph));
        }
    }
    guard(cells);
    return lay_out ? lay_out(cells) : relisted(row, old_cells, cells, separator, added_before);
}

std::string Spelling::glyphs(std::string_view row) const {
    if (!read_all && is_printable_ascii(row) &&
        special.find_first_of(row) == std::string_view::npos) {
        return std::string(row);
    }
    std::string text;
    for (const Letter& letter : letters(row)) {
        append_utf8(text, is_glyph(letter.glyph) ? letter.glyph : control_picture(letter.glyph));
    }
    return text;
}

char32_t control_picture(char32_t control) {
    return control < U' ' ? U'\u2400' + control : U'\ufffd';
}

SharedSpelling plain_spelling() {
    static const auto spelling = std::make_shared<const Spelling>();
    return spelling;
}

Spelling ascii_spelling(std::string_view game) {
    return {.refusal = [game](char32_t glyph) {
        return glyph < 0x80 ? "" : fmt::format("{} maps hold only ASCII", game);
    }};
}

}  // namespace glyphmap
