// Text files that are more than one plain map.
#include "glyphmap/base/text.hpp"

#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/csv/tile_csv.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/dialect.hpp"
#include "hosts/text/one_line.hpp"
#include "hosts/text/text_blocks.hpp"
#include "hosts/text/text_lines.hpp"
#include "hosts/tokens/parted_cells.hpp"

#include <algorithm>
#include <utility>

namespace glyphmap {
namespace {

bool is_parted(const HostBlock& block) {
    return block.shape.parting != Parting::nothing;
}

/// As Markdown sets code apart.
bool is_fenced(const HostBlock& block) {
    return !block.host.notes.empty() && block.host.notes.back().text.starts_with("```");
}

bool is_rectangle(const HostBlock& block) {
    return block.tokens || std::ranges::all_of(block.rows, [&](const HostRow& row) {
               return glyph_count(row.cells) == glyph_count(block.rows[0].cells);
           });
}

/// The first cell that keeps a table from being all glyphs or all numbers. None unless many cells
/// are like their left neighbours, as those of records are not.
std::optional<std::string_view> named_cell_in(const HostBlock& block) {
    constexpr std::size_t fewest_rows = 5;
    std::vector<std::string_view> no_glyphs;
    std::vector<std::string_view> no_numbers;
    std::size_t cells = 0;
    std::size_t repeating = 0;
    for (const HostRow& row : block.rows) {
        std::string_view left;
        for (const Letter& cell : row.spelling->letters(row.cells)) {
            const std::string_view text = trimmed(token_name(cell.bytes));
            ++cells;
            no_glyphs.insert(no_glyphs.end(), own_glyph_of(text) ? 0 : 1, cell.bytes);
            no_numbers.insert(no_numbers.end(),
                              text.empty() || parse_number<std::int64_t>(text) ? 0 : 1, cell.bytes);
            repeating += std::exchange(left, cell.bytes) == cell.bytes ? 1 : 0;
        }
    }
    const auto& named = no_glyphs.size() < no_numbers.size() ? no_glyphs : no_numbers;
    // Names in the first row alone are a header, and quotes may hide a separator.
    const bool is_map = block.rows.size() >= fewest_rows && 3 * repeating > cells &&
                        !named.empty() && named.back().data() >= block.rows[1].cells.data() &&
                        std::ranges::none_of(named, [](std::string_view cell) {
                            return contains(token_name(cell), "\"");
                        });
    return is_map ? std::optional(named[0]) : std::nullopt;
}

std::vector<HostBlock> find_text_maps(const Source& source) {
    if (std::optional<CutLine> cut = cut_only_line(source)) {
        if (!cut->remark.empty()) {
            source.warn({source.place(cut->block.anchor), cut->remark});
        }
        return {std::move(cut->block)};
    }
    TextBlocks found = text_blocks(source);
    if (found.blocks.empty() || source.options.from != nullptr) {
        return std::move(found.blocks);
    }
    const HostBlock& first = found.blocks[0];
    const Place place = source.place(first.anchor);
    if (source.options.parting) {
        if (found.blocks.size() > 1 || found.text_lines + found.stray_lines > 0) {
            source.warn(
                {place, fmt::format("took lines {}-{} as {} map; --lines FIRST-LAST takes others",
                                    place.line, place.line + first.rows.size() - 1,
                                    found.blocks.size() > 1 ? "the first" : "the")});
        }
    } else if (const auto cell = first.tokens && extension_of(source.path) == ".csv"
                                     ? named_cell_in(first)
                                     : std::nullopt) {
        source.warn(
            {source.place(*cell),
             fmt::format("took {} as the name of a cell, since it is no glyph and no tile number",
                         printable(*cell))});
    } else if (is_parted(first)) {
        source.warn({place, parted_cells_warning(first.shape.parting, "--from txt")});
    } else if (found.blocks.size() > 1) {
        source.warn(
            {place,
             fmt::format("took {} blocks of lines as maps; --from txt takes every line as one map",
                         found.blocks.size())});
    } else {
        source.warn({place, fmt::format("took lines {}-{} as the map; --from txt takes every line",
                                        place.line, place.line + first.rows.size() - 1)});
    }
    return std::move(found.blocks);
}

bool is_worth_a_look(const Source& source) {
    constexpr std::size_t largest = 1 << 20;
    return !source.options.verbatim && source.text.size() <= largest &&
           find_invalid_utf8(source.text) == std::string_view::npos;
}

/// None in a file that is not to be looked into.
TextBlocks blocks_to_claim(const Source& source) {
    if (!is_worth_a_look(source)) {
        return {};
    }
    try {
        return text_blocks({.path = source.path, .text = source.text});
    } catch (const Error&) {
        return {};  // The plain reader says what is wrong.
    }
}

bool is_collection(const TextBlocks& found) {
    return found.blocks.size() >= fewest_in_a_collection
               ? std::cmp_less(found.stray_lines, found.blocks.size())
               : found.blocks.size() > 1 && found.stray_lines == 0 &&
                     std::ranges::all_of(found.blocks, is_rectangle);
}

std::string text_reading_of(const Source& source) {
    constexpr std::size_t longest_lone_row = 100;
    const std::string_view head = head_of(source.text);
    if (const std::string_view text = trimmed(head);
        !contains(text, "\n") && glyph_count(text) > longest_lone_row && !contains(text, " ") &&
        !source.options.width) {
        return "took the line as one row; --width N cuts it into rows";
    }
    // Without a blank line or a word of three small letters, there is nothing to part blocks.
    const auto is_small = [](unsigned char byte) { return std::islower(byte) != 0; };
    if (!contains(head, "\n\n") && !contains(head, "\n\r\n") &&
        std::ranges::search_n(head, 3, true, {}, is_small).empty()) {
        return "";
    }
    const TextBlocks found = blocks_to_claim(source);
    if (found.blocks.empty() && found.text_lines > 2 * found.stray_lines + 2 &&
        extension_of(source.path) == ".txt") {
        return "this looks like words and not like a map, and every line was taken as a row; "
               "--lines FIRST-LAST takes some";
    }
    return is_collection(found) || (!found.blocks.empty() && found.text_lines > 0)
               ? fmt::format("took every line as one map; --from text takes only {} of rows",
                             counted(std::ssize(found.blocks), "block"))
               : "";
}

/// A drawing with a caption is one plain map, so there has to be more to go by than a few words.
bool claims_text(const Source& source) {
    if (source.options.parting) {
        return true;
    }
    const TextBlocks found = blocks_to_claim(source);
    if (found.blocks.empty()) {
        return is_worth_a_look(source) && cut_only_line(source);
    }
    if (found.blocks.size() >= fewest_in_a_collection && is_collection(found) &&
        suggests_several_maps(source.path.stem().native())) {
        return true;
    }
    const HostBlock& first = found.blocks[0];
    const bool is_txt = extension_of(source.path) == ".txt";
    if (extension_of(source.path) == ".csv" &&
        source.text.find_first_of(",;\t") == std::string_view::npos) {
        // No field is so long, unless it is a row.
        constexpr std::size_t longest_number = 10;
        if (first.rows[0].cells.size() > longest_number && found.stray_lines == 0) {
            return true;
        }
    } else if (extension_of(source.path) == ".csv") {
        return first.tokens && ((found.blocks.size() > 1 && found.text_lines > 0) ||
                                (found.stray_lines == 0 && named_cell_in(first)));
    }
    if (first.shape.is_framed || std::ranges::any_of(found.blocks, is_fenced)) {
        return true;
    }
    if (found.text_lines == 0) {
        // Numbers with commas, and nothing else, are a table.
        const bool is_table = first.tokens && first.shape.parting != Parting::spaces && !is_txt &&
                              found.blocks.size() == 1 &&
                              tile_csv_format().recognizes(source.text) && !named_cell_in(first);
        return !is_table && found.stray_lines == 0 && std::ranges::all_of(found.blocks, is_parted);
    }
    std::size_t rows = 0;
    std::ranges::for_each(found.blocks, [&](const HostBlock& block) { rows += block.rows.size(); });
    const bool has_foreign_numbers =
        found.size_lines > 0 &&
        runs_in(view_across(first.rows[0].cells, first.rows.back().cells), false).empty();
    const bool is_certain =
        !first.stated_height.empty() || first.tokens || found.text_lines > 1 || has_foreign_numbers;
    return !first.stated_width.empty() ||
           (is_certain && 2 * static_cast<std::size_t>(found.stray_lines) <= rows) ||
           (found.stray_lines == 0 && std::ranges::all_of(found.blocks, is_rectangle));
}

}  // namespace

const Format& text_format() {
    static const Format format = hosted<find_text_maps>(
        {.name = "text",
         .shared_extensions = ".txt .csv",
         .summary = "Maps among settings or a legend, or with spaces between cells",
         .is_mostly_other = true,
         .guesses_cells = true,
         .claims = claims_text,
         .other_reading = text_reading_of});
    return format;
}

}  // namespace glyphmap
