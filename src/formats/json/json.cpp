#include "glyphmap/formats/json/json.hpp"

#include "formats/json/json_cells.hpp"
#include "formats/json/json_layer.hpp"
#include "formats/json/json_level.hpp"
#include "formats/json/json_project.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json_legend.hpp"
#include "glyphmap/formats/splicer.hpp"

namespace glyphmap {

namespace {

/// Where JSON that is not ours keeps its glyphs.
struct PlainShape {
    JsonValue cells;
    bool positioned = false;
    std::optional<JsonValue> legend;
};

bool is_list_of(const JsonValue& value, bool (*is_item)(const JsonValue&)) {
    return value.is_array() && (value.begin() == JsonValue::end() || is_item(*value.begin()));
}

bool is_row_value(const JsonValue& value) {
    return value.is_string() || is_list_of(value, [](const JsonValue& cell) {
               return (cell.is_string() && glyph_count(cell.string()) <= 1) || cell.is_null();
           });
}

bool is_object_value(const JsonValue& value) {
    return value.is_object();
}

PlainShape plain_shape(const JsonValue& top) {
    if (is_list_of(top, is_row_value)) {
        return {top};
    }
    if (top.is_object()) {
        const JsonObject object(top);
        auto legend = object.find("legend");
        legend = legend && is_list_of(*legend, is_object_value) ? legend : std::nullopt;
        for (const std::string_view name : {"lines", "map", "data", "rows", "tiles", "cells"}) {
            const auto cells = object.find(name);
            const bool positioned = name == "cells";
            if (cells && (is_list_of(*cells, positioned ? is_object_value : is_row_value) ||
                          (name == "tiles" && cells->is_string()))) {
                return {*cells, positioned, legend};
            }
        }
    }
    if (is_list_of(top, [](const JsonValue& row) {
            return is_list_of(row, [](const JsonValue& cell) { return cell.is_string(); });
        })) {
        throw NotAMap(top.place(),
                      "expected a string of one character in each cell, or lists of rows that look "
                      "like maps");
    }
    throw NotAMap(
        top.place(),
        R"(Unrecognized map format; looked for a list of rows, or an object with "lines", "layers", "map", "data", "rows", "tiles", "cells" or "levels")");
}

Map read_json_map(const JsonValue& top) {
    if (top.is_object()) {
        if (const JsonObject object(top); is_json_level(object)) {
            return {.level = read_json_level(object), .capacity = json_level_capacity};
        }
    }
    const PlainShape shape = plain_shape(top);
    JsonCells cells = read_json_cells(shape.cells, {0, 0}, shape.positioned);
    Level level{.layers = {Layer{.grid = std::move(cells.grid)}},
                .anchored = !shape.positioned && !cells.padded_size};
    if (cells.padded_size) {
        level.frame = Rect::at({0, 0}, *cells.padded_size);
    }
    if (shape.legend) {
        level.legend = read_json_legend(*shape.legend);
    }
    if (top.is_object()) {
        level.legend.rules = read_level_rules(JsonObject(top)).of_game();
    }
    return {.level = level,
            .capacity = {.legend = shape.legend.has_value(), .frame = level.frame.has_value()}};
}

std::string patched_json_map(const Source& source, const Map& map, const Target& target) {
    const JsonValue top = JsonValue::unchecked(source);
    Splicer splicer(source.text);
    if (map.capacity.layers) {
        splicer.replace(top.text(), patched_json_level(JsonObject(top), map, target));
        return splicer.result();
    }
    const PlainShape shape = plain_shape(top);
    const auto box = map.opened.frame ? std::optional(map.level.extent()) : std::nullopt;
    PatchedCells cells = patched_json_cells(shape.cells, {0, 0}, shape.positioned,
                                            map.opened.layers[0].grid, flattened(map.level), box);
    note_shifted_rows(target, {0, 0}, cells.origin);
    splicer.replace(shape.cells.text(), std::move(cells.text));
    if (shape.legend) {
        splicer.replace(shape.legend->text(),
                        patched_json_legend(*shape.legend, map.opened.legend, map.level.legend));
    }
    return splicer.result();
}

Reading read_json(const Source& source) {
    const JsonValue top = JsonValue::parse(source);
    Reading reading;
    for (const JsonObject& level : project_levels(top)) {
        inside_project(level.required("data"), [&](const Source& inner) {
            reading.maps.push_back(read_json_map(JsonValue::parse(inner)));
        });
        reading.maps.back().name = level.string_or("name", "");
    }
    if (reading.maps.empty()) {
        reading.maps.push_back(read_json_map(top));
    }
    if (top.is_object()) {
        reading.format = &json_format();
    } else {
        reading.format = is_glyph_matrix(top) ? &json_matrix_format() : &json_rows_format();
    }
    return reading;
}

/// Of a level with several layers, the bottom one's rows.
std::vector<SpeltRows> locate_json(const Source& source) {
    const JsonValue top = JsonValue::unchecked(source);
    std::vector<SpeltRows> maps;
    for (const JsonObject& level : project_levels(top)) {
        maps.push_back({.start = level.value().text()});
    }
    if (!maps.empty()) {
        return maps;
    }
    SpeltRows map{.start = top.text(),
                  .split = [](std::string_view row) { return json_spelling()->split(row); }};
    std::optional<JsonValue> rows;
    if (top.is_object() && is_json_level(JsonObject(top))) {
        const auto layers = JsonObject(top).find("layers");
        const bool has_layers =
            layers && is_list_of(*layers, is_object_value) && layers->begin() != JsonValue::end();
        const JsonObject layer(has_layers ? *layers->begin() : top);
        map.origin = read_json_origin(layer);
        rows = layer.find("lines");
    } else {
        rows = plain_shape(top).cells;
    }
    if (rows && rows->is_array()) {
        for (const JsonValue row : *rows) {
            map.rows.push_back(row.is_string() ? row.inside() : row.text().substr(0, 0));
        }
    }
    return {map};
}

std::string patch_json(const Source& source, const std::vector<Map>& maps, const Target& target) {
    const std::vector<JsonObject> levels = project_levels(JsonValue::unchecked(source));
    if (levels.empty()) {
        return patched_json_map(source, maps[0], target);
    }
    Splicer splicer(source.text);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (maps[i].level != maps[i].opened || source.path != target.path) {
            const JsonValue data = levels[i].required("data");
            inside_project(data, [&](const Source& inner) {
                splicer.replace(data.text(),
                                restrung(data, patched_json_map(inner, maps[i], target)));
            });
        }
    }
    return splicer.result();
}

/// Writes a list with a row to a line, padded to the extent.
void write_padded_rows(const Level& level, const Target& target,
                       std::string (*row_text)(std::string_view glyphs)) {
    const Sink out = target.open(target.path);
    const Grid grid = flattened(level);
    const Rect extent = level.extent();
    out("[");
    for (int y = 0; y < extent.height; ++y) {
        target.progress.report(y, extent.height);
        out(y == 0 ? "\n  " : ",\n  ");
        out(row_text(grid.text({extent.x, extent.y + y}, extent.width)));
    }
    out(extent.empty() ? "]\n" : "\n]\n");
}

/// One that is cut short is taken for a map, so that it is reported.
bool may_be_json_map(std::string_view bytes) {
    const std::string_view text = trimmed(without_bom(bytes));
    // In a small file, maps are looked for at any depth.
    if (constexpr std::size_t small = 1 << 18; text.size() < small) {
        return contains(text, "[") || !text.ends_with('}') || contains(text, "\"tiles\"");
    }
    if (text.starts_with('[') && text.ends_with(']') && trimmed(text.substr(1)).starts_with('[')) {
        // In a list of lists, a cell is one character.
        const std::string_view cell = text.substr(std::min(text.find('"'), text.size() - 1) + 1);
        return cell.starts_with('\\') || glyph_count(cell.substr(0, cell.find('"'))) <= 1;
    }
    if (text.starts_with('[') || !text.ends_with('}')) {
        return !text.empty();
    }
    const Source source{.text = text};
    for (JsonValue::Iterator key(source, text.substr(1)); key != JsonValue::end(); ++ ++key) {
        if (has_word(R"("lines" "layers" "map" "data" "rows" "tiles" "cells" "levels")",
                     (*key).text())) {
            return true;
        }
    }
    return false;
}

std::string glyph_list(std::string_view glyphs) {
    std::string list = "[";
    for (const std::string_view glyph : plain_spelling()->split(glyphs)) {
        list.append(list.size() > 1 ? ", " : "").append(json_string(glyph));
    }
    return list += ']';
}

}  // namespace

