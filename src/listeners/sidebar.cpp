#include "glyphmap/listeners/sidebar.hpp"

#include "glyphmap/listeners/map_view.hpp"
#include "glyphmap/ui/widgets.hpp"

namespace glyphmap {

namespace {

void draw_recent_brushes(const Canvas& row, const Scene& scene) {
    const View& view = scene.data.view;
    const Style& ground = scene.theme.surface;
    int x = 1;
    for (const Brush& brush : view.recent_brushes) {
        if (brush == view.brush) {
            row.text({x - 1, 0}, "[ ]", scene.theme.accent.on(ground));
        }
        if (brush.glyph) {
            draw_sample(row.part({x, 0, 1, 1}), {}, brush.cell(), scene, ground);
        }
        x += brush == view.brush ? 3 : 2;
    }
}

void draw_layer_summary(const Canvas& row, const Scene& scene, std::size_t layer,
                        const Style& ground) {
    const LayerInfo& info = scene.level.layers[layer].info;
    const Style muted = scene.theme.muted.on(ground);
    row.text({}, layer == scene.data.view.layer ? "▸" : "", scene.theme.accent.on(ground));
    row.text({2, 0}, info.visible ? "●" : "○", info.visible ? ground : muted);
    const int end = row.text_at_right(0, info.locked ? " locked" : "", muted);
    row.part({4, 0, end - 4, 1}).text({}, info.name, info.visible ? ground : muted);
}

}  // namespace

void draw_legend_row(const Canvas& row, const Scene& scene, const LegendEntry& entry,
                     const Style& ground, bool show_color) {
    const Style muted = scene.theme.muted.on(ground);
    row.text({}, entry.glyph == scene.data.view.brush.glyph ? "▸" : "",
             scene.theme.accent.on(ground));
    draw_sample(row, {2, 0}, {entry.glyph}, scene, ground);
    const std::int64_t count = scene.level.count(entry.glyph);
    const int end =
        row.text_at_right(0,
                          show_color ? fmt::format(" {} {:>6}", to_string(entry.color), count)
                                     : fmt::format(" {}", count),
                          muted);
    row.part({5, 0, end - 5, 1}).text({}, entry.name, ground);
}

void draw_sidebar(const Canvas& canvas, const Scene& scene) {
    const Theme& theme = scene.theme;
    const View& view = scene.data.view;
    const Canvas inside = draw_panel(canvas, theme, "BRUSHES");
    draw_recent_brushes(inside.row(0), scene);

    const Legend& legend = scene.level.legend;
    const auto entries = static_cast<int>(legend.size());
    const auto layers = static_cast<int>(scene.level.layers.size());
    constexpr int rows_between = 5;  // The brushes, two headings and a gap above each.
    const int room = std::max(inside.height() - rows_between, 2);
    const int layer_rows = std::min(layers, std::max(room / 3, room - std::max(entries, 1)));
    const int legend_rows = std::clamp(entries, 1, std::max(room - layer_rows, 1));

    inside.text({0, 2}, "LEGEND", theme.heading.on(theme.surface));
    inside.text_at_right(2,
                         entries > legend_rows ? fmt::format("{} of {}", legend_rows, entries) : "",
                         theme.muted.on(theme.surface));
    inside.text({2, 3}, entries == 0 ? "nothing painted yet" : "", theme.muted.on(theme.surface));
    ListCursor(static_cast<int>(legend.position_of(view.brush.cell().glyph).value_or(0)))
        .draw(
            inside.part({0, 3, inside.width(), legend_rows}), theme, entries,
            [&](const Canvas& row, int index, const Style& ground) {
                draw_legend_row(row, scene, legend.entries()[index], ground, false);
            },
            false);

    inside.text({0, legend_rows + 4}, "LAYERS", theme.heading.on(theme.surface));
    ListCursor(layers - 1 - static_cast<int>(view.layer))
        .draw(
            inside.part({0, legend_rows + 5, inside.width(), layer_rows}), theme, layers,
            [&](const Canvas& row, int index, const Style& ground) {
                draw_layer_summary(row, scene, layers - 1 - index, ground);
            },
            false);
}

}  // namespace glyphmap
