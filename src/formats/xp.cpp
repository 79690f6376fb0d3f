#include "glyphmap/formats/xp.hpp"

#include "glyphmap/formats/compression.hpp"
#include "glyphmap/formats/rexpaint.hpp"
#include "glyphmap/formats/rows.hpp"
#include "glyphmap/level/limits.hpp"

namespace glyphmap {

namespace {

constexpr std::size_t xp_cell_bytes = 10;
constexpr int max_xp_layers = 9;

struct XpLayer {
    Size size;
    std::string cells;

    std::size_t offset_of(Point p) const {
        return (static_cast<std::size_t>(p.x) * size.height + p.y) * xp_cell_bytes;
    }

    RexCell at(Point p) const {
        const std::size_t offset = offset_of(p);
        const auto byte = [&](std::size_t i) {
            return static_cast<std::uint8_t>(cells[offset + i]);
        };
        return {read_u32(cells, offset), {byte(4), byte(5), byte(6)}, {byte(7), byte(8), byte(9)}};
    }

    void set(Point p, const RexCell& cell) {
        char* byte = &cells[offset_of(p)];
        for (const std::uint32_t value :
             {cell.code, cell.code >> 8, cell.code >> 16, cell.code >> 24}) {
            *byte++ = static_cast<char>(value);
        }
        for (const Color color : {cell.foreground, cell.background}) {
            for (const std::uint8_t channel : {color.red, color.green, color.blue}) {
                *byte++ = static_cast<char>(channel);
            }
        }
    }

    friend bool operator==(const XpLayer&, const XpLayer&) = default;
};

struct XpFile {
    std::optional<std::int32_t> version = -1;  ///< The oldest files have none.
    std::vector<XpLayer> layers;

