#include "formats/tiled/layers/tiled_data.hpp"

#include "formats/number_list.hpp"
#include "glyphmap/base/base64.hpp"
#include "glyphmap/base/text.hpp"

namespace glyphmap {

namespace {

/// Visits each cell's gid, with the text that stands for it.
template <typename Visit>
void for_each_spelt_gid(const TiledNode& node, const DataEncoding& encoding, const Visit& visit) {
    const auto not_a_gid = [&](std::string_view text) {
        return Error(node.source->place(text), "this is not a tile number from 0 to 4294967295");
    };
    if (encoding.kind == DataEncoding::Kind::elements) {
        for (std::size_t at = node.data.find("<tile"); at != std::string_view::npos;
             at = node.data.find("<tile", at + 1)) {
            const std::string_view tag =
                node.data.substr(at, node.data.find_first_of("/>", at) - at);
            const std::size_t quote = tag.find_first_of("\"'");
            const auto gid = quote == std::string_view::npos
                                 ? 0
                                 : parse_number<Gid>(tag.substr(
                                       quote + 1, tag.find(tag[quote], quote + 1) - quote - 1));
            if (!gid) {
                throw not_a_gid(tag);
            }
            visit(*gid, tag);
        }
        return;
    }
    const char* const end = node.data.data() + node.data.size();
    for (const char* at = node.data.data(); at != end;) {
        if (*at == ',' || static_cast<unsigned char>(*at) <= ' ') {
            ++at;
            continue;
        }
        // Twice as quick as `from_chars`, which a large map feels.
        std::uint64_t gid = 0;
        const char* const start = at;
        for (; at != end && *at >= '0' && *at <= '9' && gid <= UINT32_MAX; ++at) {
            gid = gid * 10 + (*at - '0');
        }
        if (at == start || gid > UINT32_MAX) {
            throw not_a_gid({start, end});
        }
        visit(static_cast<Gid>(gid), std::string_view(start, at));
    }
}

std::string tile_tag(Gid gid) {
    return gid == 0 ? "<tile" : fmt::format("<tile gid=\"{}\"", gid);
}

std::string base64_of(const std::vector<Gid>& gids, const DataEncoding& encoding) {
    std::string bytes;
    for (const Gid gid : gids) {
        append_u32(bytes, gid);
    }
    return to_base64(encoding.packing ? packed(bytes, *encoding.packing) : bytes);
}

std::vector<Gid> gids_in(const Grid& grid, Rect area, const GlyphGids& gids) {
    std::vector<Gid> all(area.area());
    for (int y = 0; y < area.height; ++y) {
        gids.read(grid, {area.x, area.y + y},
                  std::span(all).subspan(static_cast<std::size_t>(y) * area.width, area.width));
    }
    return all;
}

}  // namespace

DataEncoding encoding_of(const TiledNode& layer, const TiledSyntax& syntax) {
    const std::map<std::string, DataEncoding::Kind> kinds{
        {"", syntax.is_json ? DataEncoding::Kind::csv : DataEncoding::Kind::elements},
        {"csv", DataEncoding::Kind::csv},
        {"base64", DataEncoding::Kind::base64}};
    const std::map<std::string, std::optional<Packing>> packings{{"", std::nullopt},
                                                                 {"zlib", Packing::zlib},
                                                                 {"gzip", Packing::gzip},
                                                                 {"zstd", Packing::zstd}};
    const auto known = [&](const auto& choices, std::string_view name, std::string_view expected) {
        const auto found = choices.find(layer.value_or(name));
        if (found == choices.end()) {
            throw Error(layer.source->place(layer.find(name)->spelt), "unknown {} {}; Tiled has {}",
                        name, layer.value_or(name), expected);
        }
        return found->second;
    };
    return {known(kinds, "encoding", "csv and base64"),
            known(packings, "compression", "zlib, gzip and zstd")};
}

std::vector<Gid> decode_gids(const TiledNode& node, const DataEncoding& encoding, Size size) {
    const auto cells = static_cast<std::size_t>(Rect::at({}, size).area());
    std::vector<Gid> gids;
    bool too_many = false;
    node.source->at(node.text, [&] {
        if (encoding.kind != DataEncoding::Kind::base64) {
            gids.reserve(std::min(cells, node.data.size()));
            for_each_spelt_gid(node, encoding, [&](Gid gid, std::string_view /*spelt*/) {
                too_many = gids.size() == cells;
                if (!too_many) {
                    gids.push_back(gid);
                }
            });
            return;
        }
        auto bytes = from_base64(replaced(node.data, "\\/", "/"));
        if (!bytes) {
            throw Error("the layer's data is not base64");
        }
        if (encoding.packing) {
            bytes = Unpacker(*bytes, *encoding.packing).take(4 * cells + 1);
        }
        too_many = bytes->size() > 4 * cells;
        for (std::size_t offset = 0; offset + 4 <= bytes->size(); offset += 4) {
            gids.push_back(read_u32(*bytes, offset));
        }
    });
    if (too_many || gids.size() != cells) {
        throw Error(node.source->place(node.text),
                    "the size {} disagrees with the data, which has {} cells", to_string(size),
                    too_many ? "more" : std::to_string(gids.size()));
    }
    return gids;
}

void write_gids(const Sink& out, const DataEncoding& encoding, const Grid& grid, Rect area,
                const GlyphGids& gids, const Progress& progress) {
    if (encoding.kind == DataEncoding::Kind::base64) {
        out(base64_of(gids_in(grid, area, gids), encoding));
        return;
    }
    std::vector<Gid> row(area.width);
    NumberList line;
    for (int y = 0; y < area.height; ++y) {
        progress.report(y, area.height);
        gids.read(grid, {area.x, area.y + y}, row);
        if (encoding.kind == DataEncoding::Kind::csv) {
            out(y == 0 ? "\n" : ",\n");
            out(line.spell(row, std::identity()));
            continue;
        }
        for (const Gid gid : row) {
            out(fmt::format("\n   {}/>", tile_tag(gid)));
        }
    }
    out("\n");
}

void patch_gids(Splicer& splicer, const TiledNode& node, const DataEncoding& encoding,
                const Grid& grid, Rect area, const GlyphGids& gids) {
    const std::vector<Gid> before = decode_gids(node, encoding, area.size());
    std::vector<Gid> after = gids_in(grid, area, gids);
    std::ranges::transform(before, after, after.begin(), [](Gid old, Gid now) {
        return ((old & gid_number_bits) == 0 ? 0 : old) == now ? old : now;
    });
    if (before == after) {
        return;
    }
    if (encoding.kind == DataEncoding::Kind::base64) {
        splicer.replace(trimmed(node.data), base64_of(after, encoding));
        return;
    }
    auto now = after.begin();
    for_each_spelt_gid(node, encoding, [&](Gid old, std::string_view spelt) {
        if (const Gid gid = *now++; gid != old) {
            splicer.replace(spelt, encoding.kind == DataEncoding::Kind::csv ? std::to_string(gid)
                                                                            : tile_tag(gid));
        }
    });
}

}  // namespace glyphmap
