#include "glyphmap/formats/entity_fates.hpp"

#include <map>

namespace glyphmap {

EntityFates entity_fates(const Map& map, Point origin) {
    std::map<Identity, std::size_t> positions;
    for (std::size_t position = 0; position < map.opened.entities.size(); ++position) {
        positions.emplace(map.opened.entities[position].identity, position);
    }
    EntityFates fates;
    fates.kept.resize(map.opened.entities.size());
    for (const Entity& entity : moved(map.level.entities, Point{} - origin)) {
        if (const auto old = positions.extract(entity.identity)) {
            fates.kept[old.mapped()] = entity;
        } else {
            fates.added.push_back(entity);
        }
    }
    return fates;
}

}  // namespace glyphmap
