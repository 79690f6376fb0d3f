#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/document/line_range.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "glyphmap/tools/check/checks.hpp"
#include "hosts/dialect.hpp"
#include "hosts/host_rows.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

bool has_new_cells(const Map& map) {
    return map.level.extent() != map.opened.extent() ||
           flattened(map.level) != map.opened.layers[0].grid;
}

Entities entities_in_file(const Map& map) {
    return moved(map.level.entities, Point{} - map.level.extent().top_left());
}

bool has_new_entities(const Map& map) {
    // Two that look alike may mean different things to the code around them.
    return map.capacity.entities &&
           !entity_difference(map.opened.entities, entities_in_file(map)).empty();
}

bool has_changed(const Map& map) {
    return has_new_cells(map) || has_new_entities(map);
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

/// The maps in the glyphs of this reading of the file, which learns the tokens that they have
/// added.
std::vector<Map> in_glyphs_of(std::span<const HostBlock> blocks, std::vector<Map> maps) {
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        if (const std::shared_ptr<Legend>& tokens = blocks[index].tokens) {
            maps[index].level = with_tokens_of(*tokens, std::move(maps[index].level));
            *tokens = merged(*tokens, maps[index].level.legend);
        }
    }
    return maps;
}

bool holds_cells_of(const HostBlock& block, const Level& level) {
    return glyph_rows(block) ==
           glyph_rows(block.tokens ? with_tokens_of(*block.tokens, level) : level);
}

bool same_bytes(const HostBlock& a, const HostBlock& b) {
    return std::ranges::equal(a.rows, b.rows, {}, &HostRow::cells, &HostRow::cells);
}

bool holds_entities_of(const HostBlock& block, const Map& map) {
    std::vector<Entity> stored;
    for (Placements::Placed& placed :
         block.placements ? block.placements().list : std::vector<Placements::Placed>()) {
        stored.push_back(std::move(placed.entity));
    }
    return Entities(std::move(stored)) == entities_in_file(map);
}

/// Whether it has another size than when it was last saved, or several entities have moved with
/// its cells. Whatever else counts on those has to move too.
bool has_shifted(const Map& map) {
    const Delta changes = entity_difference(map.saved.entities, map.level.entities);
    const auto moves = std::ranges::count_if(changes, [](const Change& change) {
        const auto& [position, before, after] = std::get<EntityChange>(change);
        return before && after && before->spots != after->spots;
    });
    return map.level.extent().size() != map.saved.extent().size() ||
           (moves > 1 && has_new_cells(map));
}

/// Tells of the positions that have not followed the cells, by their lines in the new text.
void note_left_behind(const HostBlock& block, const Map& map, const std::string& label,
                      const Source& result, const Target& target) {
    const Size size = map.level.extent().size();
    if (!block.placements) {
        if (size != map.saved.extent().size()) {
            target.note(fmt::format(
                "{} is now {}; any {} elsewhere in the file are as they were, so check them", label,
                to_string(size),
                !block.anchor.empty() ? "coordinates and array sizes" : "coordinates"));
        }
        return;
    }
    std::vector<std::string> lines;
    for (const std::string_view position : block.placements().computed) {
        if (const std::string line = std::to_string(result.place(position).line);
            lines.empty() || lines.back() != line) {
            lines.push_back(line);
        }
    }
    if (!lines.empty()) {
        target.note(fmt::format("{}: positions that are computed were not moved; check {} {}",
                                label, lines.size() > 1 ? "lines" : "line", listed(lines, "and")));
    }
}

/// Throws unless `result` holds the same maps as the source, with the intended cells and entities.
/// Returns its blocks.
std::vector<HostBlock> verified(const Source& source, Dialect dialect,
                                std::span<const HostBlock> before, const std::vector<Map>& maps,
                                const Source& result) {
    std::vector<HostBlock> after;
    try {
        after = dialect(result);
    } catch (const Error&) {
        after.clear();
    }
    std::size_t index = 0;
    while (index < std::min(before.size(), after.size()) &&
           (has_new_cells(maps[index]) ? holds_cells_of(after[index], maps[index].level)
                                       : same_bytes(before[index], after[index])) &&
           (!has_new_entities(maps[index]) || holds_entities_of(after[index], maps[index]))) {
        ++index;
    }
    if (index < std::max(before.size(), after.size())) {
        // The map to blame is the changed one that is nearest.
        const auto from =
            maps.begin() + static_cast<std::ptrdiff_t>(std::min(index, maps.size() - 1));
        auto blamed = std::find_if(from, maps.end(), has_changed);
        blamed = blamed != maps.end() ? blamed : std::ranges::find_if(maps, has_changed);
        index = blamed - maps.begin();
        throw Error(source.place(before[index].start),
                    "as it is now, {} would not be read back as the same map, so nothing was "
                    "written; {}undo the change, or keep it with :export",
                    map_label(*blamed, index), before[index].pitfall);
    }
    return after;
}