const Format& json_format() {
    static const Format format{.name = "json",
                               .extension = ".json",
                               .summary = "glyphmap's own, which holds everything",
                               .capacity = json_level_capacity,
                               .is_mostly_other = true,
                               .guesses_cells = true,
                               .recognizes = looks_like_json,
                               .may_hold_map = may_be_json_map,
                               .read = read_json,
                               .locate = locate_json,
                               .entries = project_entries,
                               .write =
                                   [](const Level& level, const Target& target) {
                                       write_json_level(level, target, target.open(target.path));
                                   },
                               .patch = patch_json};
    return format;
}

const Format& json_rows_format() {
    static const Format format{
        .name = "json-rows",
        .summary = "A JSON list of strings",
        .capacity = {.frame = true},
        .read = read_json,
        .locate = locate_json,
        .write = [](const Level& level,
                    const Target& target) { write_padded_rows(level, target, json_string); },
        .patch = patch_json};
    return format;
}

const Format& json_matrix_format() {
    static const Format format{
        .name = "json-cells",
        .summary = "A JSON list of lists of characters",
        .capacity = {.frame = true},
        .read = read_json,
        .locate = locate_json,
        .write = [](const Level& level,
                    const Target& target) { write_padded_rows(level, target, glyph_list); },
        .patch = patch_json};
    return format;
}

}  // namespace glyphmap