    friend bool operator==(const XpFile&, const XpFile&) = default;
};

bool is_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

void check_xp_size(std::int64_t layers, Size size) {
    if (layers * Rect::at({}, size).area() * xp_cell_bytes > max_unpacked_bytes) {
        throw Error("{} layers of {} are past the limit of 1 GiB unpacked", layers,
                    to_string(size));
    }
}

XpFile parse_xp(std::string_view bytes) {
    if (!is_gzip(bytes)) {
        throw Error("this is not a REXPaint file, which begins as gzip does");
    }
    Unpacker data(bytes, Packing::gzip);
    const auto take = [&](std::size_t count, std::string_view what) {
        std::string part = data.take(count);
        if (part.size() < count) {
            throw Error("the data ends inside {}; the stated size disagrees with it", what);
        }
        return part;
    };
    const auto number = [&] { return static_cast<std::int32_t>(read_u32(take(4, "a header"), 0)); };
    const std::int32_t first = number();
    XpFile file{first < 0 ? std::optional(first) : std::nullopt};
    const std::int32_t count = file.version ? number() : first;
    if (count < 1 || count > max_xp_layers) {
        throw Error("the file states {} layers, and REXPaint has 1 to {}", count, max_xp_layers);
    }
    for (int index = 1; index <= count; ++index) {
        const std::int32_t width = number();
        const Size size = checked_size(width, number());
        check_xp_size(count, size);
        file.layers.push_back({size, take(Rect::at({}, size).area() * xp_cell_bytes,
                                          fmt::format("layer {} of {}", index, to_string(size)))});
    }
    if (!data.take(1).empty()) {
        throw Error("there is data after the last layer; the stated size disagrees with it");
    }
    return file;
}

std::string xp_bytes(const XpFile& file) {
    std::string bytes;
    if (file.version) {
        append_u32(bytes, *file.version);
    }
    append_u32(bytes, static_cast<std::uint32_t>(file.layers.size()));
    for (const XpLayer& layer : file.layers) {
        append_u32(bytes, layer.size.width);
        append_u32(bytes, layer.size.height);
        bytes += layer.cells;
    }
    return packed(bytes, Packing::gzip);
}

/// Visits a size in pieces of rows, narrow enough that columns of the file stay in the cache.
void for_each_strip(Size size, const Progress& progress,
                    const std::function<void(Point start, std::span<Cell> room)>& visit) {
    std::array<Cell, Chunk::side> cells;
    for (int x = 0; x < size.width; x += Chunk::side) {
        progress.report(x, size.width);
        for (int y = 0; y < size.height; ++y) {
            visit({x, y}, std::span(cells).first(std::min(Chunk::side, size.width - x)));
        }
    }
}

Reading read_xp(const Source& source) {
    const XpFile file = parse_xp(source.text);
    RexColors colors{RexCodes(source.flags)};
    Rect frame;
    for (const XpLayer& layer : file.layers) {
        check_extent(frame = frame.united(Rect::at({}, layer.size)));
        for (int x = 0; x < layer.size.width; ++x) {
            for (int y = 0; y < layer.size.height; ++y) {
                colors.count(layer.at({x, y}), {x, y});
            }
        }
    }
    Level level{.layers = {}, .legend = colors.legend(), .frame = frame};
    for (const XpLayer& layer : file.layers) {
        Grid& grid =
            level.layers.emplace_back(Layer{.info = {default_layer_name(level.layers.size())}})
                .grid;
        for_each_strip(layer.size, source.progress, [&](Point start, std::span<Cell> cells) {
            for (int x = 0; x < std::ssize(cells); ++x) {
                const Point position = start + Point{x, 0};
                cells[x] = colors.cell_of(layer.at(position), level.legend, position);
            }
            grid.write(start, cells);
        });
    }
    return single_map(std::move(level), rexpaint_capacity);
}

/// The file for a level. Where `old` holds the level as it was `opened`, a cell that still looks
/// the same keeps its bytes: the code and colour that a blank hides, for one.
XpFile xp_file_for(const Level& level, const XpFile& old, const Level& opened,
                   const RexCodes& codes, const Progress& progress) {
    if (level.layers.size() > max_xp_layers) {
        throw Error("REXPaint has at most {} layers, and this level has {}; merge some",
                    max_xp_layers, level.layers.size());
    }
    const Rect extent = level.extent().empty() ? Rect::at({}) : level.extent();
    check_xp_size(std::ssize(level.layers), extent.size());
    XpFile file{old.version};
    for (const Layer& layer : level.layers) {
        const XpLayer* base = layer.source && *layer.source < old.layers.size()
                                  ? &old.layers[*layer.source]
                                  : nullptr;
        const Rect base_area = base != nullptr ? Rect::at({}, base->size) : Rect{};
        const Rect area = base != nullptr && level.extent() == opened.extent() &&
                                  base_area.contains(layer.grid.bounds())
                              ? base_area
                              : extent;
        XpLayer& out = file.layers.emplace_back(
            XpLayer{area.size(), std::string(area.area() * xp_cell_bytes, '\0')});
        for_each_strip(area.size(), progress, [&](Point start, std::span<Cell> cells) {
            layer.grid.read(area.top_left() + start, cells);
            for (int x = 0; x < std::ssize(cells); ++x) {
                const Point position = area.top_left() + start + Point{x, 0};
                const RexCell cell = codes.stored(cells[x], level.legend, position);
                const bool kept =
                    base_area.contains(position) &&
                    cell == codes.stored(opened.layers[*layer.source].grid.at(position),
                                         opened.legend, position);
                out.set(start + Point{x, 0}, kept ? base->at(position) : cell);
            }
        });
    }
    return file;
}

void write_xp(const Level& level, const Target& target) {
    const std::string bytes =
        xp_bytes(xp_file_for(level, {}, {}, RexCodes(target.flags), target.progress));
    target.open(target.path)(bytes);
}

std::string patch_xp(const Source& source, const std::vector<Map>& maps, const Target& target) {
    const XpFile old = parse_xp(source.text);
    const XpFile file =
        xp_file_for(maps[0].level, old, maps[0].opened, RexCodes(source.flags), target.progress);
    note_shifted_rows(target, {}, maps[0].level.extent().top_left());
    return file == old ? std::string(source.text) : xp_bytes(file);
}

}  // namespace

Format xp_format() {
    return {.name = "xp",
            .extension = ".xp",
            .summary = "REXPaint, with layers and the colours of cells",
            .editor = "REXPaint",
            .capacity = rexpaint_capacity,
            .binary = true,
            .recognizes = is_gzip,
            .read = read_xp,
            .write = write_xp,
            .patch = patch_xp};
}

}  // namespace glyphmap
