#include "glyphmap/formats/csv/csv.hpp"

#include "formats/csv/csv_table.hpp"
#include "formats/rexpaint/rexpaint_list.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"

namespace glyphmap {

namespace {

constexpr Capacity csv_capacity{.frame = true};

std::string glyph_field(char32_t glyph, char separator) {
    if (glyph == U'"') {
        return R"("""")";
    }
    // At the start of a file, U+FEFF would be taken for the byte order mark.
    if (glyph == U',' || glyph == static_cast<char32_t>(separator) || glyph == U'\ufeff') {
        return fmt::format("\"{}\"", to_utf8(glyph));
    }
    return glyph == U' ' ? "" : to_utf8(glyph);
}

Reading read_csv(const Source& source) {
    const CsvTable table(source);
    if (is_rexpaint_list(table)) {
        return read_rexpaint_list(source, table);
    }
    Level level{.frame = Rect::at({}, table.size(source))};
    int y = 0;
    std::vector<Cell> cells;
    table.for_each_row([&](std::string_view line) {
        source.progress.report(y, level.frame->height);
        cells.clear();
        for (const std::string_view field : table.fields(line)) {
            const std::string value = csv_value(field);
            const DecodedGlyph first = value.empty() ? DecodedGlyph{U' '} : decode_glyph(value);
            if (first.length != value.size()) {
                throw table.unreadable_field(source, line, field, "one glyph");
            }
            source.at(field, [&] { check_glyph(first.glyph); });
            cells.push_back({first.glyph});
        }
        level.layers[0].grid.write({0, y++}, cells);
        return true;
    });
    return single_map(std::move(level), csv_capacity);
}

void write_csv(const Level& level, const Target& target) {
    const Sink out = target.open(target.path);
    const Grid grid = flattened(level);
    const Rect extent = level.extent();
    for (int y = extent.y; y < extent.bottom(); ++y) {
        target.progress.report(y - extent.y, extent.height);
        std::string line;
        grid.for_each_run({extent.x, y, extent.width, 1},
                          [&](Point /*start*/, int length, const Cell& cell) {
                              line += repeated(glyph_field(cell.glyph, ',') + ',', length);
                          });
        line.back() = '\n';
        out(line);
    }
}

std::string patch_csv(const Source& source, const std::vector<Map>& maps, const Target& target) {
    const CsvTable table(source);
    if (is_rexpaint_list(table)) {
        return patched_rexpaint_list(source, table, maps[0], target);
    }
    return table.patched(source, maps[0], target,
                         [&](char32_t glyph) { return glyph_field(glyph, table.separator()); });
}

}  // namespace

const Format& csv_format() {
    static const Format format{
        .name = "csv",
        .extension = ".csv",
        .summary = "A glyph to a field, for spreadsheets",
        .capacity = csv_capacity,
        .is_mostly_other = true,
        .recognizes = [](std::string_view text) { return is_rexpaint_list(CsvTable(text)); },
        .read = read_csv,
        .locate = locate_in_csv,
        .write = write_csv,
        .patch = patch_csv};
    return format;
}

}  // namespace glyphmap
