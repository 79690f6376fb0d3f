#include "listeners/project/ghost.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/tile_glyphs.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/files/path_arguments.hpp"
#include "listeners/project/catalogue.hpp"

namespace glyphmap {
namespace {

Message showing_ghost(const GameData& data, const std::string& name, const Map& map) {
    const bool are_tiles = map.needs_tiles && data.map().needs_tiles;
    View view = data.view;
    view.ghost = std::make_shared<const Ghost>(
        Ghost{name, are_tiles ? with_glyphs_of(data.level().legend, map.level, false)
                              : with_tokens_of(data.level().legend, map.level)});
    std::int64_t count = 0;
    flattened(data.level())
        .for_each_difference(flattened(view.ghost->level),
                             [&](Point, const Cell& here, const Cell& there) {
                                 count += here.glyph != there.glyph ? 1 : 0;
                             });
    return {.view = view,
            .notice = information("{} differs in {}; :ghost alone takes it away", name,
                                  counted(count, "cell"))};
}

Message reading_ghost(const std::filesystem::path& path, const ReadOptions& options,
                      const std::string& name) {
    const auto show = [name](const GameData& data, const SharedDocument& document) {
        require_one_map(*document);
        return showing_ghost(data, name, document->map());
    };
    return {.effect = OpenFile{path, options, false, show}};
}

Message ghost_named(const GameData& data, const std::string& name) {
    CatalogueEntry entry;
    try {
        entry = entry_named(data, name);
    } catch (const Error&) {
        if (!std::filesystem::path(name).has_extension()) {
            throw;
        }
        return reading_ghost(path_argument(data, name), {}, name);
    }
    if (const auto document = entry.file->document) {
        return showing_ghost(data, entry.label(), data.document(*document).maps[entry.map]);
    }
    ReadOptions options = data.workspace.project->options;
    options.map = entry.file->reference_to(entry.map);
    return reading_ghost(entry.file->path, options, entry.label());
}

Message set_ghost(const GameData& data, const Invocation& call) {
    if (!call.has(0)) {
        View view = data.view;
        view.ghost.reset();
        return {.view = view};
    }
    return with_whole_project(data, [name = call.arguments[0]](const GameData& later) {
        return ghost_named(later, name);
    });
}

constexpr std::array ghost_table{
    Command{"ghost", "[MAP...]",
            "Show another map, or a file, dimly beneath this one and mark where they differ; "
            "without one, stop",
            set_ghost},
};

}  // namespace

void draw_ghost(const Canvas& canvas, const Scene& scene, const Viewport& viewport) {
    const auto& ghost = scene.data.view.ghost;
    if (!ghost || viewport.look == Viewport::Look::overview) {
        return;
    }
    const Rect seen = viewport.cells();
    for (int y = seen.y; y < seen.bottom(); ++y) {
        for (Point cell{seen.x, y}; cell.x < seen.right(); ++cell.x) {
            const char32_t own = scene.level.visible_at(cell).glyph;
            const char32_t other = ghost->level.visible_at(cell).glyph;
            const Canvas shown = canvas.part(viewport.shown(Rect::at(cell)));
            if (own != other && own == U' ') {
                shown.glyph({}, other, scene.theme.faint, shown.width());
            } else if (own != other && viewport.look == Viewport::Look::tiles) {
                shown.glyph({}, other, scene.theme.badge);
            } else if (own != other) {
                shown.highlight(scene.theme.marked);
            }
        }
    }
}

std::string ghost_status(const GameData& data) {
    return data.view.ghost
               ? fmt::format("ghost [{}]",
                             to_utf8(data.view.ghost->level.visible_at(data.view.cursor).glyph))
               : "";
}

std::span<const Command> ghost_commands() {
    return ghost_table;
}

}  // namespace glyphmap
