#include "glyphmap/image/level_picture.hpp"

#include "glyphmap/image/font.hpp"
#include "glyphmap/image/tiles.hpp"
#include "glyphmap/level/limits.hpp"

namespace glyphmap {

CellArt::CellArt(const Level& level, std::optional<Size> shown)
    : level_(level), native_(cell_pixels(level)), shown_(shown.value_or(native_)) {
    const auto make_room_for = [&](Size tile) {
        const int longer = std::max(tile.width, tile.height);  // A diagonal flip swaps the sides.
        overhang_ = {std::max(overhang_.width, (longer - 1) / native_.width),
                     std::max(overhang_.height, (longer - 1) / native_.height)};
    };
    for (const Tileset& tileset : level.tilesets) {
        make_room_for(tileset.tile_size);
        for (const ListedTile& tile : tileset.listed) {
            make_room_for(tile.area.empty() && tile.picture.pixels ? tile.picture.pixels->size
                                                                   : tile.area.size());
        }
    }
}

Image CellArt::make_picture(const Cell& cell) const {
    const LegendEntry entry = level_.legend.entry_for(cell.glyph);
    const Cell colors = level_.legend.resolved(cell);
    if (const auto tile = entry.tile ? tile_picture(level_.tilesets, *entry.tile) : std::nullopt) {
        const Image turned = flipped(*tile, entry.flip);
        return shown_ == native_
                   ? turned
                   : scaled(turned,
                            {std::max(turned.size.width * shown_.width / native_.width, 1),
                             std::max(turned.size.height * shown_.height / native_.height, 1)});
    }
    const Color ink = colors.foreground.value_or(Color{});
    const auto starter =
        level_.tilesets.empty() ? starter_tile(entry.name, ink, native_) : std::nullopt;
    Image picture(native_, colors.background ? opaque(*colors.background) : Pixel{});
    draw_over(picture, starter ? *starter : glyph_picture(cell.glyph, ink, native_), {});
    return shown_ == native_ ? picture : scaled(picture, shown_);
}

const Image& CellArt::picture_of(const Cell& cell) {
    if (const auto found = pictures_.find(cell); found != pictures_.end()) {
        return found->second;
    }
    // Where every cell has colours of its own, keeping them all would take as much as the picture.
    constexpr std::int64_t kept_pixels = 16 << 20;
    if (std::ssize(pictures_) * Rect::at({}, shown_).area() > kept_pixels) {
        pictures_.clear();
    }
    return pictures_[cell] = make_picture(cell);
}

void CellArt::draw_row(Image& band, Point start) {
    std::ranges::fill(band.pixels, Pixel{});
    std::vector<Cell> cells(overhang_.width + (band.size.width + shown_.width - 1) / shown_.width);
    for (const Layer& layer : level_.layers) {
        for (int below = 0; layer.info.visible && below <= overhang_.height; ++below) {
            layer.grid.read(start + Point{-overhang_.width, below}, cells);
            for (int x = 0; x < std::ssize(cells); ++x) {
                if (!cells[x].empty()) {
                    const Image& picture = picture_of(cells[x]);
                    draw_over(band, picture,
                              {(x - overhang_.width) * shown_.width,
                               (below + 1) * shown_.height - picture.size.height});
                }
            }
        }
    }
}

Atlas make_atlas(const Level& level, std::span<const LegendEntry> entries) {
    constexpr int widest = 4096;  // What every graphics card takes.
    const Size tile = cell_pixels(level);
    const int count = std::max(static_cast<int>(entries.size()), 1);
    const int columns = std::min(count, std::max(widest / tile.width, 1));
    const int rows = (count + columns - 1) / columns;
    if (std::int64_t{rows} * tile.height > max_picture_side) {
        throw Error("an atlas of {} tiles of {} is past the limit of {} pixels a side", count,
                    to_string(tile), max_picture_side);
    }
    Atlas atlas{Image({columns * tile.width, rows * tile.height}), tile, columns};
    CellArt art(level);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Image& picture = art.picture_of({entries[index].glyph});
        draw_over(atlas.image,
                  cropped(picture, Rect::at({0, picture.size.height - tile.height}, tile)),
                  atlas.area_of(index).top_left());
    }
    return atlas;
}

}  // namespace glyphmap
