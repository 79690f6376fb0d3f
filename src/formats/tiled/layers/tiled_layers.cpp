#include "formats/tiled/layers/tiled_layers.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/level/limits.hpp"

namespace glyphmap {

namespace {

LayerLook look_within(const TiledNode& node, const LayerLook& around) {
    const auto offset = [&](std::string_view name, double more) {
        return std::clamp<double>(node.real(name, 0) + more, -max_coordinate, max_coordinate);
    };
    return {around.opacity * std::clamp(node.real("opacity", 1), 0.0, 1.0),
            {offset("offsetx", around.offset.x), offset("offsety", around.offset.y)},
            around.tint * parse_tint(node.value_or("tintcolor")).value_or(Tint{})};
}

void collect_tile_layers(const TiledNode& parent, const LayerInfo& inherited,
                         const std::vector<int>& groups, bool infinite, const TiledSyntax& syntax,
                         std::vector<TiledLayer>& layers) {
    for (const TiledNode& node : parent.children) {
        const LayerInfo info{node.value_or("name"),
                             inherited.visible && node.is_set("visible", true),
                             inherited.locked || node.is_set("locked", false),
                             {},
                             look_within(node, inherited.look)};
        if (node.kind == "group") {
            std::vector<int> inner = groups;
            inner.push_back(group_number(node));
            collect_tile_layers(node, info, inner, infinite, syntax, layers);
        } else if (node.kind == "layer") {
            node.source->at(node.text, [&] { check_layer_count(layers.size() + 1); });
            TiledLayer& layer = layers.emplace_back(
                TiledLayer{&node, info, encoding_of(node, syntax), {}, groups, inherited.look});
            for (const TiledNode* chunk : node.all("chunk")) {
                const Point corner{chunk->number("x", -max_coordinate, max_coordinate),
                                   chunk->number("y", -max_coordinate, max_coordinate)};
                layer.blocks.push_back({chunk, Rect::at(corner, size_of_node(*chunk))});
            }
            if (!infinite && layer.blocks.empty()) {
                layer.blocks.push_back({&node, Rect::at({}, size_of_node(node))});
            }
        }
    }
}

}  // namespace

Size size_of_node(const TiledNode& node) {
    return node.source->at(node.text, [&] {
        return checked_size(node.number("width", 0, max_side), node.number("height", 0, max_side));
    });
}

std::vector<TiledLayer> tile_layers_of(const TiledNode& map, const TiledSyntax& syntax) {
    std::vector<TiledLayer> layers;
    collect_tile_layers(map, {}, {}, map.is_set("infinite", false), syntax, layers);
    Rect extent;
    std::int64_t cells = 0;
    for (const TiledLayer& layer : layers) {
        for (const TiledBlock& block : layer.blocks) {
            map.source->at(block.node->text, [&] {
                check_extent(extent = extent.united(block.area));
                cells += block.area.area();
                if (cells * sizeof(Gid) > max_unpacked_bytes) {
                    throw Error("the layers are past the limit of 1 GiB unpacked");
                }
            });
        }
    }
    return layers;
}

std::vector<TiledObjectLayer> object_layers_of(const TiledNode& parent, PixelOffset offset) {
    std::vector<TiledObjectLayer> layers;
    for (const TiledNode& node : parent.children) {
        if (node.kind == "objectgroup") {
            layers.push_back({&node, look_within(node, {.offset = offset}).offset});
        } else if (node.kind == "group") {
            std::ranges::copy(object_layers_of(node, look_within(node, {.offset = offset}).offset),
                              std::back_inserter(layers));
        }
    }
    return layers;
}

int group_number(const TiledNode& group) {
    const int id = parse_number(group.value_or("id")).value_or(0);
    return id > 0 ? id : -static_cast<int>(group.text.data() - group.source->text.data());
}

bool is_layer_node(const TiledNode& node) {
    return has_word("layer group objectgroup imagelayer", node.kind);
}

std::vector<TiledAttribute> look_attributes(const LayerLook& look) {
    return {TiledAttribute::real("opacity", look.opacity),
            TiledAttribute::real("offsetx", look.offset.x),
            TiledAttribute::real("offsety", look.offset.y),
            {"tintcolor", to_string(look.tint)}};
}

void for_each_layer_node(const TiledNode& parent,
                         const std::function<void(const TiledNode&)>& visit) {
    for (const TiledNode& node : parent.children) {
        if (is_layer_node(node)) {
            visit(node);
            for_each_layer_node(node, visit);
        }
    }
}

int next_layer_id(const TiledNode& map) {
    int id = map.number("nextlayerid", 0, gid_number_bits, 1);
    for_each_layer_node(map, [&](const TiledNode& node) {
        id = std::max(id, node.number("id", 0, gid_number_bits, 0) + 1);
    });
    return id;
}

TiledNode layer_node(const LayerInfo& info, int id, Size size) {
    const auto number = TiledAttribute::number;
    TiledNode node{"layer",
                   {number("id", id),
                    {"name", info.name},
                    number("width", size.width),
                    number("height", size.height),
                    TiledAttribute::boolean("visible", info.visible)}};
    if (info.locked) {
        node.attributes.push_back(TiledAttribute::boolean("locked", true));
    }
    const std::vector<TiledAttribute> usual = look_attributes({});
    for (TiledAttribute& attribute : look_attributes(info.look)) {
        if (attribute.value !=
            std::ranges::find(usual, attribute.name, &TiledAttribute::name)->value) {
            node.attributes.push_back(std::move(attribute));
        }
    }
    return node;
}

}  // namespace glyphmap