/// Tells of each changed map that the dialect's guess would no longer find as it is.
void note_unlikely_maps(Source result, Dialect dialect, std::span<const HostBlock> blocks,
                        const std::vector<Map>& maps, const Target& target) {
    result.known_maps.reset();
    result.options.wanted_maps.clear();
    const auto found_with = [&](const ReadOptions& options) {
        Source again = result;
        again.options = options;
        std::map<std::size_t, HostBlock> found;
        try {
            for (HostBlock& block : dialect(again)) {
                found.emplace(block.offset_in(again), std::move(block));
            }
        } catch (const Error&) {
            found.clear();
        }
        return found;
    };
    const auto guessed = found_with(result.options);
    std::map<std::string, std::map<std::size_t, HostBlock>> found_by_flag;
    for (std::size_t index = 0; index < maps.size(); ++index) {
        const Map& map = maps[index];
        const auto is_among = [&, offset = blocks[index].offset_in(result)](const auto& found) {
            return found.contains(offset) && holds_cells_of(found.at(offset), map.level);
        };
        if (!has_new_cells(map) || is_among(guessed)) {
            continue;
        }
        std::vector<std::pair<std::string, ReadOptions>> ways(3, {"", result.options});
        ways[0].first = "--map " + map.lasting_name();
        ways[0].second.wanted_maps = {map.lasting_name()};
        ways[1].first = "--verbatim";
        ways[1].second.verbatim = true;
        ways[2].first = fmt::format("--width {}", map.level.extent().width);
        ways[2].second.width = map.level.extent().width;
        if (const Parting parting = blocks[index].shape.parting;
            parting != Parting::nothing && !result.options.parting) {
            ways.emplace_back("--cells " + to_string(parting), result.options).second.parting =
                parting;
        }
        const auto way = std::ranges::find_if(ways, [&](const auto& each) {
            const auto [found, is_new] = found_by_flag.try_emplace(each.first);
            return is_among(is_new ? found->second = found_with(each.second) : found->second);
        });
        target.note(fmt::format(
            "{} no longer looks like a map by itself; open it with {}{}", map_label(map, index),
            way != ways.end() ? way->first : "--lines FIRST-LAST",
            result.options.parting ? " --cells " + to_string(*result.options.parting) : ""));
    }
}

/// Where the blocks are once the splices have been made, and how they lie there.
std::map<std::size_t, MapShape> shapes_after(const Splicer& splicer,
                                             std::span<const HostBlock> blocks,
                                             const std::vector<Map>& maps) {
    std::vector<std::string_view> anchors(blocks.size());
    std::ranges::transform(blocks, anchors.begin(), &HostBlock::anchor);
    std::map<std::size_t, MapShape> shapes;
    std::size_t index = 0;
    for (const std::size_t offset : splicer.offsets_of(anchors)) {
        shapes[offset] = blocks[index].shape;
        shapes[offset].size = maps[index++].level.extent().size();
    }
    return shapes;
}

}  // namespace

std::string patch_host(const Source& source, Dialect dialect, const std::vector<Map>& edited,
                       const Target& target) {
    const bool has_tokens = std::ranges::any_of(edited, &Map::has_tokens);
    const std::vector<HostBlock> blocks = dialect(source);
    const std::vector<Map> translated =
        has_tokens ? in_glyphs_of(blocks, edited) : std::vector<Map>();
    const std::vector<Map>& maps = has_tokens ? translated : edited;
    if (maps.size() == 1 && maps[0].is_unbounded && maps[0].level.extent().empty()) {
        return "";  // A new file that is still empty opens as a new file again.
    }
    Splicer splicer(source.text);
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Map& map = maps[index];
        const Size size = map.level.extent().size();
        if (has_new_cells(map)) {
            splice_rows(splicer, source, blocks[index], map);
            restate_size(splicer, blocks[index], map.opened.extent().size(), size);
            note_long_glyph(blocks[index], map, target);
        }
        if (has_new_entities(map)) {
            blocks[index].placements().splice(splicer,
                                              entity_fates(map, map.level.extent().top_left()));
        }
    }
    std::string text = splicer.result();
    if (std::ranges::any_of(maps,
                            [](const Map& map) { return has_changed(map) || has_shifted(map); })) {
        Source result = source;
        result.text = text;
        if (result.options.lines) {
            result.options.lines->count = maps[0].level.extent().height;
        }
        if (!blocks[0].anchor.empty()) {
            result.known_maps = shapes_after(splicer, blocks, maps);
        }
        const std::vector<HostBlock> after = verified(source, dialect, blocks, maps, result);
        for (std::size_t index = 0; index < after.size(); ++index) {
            if (has_shifted(maps[index]) && !maps[index].is_unbounded) {
                note_left_behind(after[index], maps[index], map_label(maps[index], index), result,
                                 target);
            }
            const Map& map = maps[index];
            if (const auto refusal = map.level != map.saved && after[index].anchor.empty()
                                         ? refusal_of(read_block(after[index], result))
                                         : std::nullopt) {
                target.note(
                    fmt::format("its game will refuse {}: {}", map_label(map, index), *refusal));
            }
        }
        if (result.known_maps) {
            note_unlikely_maps(result, dialect, after, maps, target);
        }
    }
    return text;
}

}  // namespace glyphmap
