// How a file spells the cells of a row.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

struct Letter {
    char32_t glyph = 0;
    std::string_view bytes;
};

/// A row that is about to be written: the bytes of each cell.
using SpeltCells = std::vector<std::string>;

/// As it stands, each glyph is its own UTF-8.
struct Spelling {
    /// The first letter of some bytes.
    std::function<Letter(std::string_view bytes)> read = read_plain;
    /// A row of ASCII without any of these is its own glyphs, and need not be read by the letter.
    std::string_view special;
    /// Why a glyph cannot be spelt; empty if it can.
    std::function<std::string(char32_t glyph)> refusal = [](char32_t) { return ""; };
    std::function<std::string(char32_t glyph)> spell = spell_plain;
    /// Respells cells that are right by themselves and would mean something else side by side.
    std::function<void(SpeltCells& cells)> guard = [](SpeltCells&) {};
    /// Why a row cannot stand in the file however it is spelt; empty if it can.
    std::function<std::string(std::string_view spelt, bool is_last)> objection =
        [](std::string_view, bool) { return ""; };

    /// For cells that are the items of a list: the bytes of each, and what goes between two.
    std::function<std::vector<std::string_view>(std::string_view row)> items;
    std::string separator;
    /// For a row that is not read a letter at a time from its start.
    std::function<std::vector<Letter>(std::string_view row)> read_all;
    /// For a row whose cells do not simply follow each other, as when they are aligned or counted.
    std::function<std::string(const SpeltCells& cells)> lay_out;
    bool is_indexed_by_byte = false;  ///< As a string is in C, Go and Lua.

    std::vector<Letter> letters(std::string_view row) const;

    /// The bytes of each cell.
    std::vector<std::string_view> split(std::string_view row) const;

    /// A row's bytes once it holds `glyphs` in the place of `old_glyphs`, of which `added_before`
    /// are new at the left. A cell that is unchanged keeps its bytes, and another takes any that
    /// `habits` has for its glyph.
    std::string respelt(std::string_view row, std::u32string_view old_glyphs,
                        std::u32string_view glyphs, int added_before = 0,
                        const std::map<char32_t, std::string_view>& habits = {}) const;
    /// The row's glyphs in UTF-8. A control character becomes its picture, such as U+2409.
    std::string glyphs(std::string_view row) const;

    static Letter read_plain(std::string_view bytes);
    static std::string spell_plain(char32_t glyph);
};

using SharedSpelling = std::shared_ptr<const Spelling>;

SharedSpelling plain_spelling();

/// For a game that reads its maps a byte to a cell.
Spelling ascii_spelling(std::string_view game);

/// The glyph that stands for a control character in a cell.
char32_t control_picture(char32_t control);

}  // namespace glyphmap
