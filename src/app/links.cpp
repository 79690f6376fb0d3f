#include "app/links.hpp"

#include "app/disk.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/tools/check/arrival.hpp"

#include <map>

namespace glyphmap {

std::vector<DeadLink> dead_links(const Document& document, const Map& map,
                                 const Progress& progress) {
    std::map<std::filesystem::path, Document> others;
    const auto probe = [&](const Entity& entity, const Property& property) {
        const bool is_to_map = property.type == Property::Type::map;
        const MapLink link = is_to_map ? parse_map_link(property.value) : MapLink{property.value};
        const std::filesystem::path path = linked_file(document, map.level, link.file);
        if (!link.file.empty() && !path_exists(path)) {
            throw Error("there is no file {}", link.file);
        }
        // A link that says no more than a file may well be to data that is no level.
        if (!is_to_map || (link.map.empty() && entity.find("at") == nullptr)) {
            return;
        }
        const bool is_own = link.file.empty() || same_file(path, document.path);
        if (!is_own && !others.contains(path)) {
            others.emplace(path, open_document(path, {}, false, progress));
        }
        const Document& target = is_own ? document : others.at(path);
        arrival_cell(entity, target.maps[link.map.empty() ? 0 : find_map(target, link.map)].level);
    };
    std::vector<DeadLink> dead;
    for (std::size_t position = 0; position < map.level.entities.size(); ++position) {
        const Entity& entity = map.level.entities[position];
        for (const Property& property : entity.properties) {
            try {
                if (property.is_path()) {
                    probe(entity, property);
                }
            } catch (const Error& error) {
                dead.push_back({position, property.name, error.diagnostic().text});
            }
        }
    }
    return dead;
}

}  // namespace glyphmap
