#include "listeners/entities/carrying.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/files/exporting.hpp"
#include "glyphmap/tools/edit/following.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace glyphmap {
namespace {

bool is_from_this_map(const Level& piece, const Level& level) {
    return std::ranges::count(level.layers, piece.layers[0].identity, &Layer::identity) > 0;
}

/// What a Tiled object knows of its tile and its template means nothing beside other tilesets.
Entities for_other_map(const Level& piece, const Level& level) {
    std::vector<Entity> list;
    for (Entity entity :
         with_paths_from({.entities = piece.entities, .folder = piece.folder}, level.folder)
             .entities) {
        if (piece.tilesets != level.tilesets) {
            entity.unknown_fields.clear();
            entity.keeps_size = false;
        }
        list.push_back(std::move(entity));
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
        if (const auto found = new_ids.find(property.value);
            property.type == Property::Type::entity && (found != new_ids.end() || !is_own)) {
            property.value = std::to_string(found != new_ids.end() ? found->second : 0);
        }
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

Carried cut_along(const GameData& data, const Level& piece) {
    std::set<Identity> taken;
    std::vector<std::string> stayed;
    for (const Entity& entity : piece.entities) {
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
            fmt::format("{} stayed, since other lines of the file build on them; :lift moves them",
                        few_of(stayed)));
    }
    return carried;
}

Carried pasted_along(const GameData& data, const Level& piece) {
    const Level& level = data.level();
    if (piece.entities.empty()) {
        return {};
    }
    const bool is_own = is_from_this_map(piece, level);
    const bool is_lifted = data.view.floating && !data.view.floating->lifted_from.empty();
    std::map<Identity, std::size_t> positions;
    std::set<int> ids;
    for (const Entity& entity : level.entities) {
        positions.emplace(entity.identity, positions.size());
        ids.insert(entity.id);
    }
    Carried carried;
    NewIds unused(data.map());
    std::map<std::string, int> new_ids;
    std::vector<Entity> added;
    std::vector<std::string> refused;
    std::string reason;
    for (Entity entity :
         moved(is_own ? piece.entities : for_other_map(piece, level), data.view.cursor)) {
        const auto original = positions.find(entity.identity);
        if (is_lifted && original != positions.end()) {
            carried.delta.emplace_back(EntityChange{
                original->second, level.entities[original->second], std::move(entity)});
            continue;
        }
        if (const int id = entity.id;
            !is_own || original != positions.end() || (id != 0 && ids.contains(id))) {
            entity = as_copy(std::move(entity), unused.take());
            new_ids.emplace(std::to_string(id), id == 0 ? 0 : entity.id);
        }
        if (const std::string refusal = refusal_of(entity, data.map(), is_own); !refusal.empty()) {
            refused.push_back(label_of(entity));
            reason = reason.empty() ? refusal : reason;
        } else {
            added.push_back(std::move(entity));
        }
    }
    for (std::size_t index = 0; index < added.size(); ++index) {
        relink(added[index], new_ids, is_own);
        carried.delta.emplace_back(
            EntityChange{level.entities.size() + index, std::nullopt, std::move(added[index])});
    }
    if (!refused.empty()) {
        carried.notes.push_back(fmt::format("left out {}: {}", few_of(refused), reason));
    }
    return carried;
}

Entity as_copy(Entity entity, int id) {
    entity.identity = {};
    entity.id = id;
    entity.origin = {.text = std::move(entity.origin.text), .spread = entity.origin.spread};
    for (Property& property : entity.properties) {
        property.is_inherited = false;
    }
    return entity;
}

}  // namespace glyphmap
