#include "listeners/entities/carrying.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/files/exporting.hpp"
#include "glyphmap/tools/edit/following.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace glyphmap {
namespace {

bool is_from_this_map(const Level& piece, const Level& level) {
    return std::ranges::count(level.layers, piece.layers[0].identity, &Layer::identity) > 0;
}

/// What a Tiled object knows of its tile means nothing beside other tilesets.
Entities for_other_map(const Level& piece, const Level& level, bool shares_tiles,
                       std::vector<std::string>& notes) {
    std::vector<Entity> list;
    std::vector<std::string> plain;
    for (Entity entity :
         with_paths_from({.entities = piece.entities, .folder = piece.folder}, level.folder)
             .entities) {
        if (!shares_tiles) {
            entity.unknown_fields.clear();
        }
        if (!entity.origin.text.empty() && entity.id != 0) {
            entity.origin.text.clear();  // It names a template, which this map may not have.
        }
        if (!shares_tiles && std::exchange(entity.keeps_size, false)) {
            plain.push_back(label_of(entity));
        }
        list.push_back(std::move(entity));
    }
    if (!plain.empty()) {
        notes.push_back(fmt::format(
            "{} lost a tile or a rotation, since this map has other tilesets", few_of(plain)));
    }
    return Entities(std::move(list));
}

/// Why the map's file cannot hold a new entity; empty if it can.
std::string refusal_of(const Entity& entity, const Map& map, bool is_own) {
    try {
        if (map.host && map.capacity.entities) {
            map.host->adopted(moved(entity, Point{} - map.level.extent().top_left()), nullptr);
        }
    } catch (const Error& error) {
        return error.what();
    }
    return map.capacity.entities || is_own ? "" : "this file has no place for entities";
}

/// Links among the copies stay among them. Others hold only within one map.
void relink(Entity& copy, const std::map<std::string, int>& new_ids, bool is_own) {
    for (Property& property : copy.properties) {
        property.is_inherited = property.is_inherited && is_own;
        if (const auto found = new_ids.find(property.value);
            property.type == Property::Type::entity && (found != new_ids.end() || !is_own)) {
            property.value = std::to_string(found != new_ids.end() ? found->second : 0);
        }
    }
}

/// Adds entities at the end of a list that has `count`. What the map does not have any more stays
/// itself if it `is_own`, and all else becomes a copy.
void add_entities(const Entities& entities, const Map& map, std::size_t count, bool is_own,
                  Carried& carried) {
    std::set<Identity> present;
    std::set<int> ids;
    for (const Entity& entity : map.level.entities) {
        present.insert(entity.identity);
        ids.insert(entity.id);
    }
    NewIds unused(map);
    std::map<std::string, int> new_ids;
    std::vector<Entity> added;
    std::vector<std::string> refused;
    std::string reason;
    for (Entity entity : entities) {
        // It is only a part of some statement.
        if (entity.origin.is_needed && map.host && present.contains(entity.identity)) {
            reason =
                "other lines of the file build on them, so only :lift and :entity-move move them";
            refused.push_back(label_of(entity));
            continue;
        }
        if (const int id = entity.id;
            !is_own || present.contains(entity.identity) || (id != 0 && ids.contains(id))) {
            entity = as_copy(std::move(entity), unused.take());
            new_ids.emplace(std::to_string(id), id == 0 ? 0 : entity.id);
        }
        if (const std::string refusal = refusal_of(entity, map, is_own); !refusal.empty()) {
            refused.push_back(label_of(entity));
            reason = reason.empty() ? refusal : reason;
        } else {
            added.push_back(std::move(entity));
        }
    }
    for (Entity& entity : added) {
        relink(entity, new_ids, is_own);
        carried.delta.emplace_back(EntityChange{count++, std::nullopt, std::move(entity)});
    }
    if (!refused.empty()) {
        carried.notes.push_back(fmt::format("left out {}: {}", few_of(refused), reason));
    }
}

}  // namespace

