#include "glyphmap/formats/text/txt.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/rows.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/level/limits.hpp"

namespace glyphmap {

namespace {

Reading read_txt(const Source& source) {
    RowReader rows(source, {0, 0});
    for (std::string_view rest = without_bom(source.text); !rest.empty();) {
        rows.add(take_line(rest));
    }
    return single_map({.layers = {Layer{.grid = rows.grid()}}, .anchored = true}, {});
}

std::vector<SpeltRows> locate_txt(const Source& source) {
    SpeltRows map{.start = source.text};
    for (std::string_view rest = without_bom(source.text);
         !rest.empty() && map.rows.size() < max_side;) {
        map.rows.push_back(take_line(rest));
    }
    return {map};
}

void write_txt(const Level& level, const Target& target) {
    const Sink out = target.open(target.path);
    out(level.visible_at(level.extent().top_left()).glyph == U'\ufeff' ? byte_order_mark : "");
    for_each_row(flattened(level), level.extent(), target.progress, [&](std::string_view row) {
        out(row);
        out("\n");
    });
}

std::string patch_txt(const Source& source, const std::vector<Map>& maps, const Target& target) {
    const Grid& before = maps[0].opened.layers[0].grid;
    const Grid after = flattened(maps[0].level);
    // Blank lines below every cell, however many, need no looking at. One is enough to show that
    // the file ends in them.
    const int wanted = std::max({before.bounds().bottom(), after.bounds().bottom(), 0}) + 1;
    const std::string_view text = without_bom(source.text);
    RowBlock block;
    for (std::string_view rest = text; !rest.empty() && std::ssize(block.rows) < wanted;) {
        block.rows.push_back(take_line(rest));
    }
    const EditedRows edited = edited_rows(block, *plain_spelling(), before, after);
    note_shifted_rows(target, block.origin, edited.origin);

    const std::string_view line_end = line_end_of(text);
    std::string rows = edited.rows.empty()
                           ? ""
                           : relisted(text, block.rows, edited.rows, line_end, edited.added_above);
    if (text.empty() && !rows.empty()) {
        rows += line_end;
    }
    // A first cell of U+FEFF would be taken for the byte order mark, unless that comes before it.
    return rows.insert(0, text.size() < source.text.size() || rows.starts_with(byte_order_mark)
                              ? byte_order_mark
                              : "");
}

}  // namespace

const Format& txt_format() {
    static const Format format{.name = "txt",
                               .extension = ".txt",
                               .summary = "Plain text, a row to a line",
                               .reads_blank = true,
                               .is_mostly_other = true,
                               .guesses_cells = true,
                               .read = read_txt,
                               .locate = locate_txt,
                               .write = write_txt,
                               .patch = patch_txt};
    return format;
}

}  // namespace glyphmap
