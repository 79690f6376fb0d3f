#include "formats/tiled/objects/object_reader.hpp"

#include "formats/tiled/layers/tiled_layers.hpp"
#include "formats/tiled/objects/object_geometry.hpp"
#include "formats/tiled/objects/object_properties.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/encoding.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {
namespace {

/// All that an object says, or its template and it together.
struct ObjectFacts {
    Entity entity{.kind = "object"};
    TiledExtras extras;
    PixelOffset size;
    std::vector<PixelOffset> points;
    std::optional<std::string> words;
};

std::vector<PixelOffset> points_in(const TiledNode& outline) {
    const std::string list = outline.value_or("points");
    std::vector<PixelOffset> points;
    for (const std::string_view pair : split(trimmed(list), ' ')) {
        const std::vector<std::string_view> parts = split(pair, ',');
        if (parts.size() == 2 && parse_real(parts[0]) && parse_real(parts[1])) {
            points.push_back({*parse_real(parts[0]), *parse_real(parts[1])});
        } else if (!pair.empty()) {
            throw Error(outline.source->place(outline.text), "{} is not a point; write X,Y",
                        pair.substr(0, 30));
        }
    }
    return points;
}

void take_text(const TiledNode& text, ObjectFacts& facts) {
    facts.words = text.value_or("text");
    facts.extras.text_style.emplace();
    for (const TiledAttribute& attribute : text.attributes) {
        std::string json = attribute.name == "pixelsize" && is_json_number(attribute.value)
                               ? attribute.value
                               : json_string(attribute.value);
        if (has_word("wrap bold italic underline strikeout kerning", attribute.name)) {
            json = json_boolean(text.is_set(attribute.name, false));
        }
        if (attribute.name != "text") {
            facts.extras.text_style->emplace_back(attribute.name, std::move(json));
        }
    }
    std::ranges::sort(*facts.extras.text_style);
}

/// Lays what an object says over what is known.
void take_facts(const TiledNode& object, ObjectFacts& facts) {
    using enum Entity::Shape;
    Entity& entity = facts.entity;
    for (const auto& [attribute, field] :
         {std::pair("name", &Entity::name), std::pair("class", &Entity::kind),
          std::pair("type", &Entity::kind)}) {
        entity.*field =
            object.value_or(attribute).empty() ? entity.*field : object.value_or(attribute);
    }
    facts.size = {object.real("width", facts.size.x), object.real("height", facts.size.y)};
    facts.extras.rotation = object.real("rotation", facts.extras.rotation);
    facts.extras.is_hidden = !object.is_set("visible", !facts.extras.is_hidden);
    for (const auto& [name, shape] : {std::pair("point", point), std::pair("ellipse", ellipse)}) {
        entity.shape =
            object.is_set(name, false) || !object.all(name).empty() ? shape : entity.shape;
    }
    for (const TiledNode& child : object.children) {
        if (has_word("polygon polyline", child.kind)) {
            entity.shape = child.kind == "polygon" ? polygon : path;
            facts.points = points_in(child);
        } else if (child.kind == "text") {
            take_text(child, facts);
        }
    }
    read_object_properties(object, entity);
}

Gid gid_of(const TiledNode& object) {
    return parse_number<Gid>(trimmed(object.value_or("gid"))).value_or(0);
}

/// `topleft`, `bottom`, `center` and so on.
PixelOffset anchor_named(std::string_view alignment) {
    const auto side = [&](std::string_view low, std::string_view high) {
        return contains(alignment, low) || contains(alignment, high)
                   ? static_cast<double>(contains(alignment, high))
                   : 0.5;
    };
    return {side("left", "right"), side("top", "bottom")};
}

class ObjectReader {
public:
    ObjectReader(const TiledNode& map, const TiledTilesets& sets)
        : map_(map), source_(*map.source), sets_(sets), grid_(ObjectGrid::of(map)) {}

    Entities read() {
        std::vector<Entity> entities;
        for (const TiledObjectLayer& layer : object_layers_of(map_)) {
            grid_.enter_layer(layer.offset);
            for (const TiledNode* object : layer.node->all("object")) {
                source_.at(object->text, [&] { check_entity_count(entities.size() + 1); });
                entities.push_back(entity_of(*object, layer.node->value_or("name")));
            }
        }
        return Entities(std::move(entities));
    }

private:
    /// A template counts its tile in a tileset of its own, which the map has too.
    Gid gid_in_map(const TiledNode& root, Gid gid) const {
        for (const TiledNode* own : root.all("tileset")) {
            const auto file = root.source->neighbour(own->value_or("source"));
            for (const TiledNode* tileset : map_.all("tileset")) {
                if (gid != 0 && source_.neighbour(tileset->value_or("source")) == file) {
                    return gid - own->number("firstgid", 1, max_tile, 1) +
                           tileset->number("firstgid", 1, max_tile) - grid_.first_gid + 1;
                }
            }
        }
        return 0;
    }

