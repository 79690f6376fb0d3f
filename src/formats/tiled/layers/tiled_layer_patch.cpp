#include "formats/tiled/layers/tiled_layer_text.hpp"
#include "glyphmap/formats/rows.hpp"

namespace glyphmap {
namespace {

/// A layer of the level, and where in the file it goes.
struct PlacedLayer {
    const Layer* layer = nullptr;
    const TiledLayer* old = nullptr;  ///< None if it is new.
    std::vector<int> groups;
    int new_id = 0;
};

/// Being hidden, or being locked: what a group passes on to all that is in it.
struct Restraint {
    std::string_view attribute;
    bool LayerInfo::*field;
    bool restraining_value;

    bool holds(const TiledNode& node) const {
        return node.is_set(attribute, !restraining_value) == restraining_value;
    }
    bool holds(const PlacedLayer& placed) const {
        return placed.layer->info.*field == restraining_value;
    }
};

constexpr std::array restraints{Restraint{"visible", &LayerInfo::visible, false},
                                Restraint{"locked", &LayerInfo::locked, true}};

enum class FromAbove {
    nothing,
    restrained,
    /// A group around it was, and has been freed for the sake of one layer. The others stay as they
    /// were.
    freed,
};
using Inherited = std::array<FromAbove, restraints.size()>;

/// Layers keep their groups. Within each, the layers and groups that remain fill the places that
/// they had, in their new order. So layers of objects between them stay where they are.
class LayerPatch {
public:
    LayerPatch(const TiledPass& pass, const GlyphGids& gids)
        : pass_(pass), text_(pass, gids), old_(tile_layers_of(pass.root, pass.syntax)) {}

    void apply() {
        if (!old_.empty() || pass_.map.level.layers != pass_.map.opened.layers) {
            arrange(pass_.splicer, pass_.root, placed_layers(), 0, {});
        }
        if (text_.is_resized()) {
            text_.set_size(pass_.splicer, pass_.root);
            note_shifted_rows(pass_.target, {}, text_.box().top_left());
        }
    }

private:
    using Placed = std::span<const PlacedLayer>;

    std::vector<PlacedLayer> placed_layers() const {
        std::vector<PlacedLayer> all;
        for (const Layer& layer : pass_.map.level.layers) {
            const auto position = pass_.map.position_in_file(layer);
            const TiledLayer* old =
                position && *position < old_.size() ? &old_[*position] : nullptr;
            all.push_back({&layer, old, old != nullptr ? old->groups : std::vector<int>()});
        }
        const int first_id = next_layer_id(pass_.root);
        int next_id = first_id;
        for (auto each = all.begin(); each != all.end(); ++each) {
            if (each->old != nullptr) {
                continue;
            }
            // A new layer is in the groups that are around it, and in its own if a neighbour is.
            const auto above = std::ranges::find_if(each, all.end(), &PlacedLayer::old);
            const std::vector<int> over = above == all.end() ? std::vector<int>() : above->groups;
            const std::vector<int> under =
                each == all.begin() ? std::vector<int>() : each[-1].groups;
            const std::vector<int>& own = each->layer->groups;
            each->groups = std::ranges::max(
                {common_groups(under, over), common_groups(own, under), common_groups(own, over)},
                {}, &std::vector<int>::size);
            each->new_id = next_id++;
        }
        if (next_id != first_id) {
            pass_.edits.set(pass_.splicer, pass_.root,
                            TiledAttribute::number("nextlayerid", next_id));
        }
        return all;
    }

