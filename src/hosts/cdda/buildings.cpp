#include "hosts/cdda/buildings.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/tools/edit/transforms.hpp"
#include "hosts/cdda/cdda_entries.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

struct BuildingPart {
    std::array<std::int64_t, 3> point;
    std::string terrain;
    int turns = 0;
};

std::vector<BuildingPart> parts_of(const JsonValue& building) {
    std::vector<BuildingPart> parts;
    for (const JsonValue item : JsonObject(building).required("overmaps")) {
        const JsonObject part(item);
        const auto point = part.required("point").tuple(3, "[x, y, z]");
        const auto [terrain, turns] = without_direction(part.string_or("overmap", ""));
        parts.push_back({{point[0].integer(), point[1].integer(), point[2].integer(-100, 100)},
                         terrain,
                         turns});
    }
    return parts;
}

/// Of several maps for a terrain, one in the file that is open, or else the first.
std::optional<JsonValue> mapgen_of(const std::string& terrain, const CddaData& data) {
    std::vector<JsonValue> all = data.find("mapgen", terrain);
    std::erase_if(all, [](const JsonValue& each) { return !contains(each.text(), "\"rows\""); });
    if (all.empty()) {
        return std::nullopt;
    }
    const auto own = std::ranges::find_if(all.rbegin(), all.rend(), [&](const JsonValue& each) {
        return &each.source() == &all[0].source();
    });
    return *own;
}

/// A fixed `rotation` turns a map before its building does.
int own_turns(const JsonValue& mapgen) {
    const auto rotation = JsonObject(JsonObject(mapgen).required("object")).find("rotation");
    return rotation ? parse_number(rotation->text()).value_or(0) % 4 : 0;
}

std::vector<Floor> floors_in(const JsonValue& building, const Block& block, const CddaData& data) {
    const std::vector<BuildingPart> parts = parts_of(building);
    const auto own = std::ranges::find(parts, block.name, &BuildingPart::terrain);
    const auto own_map = mapgen_of(block.name, data);
    std::vector<Floor> floors;
    for (const BuildingPart& part :
         own != parts.end() && own_map ? parts : std::span<const BuildingPart>()) {
        const auto mapgen = part.point[0] == own->point[0] && part.point[1] == own->point[1] &&
                                    part.point[2] != own->point[2]
                                ? mapgen_of(part.terrain, data)
                                : std::nullopt;
        if (mapgen) {
            const std::vector<Block> blocks = blocks_of(JsonObject(*mapgen));
            const int turns =
                floor_mod(own->turns + own_turns(*own_map) - part.turns - own_turns(*mapgen), 4);
            if (const auto there = std::ranges::find(blocks, part.terrain, &Block::name);
                there != blocks.end()) {
                floors.push_back({static_cast<int>(part.point[2] - own->point[2]),
                                  mapgen->source().path, *there, block.cells,
                                  turns == 0 ? Flip{} : rotation(90 * turns)});
            }
        }
    }
    std::ranges::stable_sort(floors, {}, &Floor::height);
    return floors;
}

}  // namespace

std::vector<Block> blocks_of(const JsonObject& mapgen) {
    constexpr std::size_t most = 10'000;
    const auto terrain = mapgen.find("om_terrain");
    std::vector<Block> blocks;
    const auto add = [&](const JsonValue& names, int row, int step) {
        int x = 0;
        for (std::string& name :
             blocks.size() < most ? strings_in(names) : std::vector<std::string>()) {
            blocks.push_back(
                {{x, row * overmap_side, overmap_side, overmap_side}, std::move(name)});
            x = std::min(x + step, max_side);
        }
    };
    if (terrain && terrain->is_array() && (*terrain->begin()).is_array()) {
        int row = 0;
        for (const JsonValue names : *terrain) {
            add(names, std::min(row++, max_side), overmap_side);
        }
    } else if (terrain) {
        add(*terrain, 0, 0);  // A plain list gives one map several names.
    }
    return blocks;
}

std::vector<Floor> floors_of(const Block& block, const CddaData& data) {
    std::vector<Floor> most;
    for (const JsonValue& building : data.find("building", block.name)) {
        try {
            if (std::vector<Floor> floors = floors_in(building, block, data);
                floors.size() >= most.size()) {
                most = std::move(floors);
            }
        } catch (const Error&) {
            continue;  // What is wrong with a building is no fault of this map.
        }
    }
    return most;
}

}  // namespace glyphmap
