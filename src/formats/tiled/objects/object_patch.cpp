#include "formats/tiled/layers/tiled_layers.hpp"
#include "formats/tiled/objects/object_nodes.hpp"
#include "formats/tiled/tiled_patch.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/entity_fates.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {
namespace {

using Slot = TiledEdits::Slot;

/// The child that gives an object its shape or its words; null for a plain one.
const TiledNode* form_of(const TiledNode& object) {
    const auto found = std::ranges::find_if(object.children, [](const TiledNode& child) {
        return has_word("point ellipse polygon polyline text", child.kind);
    });
    return found == object.children.end() ? nullptr : &*found;
}

const TiledNode* property_named(const TiledNode& object, const std::string& name) {
    const std::vector<const TiledNode*> all = object.all("property");
    const auto found =
        std::ranges::find(all, name, [](const TiledNode* each) { return each->value_or("name"); });
    return found == all.end() ? nullptr : *found;
}

/// The file's own number, moved as far as the object has. So it keeps its fraction to the digit.
std::string shifted(const std::string& stated, double way) {
    const std::size_t point = std::min(stated.find('.'), stated.size());
    return decimal(parse_real(trimmed(stated)).value_or(0) + way,
                   std::clamp(static_cast<int>(stated.size() - point) - 1, 6, 15));
}

/// An object is written as it was and as it is, and what differs between those is changed in the
/// file. So what it takes from a template, or has that an entity does not, stays as it is.
class ObjectPatch {
public:
    explicit ObjectPatch(const TiledPass& pass)
        : pass_(pass),
          edits_(pass.edits),
          layers_(object_layers_of(pass.root)),
          grid_(ObjectGrid::of(pass.root)),
          fates_(entity_fates(pass.map, pass.root.is_set("infinite", false)
                                            ? Point{}
                                            : pass.map.level.extent().top_left())) {}

    void apply() {
        std::map<const TiledNode*, std::vector<const Entity*>> added;
        for (const Entity& entity : layers_.empty() ? std::span<const Entity>() : fates_.added) {
            added[layer_for(entity)].push_back(&entity);
        }
        std::size_t position = 0;
        for (const TiledObjectLayer& layer : layers_) {
            grid_.enter_layer(layer.offset);
            std::map<std::string, std::pair<const TiledNode*, const Entity*>> by_template;
            std::vector<Slot> slots;
            for (const TiledNode* object : layer.node->all("object")) {
                slots.push_back({object->text});
                if (const std::optional<Entity>& after = fates_.kept.at(position)) {
                    slots.back().texts = {
                        patched(*object, *layer.node, pass_.map.opened.entities[position], *after)};
                }
                by_template.try_emplace(object->value_or("template"), object,
                                        &pass_.map.opened.entities[position]);
                ++position;
            }
            std::vector<std::string> texts;
            for (const Entity* entity : added[layer.node]) {
                // A copy of what comes from a template is made from an object that does.
                const auto model = entity->origin.text.empty()
                                       ? by_template.end()
                                       : by_template.find(entity->origin.text);
                texts.push_back(model == by_template.end()
                                    ? anew(*entity, *layer.node)
                                    : patched(*model->second.first, *layer.node,
                                              *model->second.second, *entity));
            }
            fill(pass_.splicer, *layer.node, "object", std::move(slots), texts);
        }
        if (layers_.empty() && !fates_.added.empty()) {
            add_layers();
        }
        if (const int next = pass_.map.level.entities.next_id();
            next > std::max(pass_.map.first_free_id, pass_.map.opened.entities.next_id())) {
            edits_.set(pass_.splicer, pass_.root, TiledAttribute::number("nextobjectid", next));
        }
    }

private:
    /// The one that it names, or else the topmost that can be seen.
    const TiledNode* layer_for(const Entity& entity) const {
        const std::string name = object_layer_name(entity);
        const auto fitness = [&](const TiledObjectLayer& layer) {
            return std::tuple(layer.node->value_or("name") == name,
                              layer.node->is_set("visible", true), &layer);
        };
        return std::ranges::max_element(layers_, {}, fitness)->node;
    }

    /// Tiled 1.9 alone has a kind as `class`.
    std::string kind_attribute(const TiledNode& object) const {
        const bool is_class =
            object.find("class") != nullptr ||
            (object.find("type") == nullptr && pass_.root.value_or("version") == "1.9");
        return is_class ? "class" : "type";
    }

    std::string anew(const Entity& entity, const TiledNode& layer) const {
        TiledNode node = object_node(entity, grid_, pass_.syntax);
        for (TiledAttribute& attribute : node.attributes) {
            attribute.name = attribute.name == "type" ? kind_attribute({}) : attribute.name;
        }
        return edits_.child_text(node, layer);
    }