    ObjectFacts template_in(const std::filesystem::path& path) const {
        const std::string bytes = source_.load(path);
        std::string unused;
        const Source source = decoded({.path = path, .text = bytes}, unused);
        const TiledNode root =
            (trimmed(without_bom(bytes)).starts_with('<') ? tiled_xml() : tiled_json())
                .parse(source);
        ObjectFacts facts;
        for (const TiledNode* object : root.all("object")) {
            take_facts(*object, facts);
            facts.extras.gid = gid_in_map(root, gid_of(*object));
            facts.entity.keeps_size = gid_of(*object) != 0;
        }
        for (Property& property : facts.entity.properties) {
            property.is_inherited = true;
            if (property.type == Property::Type::file || property.type == Property::Type::map) {
                property.value =
                    path_from(source_.neighbour(""), path.parent_path(), property.value);
            }
        }
        return facts;
    }

    const ObjectFacts& template_of(const TiledNode& object) {
        const std::string name = object.value_or("template");
        const auto [known, is_new] = templates_.try_emplace(name);
        try {
            if (is_new && !name.empty()) {
                known->second = template_in(source_.neighbour(name));
            }
        } catch (const Error& error) {
            source_.warn(
                {source_.place(object.text), fmt::format("going on without the template {}: {}",
                                                         name, error.diagnostic().text)});
            known->second.entity.origin.is_partial = true;
        }
        return known->second;
    }

    /// A tile stands on its position, unless its tileset says otherwise.
    void size_as_tile(ObjectFacts& facts) const {
        const auto tile = static_cast<int>(facts.extras.gid & gid_number_bits) - 1;
        const auto after = sets_.alignments.upper_bound(tile);
        const std::optional<std::string> alignment =
            after == sets_.alignments.begin() ? "" : std::prev(after)->second;
        const bool is_stated = alignment && !alignment->empty() && alignment != "unspecified";
        facts.entity.origin.is_partial = facts.entity.origin.is_partial || !alignment;
        facts.extras.anchor = is_stated ? anchor_named(*alignment) : PixelOffset{0, 1};
        // An isometric tile is upright, so its size says nothing of the cell that it stands on.
        if (grid_.is_isometric || facts.size.x <= 0 || facts.size.y <= 0) {
            facts.size = grid_.pitch;
        }
    }

    void place(ObjectFacts& facts, PixelOffset anchor) const {
        Entity& entity = facts.entity;
        const auto spot_at = [&](PixelOffset way) {
            return grid_.spot_at({anchor.x + way.x, anchor.y + way.y});
        };
        if (!entity.has_corners()) {
            facts.points.resize(entity.has_points() ? std::max<std::size_t>(facts.points.size(), 1)
                                                    : 1);
            entity.spots.clear();
            for (const PixelOffset point : facts.points) {
                entity.spots.push_back(spot_at(rotated(point, facts.extras.rotation)));
            }
            entity = with_cells_of_points(std::move(entity));
            return;
        }
        if (entity.keeps_size) {
            size_as_tile(facts);
        }
        if (facts.extras.rotation != 0 ||
            (entity.keeps_size && grid_.stagger != ObjectGrid::Stagger::none)) {
            entity.keeps_size = true;
            facts.extras.size = {facts.size.x / grid_.pitch.x, facts.size.y / grid_.pitch.y};
        }
        const auto [corner, size] = facts.extras.bounds(facts.size, grid_);
        entity.spots = {spot_at(corner), grid_.far_corner(spot_at(corner), size)};
    }

    Entity entity_of(const TiledNode& object, std::string layer) {
        ObjectFacts facts = template_of(object);
        take_facts(object, facts);
        Entity& entity = facts.entity;
        entity.identity = {};
        entity.origin.text = object.value_or("template");
        entity.id = std::max(parse_number(trimmed(object.value_or("id"))).value_or(0), 0);
        if (const Gid gid = gid_of(object); gid != 0) {
            facts.extras.gid = gid - grid_.first_gid + 1;
            entity.keeps_size = true;
        }
        if (facts.words && entity.find("text") != nullptr) {
            facts.extras.text_style->emplace_back("text", json_string(*facts.words));
        } else if (facts.words) {
            entity.properties.push_back({.name = "text", .value = *facts.words});
        }
        place(facts, {object.real("x", 0), object.real("y", 0)});
        facts.extras.layer = std::move(layer);
        facts.extras.store_in(entity);
        return std::move(entity);
    }

    const TiledNode& map_;
    const Source& source_;
    const TiledTilesets& sets_;
    ObjectGrid grid_;
    std::map<std::string, ObjectFacts> templates_;
};

}  // namespace

Entities read_tiled_objects(const TiledNode& map, const TiledTilesets& sets) {
    return ObjectReader(map, sets).read();
}

}  // namespace glyphmap