    /// Sets whether a node is hidden and locked so that `layers`, which are it or in it, are as in
    /// the level, and all else stays as it was. Returns what it passes on.
    Inherited restrain(Splicer& splicer, const TiledNode& node, Placed layers,
                       Inherited inherited) const {
        for (std::size_t index = 0; index < restraints.size(); ++index) {
            const Restraint& restraint = restraints[index];
            FromAbove& above = inherited[index];
            if (above == FromAbove::restrained) {
                continue;
            }
            const bool was = above == FromAbove::freed || restraint.holds(node);
            const bool all_are = std::ranges::all_of(
                layers, [&](const PlacedLayer& each) { return restraint.holds(each); });
            const bool is = all_are && (was || node.kind == "layer");
            if (is != restraint.holds(node)) {
                pass_.edits.set(splicer, node,
                                TiledAttribute::boolean(std::string(restraint.attribute),
                                                        is == restraint.restraining_value));
            }
            above = was ? FromAbove::freed : FromAbove::nothing;
            above = is ? FromAbove::restrained : above;
        }
        return inherited;
    }

    std::string text_of(const TiledNode& node, Placed layers, std::size_t depth,
                        const Inherited& inherited) const {
        Splicer splicer(node.text);
        const Inherited inner = restrain(splicer, node, layers, inherited);
        if (node.kind == "group") {
            arrange(splicer, node, layers, depth + 1, inner);
        } else if (node.kind == "layer") {
            text_.patch(splicer, *layers[0].old, *layers[0].layer);
        }
        return splicer.result();
    }

    LayerLook look_of_groups(const std::vector<int>& groups) const {
        const auto sibling = std::ranges::find(old_, groups, &TiledLayer::groups);
        return sibling == old_.end() ? LayerLook{} : sibling->look_of_groups;
    }

    /// Takes the first layer off `layers`, or all those of its group. Its node is none if it is
    /// new.
    static std::pair<const TiledNode*, Placed> take_item(const TiledNode& parent, Placed& layers,
                                                         std::size_t depth) {
        const PlacedLayer& first = layers[0];
        const TiledNode* node = first.old != nullptr ? first.old->node : nullptr;
        std::size_t count = 1;
        if (first.groups.size() > depth) {
            while (count < layers.size() &&
                   common_groups(first.groups, layers[count].groups).size() > depth) {
                ++count;
            }
            const auto groups = parent.all("group");
            node = *std::ranges::find(groups, first.groups[depth],
                                      [](const TiledNode* group) { return group_number(*group); });
        }
        return {node, std::exchange(layers, layers.subspan(count)).first(count)};
    }

    void arrange(Splicer& splicer, const TiledNode& parent, Placed layers, std::size_t depth,
                 const Inherited& inherited) const {
        std::set<const TiledNode*> staying;
        std::vector<std::vector<std::string>> texts(1);  // For each place, in order.
        while (!layers.empty()) {
            const auto [node, item] = take_item(parent, layers, depth);
            if (node == nullptr) {
                texts.back().push_back(
                    text_.anew(*item[0].layer, item[0].new_id, look_of_groups(item[0].groups)));
                continue;
            }
            if (!staying.insert(node).second) {
                throw Error(
                    node->source->place(node->text),
                    "another layer lies between those of the group {}; move it with :layer-raise",
                    node->value_or("name"));
            }
            texts.resize(staying.size());
            texts.back().push_back(text_of(*node, item, depth, inherited));
        }
        std::vector<TiledEdits::Slot> slots;
        auto next = texts.begin();
        for (const TiledNode& child : parent.children) {
            if (staying.contains(&child) ||
                (staying.empty() && child.kind == "layer" && next != texts.end())) {
                slots.push_back({child.text, std::move(*next++)});
            } else if (child.kind == "layer") {
                slots.push_back({child.text});
            } else if (is_layer_node(child)) {
                slots.push_back({child.text, {text_of(child, {}, depth, inherited)}});
            }
        }
        pass_.edits.fill(splicer, slots);
        if (next != texts.end()) {
            pass_.edits.add_children(splicer, parent, "layer", *next);
        }
    }

    const TiledPass& pass_;
    TiledLayerText text_;
    std::vector<TiledLayer> old_;
};

}  // namespace

void patch_tiled_layers(const TiledPass& pass, const GlyphGids& gids) {
    LayerPatch(pass, gids).apply();
}

}  // namespace glyphmap