Carried turned_along(const GameData& data, const Invocation& call, Rect area, Flip flip,
                     Point corner) {
    const Level& level = data.level();
    if (call.options.cells_only) {
        return {};
    }
    std::vector<std::string> stayed;
    Carried carried{each_entity_changed(level.entities, [&](const Entity& entity) {
        const Rect box = entity.box();
        if (!data.view.selection || area.contains(box)) {
            return turned(entity, area, flip, corner);
        }
        if (!area.intersected(box).empty() && !box.contains(area)) {
            stayed.insert(stayed.begin(), label_of(entity));
        }
        return entity;
    })};
    if (!carried.delta.empty() && level.layers.size() > 1 && !call.options.all_layers) {
        carried.notes.push_back(
            fmt::format("{} went along with this one layer; --cells-only leaves them",
                        entity_count(carried.delta.size())));
    }
    const auto spreads = [](const Change& change) {
        return std::get<EntityChange>(change).before->origin.spread != Size{1, 1};
    };
    if (flip != Flip{} && std::ranges::any_of(carried.delta, spreads)) {
        carried.notes.emplace_back("nested maps were moved, and what is in them was not turned");
    }
    if (!stayed.empty()) {
        carried.notes.push_back(
            fmt::format("{} stayed, being only partly in the selection", few_of(stayed)));
    }
    return carried;
}

Entities entities_within(Rect box, const GameData& data, const Invocation& call) {
    const Entities& entities = data.level().entities;
    std::vector<Entity> list;
    for (const std::size_t position : entities.touching(call.options.cells_only ? Rect{} : box)) {
        if (box.contains(entities[position].box())) {
            list.push_back(moved(entities[position], Point{} - box.top_left()));
        }
    }
    return Entities(std::move(list));
}

Carried cut_along(const GameData& data, const Entities& entities) {
    std::set<Identity> taken;
    std::vector<std::string> stayed;
    for (const Entity& entity : entities) {
        if (entity.origin.is_needed) {
            stayed.push_back(label_of(entity));
        } else {
            taken.insert(entity.identity);
        }
    }
    Carried carried{each_entity_changed(data.level().entities, [&](const Entity& entity) {
        return taken.contains(entity.identity) ? std::nullopt : std::optional(entity);
    })};
    if (!stayed.empty()) {
        carried.notes.push_back(
            fmt::format("{} stayed, since other lines of the file build on them", few_of(stayed)));
    }
    return carried;
}

Carried pasted_along(const GameData& data, const Level& piece) {
    const Level& level = data.level();
    if (piece.entities.empty()) {
        return {};
    }
    const bool is_own = is_from_this_map(piece, level);
    Carried carried;
    const Entities placed =
        moved(is_own ? piece.entities
                     : for_other_map(piece, level, piece.tilesets == level.tilesets, carried.notes),
              data.view.cursor);
    if (!is_own || !data.view.floating || data.view.floating->lifted_from.empty()) {
        add_entities(placed, data.map(), level.entities.size(), is_own, carried);
        return carried;
    }
    std::map<Identity, const Entity*> lifted;
    for (const Entity& entity : placed) {
        lifted.emplace(entity.identity, &entity);
    }
    return {each_entity_changed(level.entities, [&](const Entity& entity) {
        return lifted.contains(entity.identity) ? *lifted.at(entity.identity) : entity;
    })};
}

Carried imported_along(const GameData& data, const Level& other, bool replaces) {
    const Level& level = data.level();
    Carried carried;
    if (replaces && !other.entities.empty()) {
        carried = cut_along(data, level.entities);
    }
    const std::size_t removed = carried.delta.size();
    if (replaces && !level.entities.empty()) {
        carried.notes.push_back(other.entities.empty()
                                    ? fmt::format("kept this map's {}, since that has none",
                                                  entity_count(level.entities.size()))
                                    : fmt::format("removed this map's {}", entity_count(removed)));
    }
    const bool shares_tiles = replaces || other.tilesets == level.tilesets;
    add_entities(for_other_map(other, level, shares_tiles, carried.notes), data.map(),
                 level.entities.size() - removed, false, carried);
    return carried;
}

Entity as_copy(Entity entity, int id) {
    entity.identity = {};
    entity.id = id;
    entity.origin = {.text = std::move(entity.origin.text), .spread = entity.origin.spread};

    return entity;
}

}  // namespace glyphmap
