#include "glyphmap/base/unicode.hpp"
#include "glyphmap/document/line_range.hpp"
#include "hosts/dialect.hpp"
#include "hosts/host_rows.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

bool has_new_cells(const Map& map) {
    return map.level.extent() != map.opened.extent() ||
           flattened(map.level) != map.opened.layers[0].grid;
}

void restate_size(Splicer& splicer, const HostBlock& block, Size old, Size now) {
    if (!block.stated_width.empty() && now.width != old.width) {
        splicer.replace(block.stated_width, std::to_string(now.width));
    }
    if (!block.stated_height.empty() && now.height != old.height) {
        splicer.replace(block.stated_height, std::to_string(now.height));
    }
}

/// Tells of the first glyph of several bytes in a map whose program may take a byte for a cell.
void note_long_glyph(const HostBlock& block, const Map& map, const Target& target) {
    const auto first_long = [](const Level& level) {
        const GlyphCounts counts = flattened(level).counts();
        const auto found = counts.lower_bound(0x80);
        return found == counts.end() ? U'\0' : found->first;
    };
    if (const char32_t glyph = first_long(map.level); glyph != 0 && first_long(map.saved) == 0 &&
                                                      !block.rows.empty() &&
                                                      block.rows[0].spelling->is_indexed_by_byte) {
        target.note(
            fmt::format("{} takes several bytes in this string, so its row is longer to the "
                        "program than it looks; check any index or array bound",
                        glyph_label(glyph)));
    }
}

bool same_bytes(const HostBlock& a, const HostBlock& b) {
    return std::ranges::equal(a.rows, b.rows, {}, &HostRow::cells, &HostRow::cells);
}

/// Throws unless `result` holds the same maps as the source, with the intended cells.
void verify(const Source& source, Dialect dialect, std::span<const HostBlock> before,
            const std::vector<Map>& maps, const Source& result) {
    std::vector<HostBlock> after;
    try {
        after = dialect(result);
    } catch (const Error&) {
        after.clear();
    }
    std::size_t index = 0;
    while (index < std::min(before.size(), after.size()) &&
           (has_new_cells(maps[index]) ? glyph_rows(after[index]) == glyph_rows(maps[index].level)
                                       : same_bytes(before[index], after[index]))) {
        ++index;
    }
    if (index < std::max(before.size(), after.size())) {
        // The map to blame is the changed one that is nearest.
        const auto from =
            maps.begin() + static_cast<std::ptrdiff_t>(std::min(index, maps.size() - 1));
        auto blamed = std::find_if(from, maps.end(), has_new_cells);
        blamed = blamed != maps.end() ? blamed : std::ranges::find_if(maps, has_new_cells);
        index = blamed - maps.begin();
        throw Error(source.place(before[index].start),
                    "as it is now, {} would not be read back as the same map, so nothing was "
                    "written; {}undo the change, or keep it with :export",
                    map_label(*blamed, index), before[index].pitfall);
    }
}

/// Tells of each changed map that the dialect's guess no longer finds.
void note_unlikely_maps(Source result, Dialect dialect, const std::vector<Map>& maps,
                        const Target& target) {
    const std::vector<std::size_t> offsets = std::exchange(result.map_offsets, {}).value();
    const auto offsets_found = [&](std::vector<std::string> wanted) {
        result.options.wanted_maps = std::move(wanted);
        std::set<std::size_t> found;
        for (const HostBlock& block : dialect(result)) {
            found.insert(block.anchor.data() - result.text.data());
        }
        return found;
    };
    const std::set<std::size_t> guessed = offsets_found({});
    for (std::size_t index = 0; index < maps.size(); ++index) {
        if (const Map& map = maps[index]; has_new_cells(map) && !guessed.contains(offsets[index])) {
            target.note(fmt::format("{} no longer looks like a map by itself; open it with {}",
                                    map_label(map, index),
                                    offsets_found({map.lasting_name()}).contains(offsets[index])
                                        ? "--map " + map.lasting_name()
                                        : "--lines FIRST-LAST"));
        }
    }
}

}  // namespace

std::string patch_host(const Source& source, Dialect dialect, const std::vector<Map>& maps,
                       const Target& target) {
    if (maps.size() == 1 && maps[0].is_unbounded && maps[0].level.extent().empty()) {
        return "";  // A new file that is still empty opens as a new file again.
    }
    const std::vector<HostBlock> blocks = dialect(source);
    Splicer splicer(source.text);
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Map& map = maps[index];
        const Size size = map.level.extent().size();
        if (has_new_cells(map)) {
            splice_rows(splicer, source, blocks[index], map);
            restate_size(splicer, blocks[index], map.opened.extent().size(), size);
            note_long_glyph(blocks[index], map, target);
        }
        if (size != map.saved.extent().size() && !map.is_unbounded) {
            target.note(fmt::format(
                "{} is now {}; any {} elsewhere in the file are as they were, so check them",
                map_label(map, index), to_string(size),
                !blocks[index].anchor.empty() ? "coordinates and array sizes" : "coordinates"));
        }
    }
    std::string text = splicer.result();
    if (std::ranges::any_of(maps, has_new_cells)) {
        Source result = source;
        result.text = text;
        if (result.options.lines) {
            result.options.lines->count = maps[0].level.extent().height;
        }
        if (!blocks[0].anchor.empty()) {
            std::vector<std::string_view> anchors(blocks.size());
            std::ranges::transform(blocks, anchors.begin(), &HostBlock::anchor);
            result.map_offsets = splicer.offsets_of(anchors);
        }
        verify(source, dialect, blocks, maps, result);
        if (result.map_offsets) {
            note_unlikely_maps(result, dialect, maps, target);
        }
    }
    return text;
}

}  // namespace glyphmap
