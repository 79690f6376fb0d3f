#include "glyphmap/formats/exports/kaplay.hpp"

#include "glyphmap/base/base64.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/exports/source_code.hpp"
#include "glyphmap/image/level_picture.hpp"
#include "glyphmap/image/png.hpp"

namespace glyphmap {

namespace {

/// Safe inside an HTML `script` element too.
std::string js_literal(std::string_view text) {
    return replaced(replaced(string_literal(text, "\\u{{{:x}}}"), "</", "<\\/"), "<!--",
                    "\\u003c!--");
}

/// Without its brackets, that one key would set the prototype.
std::string js_key(std::string_view name) {
    return name == "__proto__" ? fmt::format("[{}]", js_literal(name)) : js_literal(name);
}

void require_utf16_units(const Level& level) {
    for (const Layer& layer : level.layers) {
        const GlyphCounts counts = layer.grid.counts();
        const bool suspect = layer.info.visible && counts.upper_bound(0xffff) != counts.end();
        layer.grid.for_each_run(
            suspect ? layer.grid.bounds() : Rect{},
            [](Point start, int /*length*/, const Cell& cell) {
                if (cell.glyph > 0xffff) {
                    throw Error(
                        "{} ({}) at {} is above U+FFFF, and KAPLAY would cut it in two; replace it",
                        glyph_label(cell.glyph), code_point_name(cell.glyph), to_string(start));
                }
            });
    }
}

std::string atlas_call(const Level& level, const std::vector<std::string>& sprites) {
    const Atlas atlas = make_atlas(level, level.legend.entries());
    std::string code = fmt::format("loadSpriteAtlas(\"data:image/png;base64,{}\", {{\n",
                                   to_base64(encode_png(atlas.image)));
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const Rect area = atlas.area_of(index);
        code += fmt::format("  {}: {{ x: {}, y: {}, width: {}, height: {} }},\n",
                            js_literal(sprites[index]), area.x, area.y, area.width, area.height);
    }
    return code + "});\n";
}

void write_kaplay(const Level& level, const Target& target) {
    require_utf16_units(level);
    const auto& entries = level.legend.entries();
    std::vector<std::string> sprites(entries.size());
    std::ranges::transform(entries, sprites.begin(), &LegendEntry::name);
    // As a key of an object literal, that name would set the prototype.
    sprites = distinct_names(std::move(sprites), "__proto__");

    const Size cell = cell_pixels(level);
    std::string options = fmt::format("], {{\n  tileWidth: {},\n  tileHeight: {},\n  tiles: {{\n",
                                      cell.width, cell.height);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        options +=
            fmt::format("    {}: () => [sprite({})],\n", js_literal(to_utf8(entries[index].glyph)),
                        js_literal(sprites[index]));
    }
    options += "  },\n});\n";

    const Sink out = target.open(target.path);
    out(fmt::format("// {}\n", generated_mark));
    out(target.options.no_assets ? "" : atlas_call(level, sprites));
    const Rect extent = level.extent();
    for (const Layer& layer : level.layers) {
        if (!layer.info.visible) {
            continue;
        }
        out("addLevel([\n");
        for (int y = extent.y; y < extent.bottom(); ++y) {
            target.progress.report(y - extent.y, extent.height);
            out(fmt::format("  {},\n", js_literal(layer.grid.text({extent.x, y}, extent.width))));
        }
        out(options);
    }
    if (!level.entities.empty()) {
        // Unlike a const, it lets a page load several levels.
        out("var ENTITIES = [\n");
        for (const std::string& entity : entities_as_code(level, {js_literal, js_key})) {
            out(fmt::format("  {},\n", entity));
        }
        out("];\n");
    }
}

}  // namespace

const Format& kaplay_format() {
    static const Format format{.name = "kaplay",
                               .extension = ".js",
                               .summary = "JavaScript for KAPLAY, with its sprites inside",
                               .capacity = {.entities = true, .level = false},
                               .source_code = true,
                               .write = write_kaplay};
    return format;
}

}  // namespace glyphmap
