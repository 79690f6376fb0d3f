#include "formats/tiled/tiled_patch.hpp"

namespace glyphmap {

std::string patch_tiled(const TiledSyntax& syntax, const Source& source, const Map& map,
                        const Target& target) {
    // Each pass may change what the next one moves about, so the text is parsed again if it has.
    std::string text;
    Source current = source;
    std::optional<TiledNode> root;
    const auto run = [&](const std::function<void(const TiledPass&)>& patch) {
        if (!root) {
            root = syntax.parse(current);
        }
        Splicer splicer(current.text);
        patch({syntax, *root, TiledEdits(syntax, current, target), map, target, splicer});
        if (!splicer.empty()) {
            root.reset();
            current.text = text = splicer.result();
        }
    };
    GlyphGids gids;
    run([](const TiledPass& pass) { pass.edits.move_paths(pass.splicer, pass.root); });
    run([&](const TiledPass& pass) {
        gids = patch_tiled_tilesets(pass, source.path == target.path);
    });
    // The objects are found by their order, which moving a group of layers would change.
    run(patch_tiled_objects);
    run([&](const TiledPass& pass) { patch_tiled_layers(pass, gids); });
    return text.empty() ? std::string(source.text) : std::move(text);
}

}  // namespace glyphmap
