#include "glyphmap/image/tiles.hpp"

#include "glyphmap/image/png.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {

std::vector<Diagnostic> load_pictures(Tileset& tileset, const FileLoader& load) {
    std::vector<Diagnostic> failures;
    std::map<std::filesystem::path, std::shared_ptr<const Image>> loaded;
    const auto load_one = [&](Picture& picture) {
        if (picture.path.empty()) {
            return;
        }
        const auto [entry, is_new] = loaded.try_emplace(picture.path);
        try {
            if (is_new) {
                Image image = decode_png(load(picture.path));
                std::ranges::replace_if(
                    image.pixels,
                    [&](Pixel pixel) {
                        return pixel.alpha == 0 || pixel.color == tileset.transparent;
                    },
                    Pixel{});
                entry->second = std::make_shared<const Image>(std::move(image));
            }
        } catch (const Error& error) {
            failures.push_back({{picture.path.lexically_proximate(std::filesystem::current_path())},
                                error.diagnostic().text});
        }
        picture.pixels = entry->second;
        picture.size = picture.pixels ? picture.pixels->size : Size{};
    };
    load_one(tileset.sheet);
    for (ListedTile& tile : tileset.listed) {
        load_one(tile.picture);
    }
    return failures;
}

std::optional<Image> tile_picture(std::span<const Tileset> tilesets, int tile) {
    for (; !tilesets.empty() && tile >= tile_count(tilesets.front());
         tilesets = tilesets.subspan(1)) {
        tile -= tile_count(tilesets.front());
    }
    if (tilesets.empty()) {
        return std::nullopt;
    }
    const Tileset& tileset = tilesets.front();
    if (const auto listed = std::ranges::find(tileset.listed, tile, &ListedTile::id);
        listed != tileset.listed.end()) {
        const auto& pixels =
            (listed->picture.path.empty() ? tileset.sheet : listed->picture).pixels;
        return pixels ? std::optional(
                            cropped(*pixels, listed->area.empty()
                                                 ? pixels->bounds()
                                                 : listed->area.intersected(pixels->bounds())))
                      : std::nullopt;
    }
    const Size grid = sheet_grid(tileset);
    if (!tileset.listed.empty() || tile >= grid.width * grid.height) {
        return std::nullopt;
    }
    const Size size = tileset.tile_size;
    return cropped(*tileset.sheet.pixels,
                   Rect::at({tileset.margin + tile % grid.width * (size.width + tileset.spacing),
                             tileset.margin + tile / grid.width * (size.height + tileset.spacing)},
                            size));
}

}  // namespace glyphmap