    /// New children follow the last one that there was.
    void fill(Splicer& splicer, const TiledNode& parent, const std::string& kind,
              std::vector<Slot> slots, const std::vector<std::string>& added) const {
        if (slots.empty()) {
            edits_.add_children(splicer, parent, kind, added);
            return;
        }
        std::ranges::copy(added, std::back_inserter(slots.back().texts));
        edits_.fill(splicer, slots);
    }

    bool differ(const TiledNode* a, const TiledNode* b) const {
        return a == nullptr || b == nullptr ? a != b
                                            : edits_.text_of(*a, 1) != edits_.text_of(*b, 1);
    }

    void patch_properties(Splicer& splicer, const TiledNode& object, const TiledNode& old,
                          const TiledNode& now) const {
        std::vector<Slot> slots;
        for (const TiledNode* stated : object.all("property")) {
            const TiledNode* before = property_named(old, stated->value_or("name"));
            const TiledNode* after = property_named(now, stated->value_or("name"));
            slots.push_back({stated->text});
            if (!differ(before, after)) {
                slots.back().texts.emplace_back(stated->text);
            } else if (after != nullptr) {
                slots.back().texts.push_back(changed_property(*stated, *after, object));
            }
        }
        std::vector<std::string> added;
        for (const TiledNode* after : now.all("property")) {
            const std::string name = after->value_or("name");
            if (property_named(object, name) == nullptr &&
                differ(property_named(old, name), after)) {
                added.push_back(edits_.child_text(*after, object));
            }
        }
        fill(splicer, object, "property", std::move(slots), added);
    }

    /// If it has the same type, and a value in one piece, that alone is changed.
    std::string changed_property(const TiledNode& stated, const TiledNode& after,
                                 const TiledNode& object) const {
        const TiledAttribute* value = stated.find("value");
        if (value == nullptr || value->spelt.data() == stated.data.data() ||
            after.find("value") == nullptr ||
            stated.value_or("type", "string") != after.value_or("type", "string") ||
            stated.value_or("propertytype") != after.value_or("propertytype")) {
            return edits_.child_text(after, object);
        }
        Splicer splicer(stated.text);
        edits_.set(splicer, stated, *after.find("value"));
        return splicer.result();
    }

    std::string patched(const TiledNode& object, const TiledNode& layer, const Entity& before,
                        const Entity& after) const {
        if (before == after) {
            return std::string(object.text);
        }
        const TiledNode old = full_object_node(before, grid_, pass_.syntax);
        const TiledNode now = full_object_node(after, grid_, pass_.syntax);
        const bool has_new_form = differ(form_of(old), form_of(now));
        if (before.shape != after.shape ||
            (has_new_form && (form_of(object) == nullptr || form_of(now) == nullptr))) {
            return anew(after, layer);
        }
        Splicer splicer(object.text);
        if (has_new_form) {
            splicer.replace(form_of(object)->text, edits_.child_text(*form_of(now), object));
        }
        for (TiledAttribute attribute : now.attributes) {
            const std::string name = attribute.name;
            // New points are counted from the first of them, which the old ones need not have been.
            const bool is_restated = has_new_form && after.has_points() && has_word("x y", name);
            if (!is_restated && attribute.value == old.value_or(name)) {
                continue;
            }
            if (!is_restated && has_word("x y width height", name) &&
                object.find(name) != nullptr) {
                attribute.value =
                    shifted(object.value_or(name), now.real(name, 0) - old.real(name, 0));
            }
            attribute.name = name == "type" ? kind_attribute(object) : name;
            edits_.set(splicer, object, attribute);
        }
        patch_properties(splicer, object, old, now);
        return splicer.result();
    }

    /// They go on top of all other layers.
    void add_layers() const {
        int id = next_layer_id(pass_.root);
        std::vector<std::string> texts;
        for (const TiledNode& layer : object_layer_nodes(fates_.added, id, grid_, pass_.syntax)) {
            texts.push_back(edits_.text_of(layer, 1));
            ++id;
        }
        std::vector<Slot> top;
        for (const TiledNode& child : pass_.root.children) {
            if (is_layer_node(child)) {
                top = {{child.text, {std::string(child.text)}}};
            }
        }
        fill(pass_.splicer, pass_.root, "layer", std::move(top), texts);
        edits_.set(pass_.splicer, pass_.root, TiledAttribute::number("nextlayerid", id));
    }

    const TiledPass& pass_;
    const TiledEdits& edits_;
    std::vector<TiledObjectLayer> layers_;
    ObjectGrid grid_;
    EntityFates fates_;
};

}  // namespace

void patch_tiled_objects(const TiledPass& pass) {
    ObjectPatch(pass).apply();
}

}  // namespace glyphmap
