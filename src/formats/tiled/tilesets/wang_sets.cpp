#include "formats/tiled/tilesets/wang_sets.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

std::vector<const TiledNode*> color_nodes_of(const TiledNode& parent) {
    std::vector<const TiledNode*> nodes;
    for (const TiledNode& child : parent.children) {
        if (has_word("wangcolor wangcornercolor wangedgecolor terrain", child.kind)) {
            nodes.push_back(&child);
        }
    }
    return nodes;
}

std::vector<WangColor> read_wang_colors(const TiledNode& parent) {
    std::vector<WangColor> colors;
    for (const TiledNode* node : color_nodes_of(parent)) {
        if (colors.size() == max_wang_colors) {
            throw Error(node->source->place(node->text),
                        "this colour is past the limit of {} in a Wang set", max_wang_colors);
        }
        const int tile = node->number("tile", -1, max_tile, -1);
        colors.push_back(
            {node->value_or("name"), parse_tint(node->value_or("color")).value_or(Tint{}).color,
             node->real("probability", 1), tile < 0 ? std::nullopt : std::optional(tile)});
    }
    return colors;
}

/// `numbers` has a colour for each joint, or is none if one was no number.
WangId checked_id(std::span<const std::optional<int>> numbers, const WangSet& set,
                  const TiledNode& node) {
    WangId id{};
    for (std::size_t joint = 0; joint < id.size(); ++joint) {
        if (numbers.size() != id.size() || numbers[joint] < 0 ||
            std::cmp_greater(*numbers[joint], set.colors.size())) {
            throw Error(node.source->place(node.text),
                        "this tile's terrains are not all among the {} of its set",
                        set.colors.size());
        }
        id[joint] = set.has_joint(joint) ? *numbers[joint] : 0;
    }
    return id;
}

/// Before Tiled 1.5, edges and corners counted their colours apart. These are their numbers in the
/// whole set.
using OldColors = std::array<std::vector<int>, 2>;

/// Then, XML also had a hexadecimal digit for each joint.
WangId read_wang_id(const TiledNode& tile, const OldColors& old_colors, const WangSet& set) {
    const std::string text = tile.value_or("wangid");
    std::vector<std::optional<int>> numbers;
    if (const auto packed = text.starts_with("0x") ? parse_number<std::uint32_t>(text.substr(2), 16)
                                                   : std::nullopt) {
        for (int shift = 0; shift < 32; shift += 4) {
            numbers.emplace_back(*packed >> shift & 0xf);
        }
    } else {
        std::ranges::transform(split(text, ','), std::back_inserter(numbers),
                               [](std::string_view each) { return parse_number(trimmed(each)); });
    }
    for (std::size_t joint = 0; joint < numbers.size(); ++joint) {
        if (const std::vector<int>& own = old_colors[joint % 2];
            numbers[joint] > 0 && std::cmp_less_equal(*numbers[joint], own.size())) {
            numbers[joint] = own[*numbers[joint] - 1];
        }
    }
    return checked_id(numbers, set, tile);
}

WangSet read_wang_set(const TiledNode& node) {
    WangSet set{.name = node.value_or("name"),
                .type = enum_named<WangSet::Type>(WangSet::type_names, node.value_or("type"))
                            .value_or(WangSet::Type::mixed),
                .colors = read_wang_colors(node)};
    OldColors old_colors;
    int number = 0;
    for (const TiledNode* color : color_nodes_of(node)) {
        ++number;
        if (color->kind != "wangcolor") {
            old_colors[color->kind == "wangcornercolor" ? 1 : 0].push_back(number);
        }
    }
    if (old_colors[0].empty() != old_colors[1].empty()) {
        set.type = old_colors[0].empty() ? WangSet::Type::corner : WangSet::Type::edge;
    }
    for (const TiledNode* tile : node.all("wangtile")) {
        set.tiles.push_back({tile->number("tileid", 0, max_tile),
                             read_wang_id(*tile, old_colors, set), tile->real("probability", 1)});
    }
    return set;
}

/// Each tile gives its corners in reading order, counted from 0.
WangSet read_terrain_types(const TiledNode& tileset) {
    WangSet set{"Terrains", WangSet::Type::corner, read_wang_colors(tileset)};
    for (const TiledNode* tile : tileset.all("tile")) {
        const std::string text = tile->value_or("terrain");
        if (const auto corners = split(text, ','); corners.size() == 4) {
            const auto color = [&](std::size_t corner) {
                return std::clamp(parse_number(trimmed(corners[corner])).value_or(-1), -1,
                                  max_wang_colors) +
                       1;
            };
            const std::array<std::optional<int>, 8> numbers{0, color(1), 0, color(3),
                                                            0, color(2), 0, color(0)};
            set.tiles.push_back({tile->number("id", 0, max_tile), checked_id(numbers, set, *tile)});
        }
    }
    return set;
}

TiledNode wang_set_node(const WangSet& set) {
    TiledNode node{"wangset",
                   {{"name", set.name},
                    {"type", std::string(WangSet::type_names[static_cast<std::size_t>(set.type)])},
                    TiledAttribute::number("tile", -1)}};
    for (const WangColor& color : set.colors) {
        node.children.push_back({"wangcolor",
                                 {{"name", color.name},
                                  {"color", to_string(color.color)},
                                  TiledAttribute::number("tile", color.tile.value_or(-1)),
                                  TiledAttribute::real("probability", color.probability)}});
    }
    for (const WangTile& tile : set.tiles) {
        std::vector<std::string> colors(tile.id.size());
        std::ranges::transform(tile.id, colors.begin(),
                               [](int color) { return std::to_string(color); });
        node.children.push_back({"wangtile",
                                 {TiledAttribute::number("tileid", tile.tile),
                                  {"wangid", joined(colors, ","), TiledAttribute::Type::list}}});
        if (tile.probability != 1) {
            node.children.back().attributes.push_back(
                TiledAttribute::real("probability", tile.probability));
        }
    }
    return node;
}

}  // namespace

std::vector<WangSet> read_wang_sets(const TiledNode& tileset) {
    std::vector<WangSet> sets;
    if (!tileset.all("terrain").empty()) {
        sets.push_back(read_terrain_types(tileset));
    }
    for (const TiledNode* node : tileset.all("wangset")) {
        sets.push_back(read_wang_set(*node));
    }
    std::map<int, double> probabilities;
    for (const TiledNode* tile :
         sets.empty() ? std::vector<const TiledNode*>() : tileset.all("tile")) {
        probabilities[tile->number("id", 0, max_tile)] = tile->real("probability", 1);
    }
    for (WangSet& set : sets) {
        std::erase_if(set.tiles, [](const WangTile& tile) { return tile.id == WangId{}; });
        std::ranges::stable_sort(set.tiles, {}, &WangTile::tile);
        for (WangTile& tile : set.tiles) {
            tile.probability = tile.probability == 1 && probabilities.contains(tile.tile)
                                   ? probabilities.at(tile.tile)
                                   : tile.probability;
        }
        for (const TiledNode* turns : tileset.all("transformations")) {
            set.turns = {turns->is_set("hflip", false), turns->is_set("vflip", false),
                         turns->is_set("rotate", false),
                         turns->is_set("preferuntransformed", false)};
        }
    }
    return sets;
}

std::vector<const TiledNode*> wang_color_nodes(const TiledNode& tileset) {
    std::vector<const TiledNode*> nodes = tileset.all("terrain");
    for (const TiledNode* set : tileset.all("wangset")) {
        std::ranges::copy(color_nodes_of(*set), std::back_inserter(nodes));
    }
    return nodes;
}

std::vector<TiledNode> wang_set_nodes(std::span<const WangSet> sets) {
    std::vector<TiledNode> nodes;
    if (!sets.empty() && sets[0].turns != WangTurns{}) {
        const auto [mirror, flip, rotate, prefers_unturned] = sets[0].turns;
        const auto boolean = TiledAttribute::boolean;
        nodes.push_back(
            {"transformations",
             {boolean("hflip", mirror), boolean("vflip", flip), boolean("rotate", rotate),
              boolean("preferuntransformed", prefers_unturned)}});
    }
    std::ranges::transform(sets, std::back_inserter(nodes), wang_set_node);
    return nodes;
}

}  // namespace glyphmap
