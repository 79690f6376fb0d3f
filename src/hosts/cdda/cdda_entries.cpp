#include "hosts/cdda/cdda_entries.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/formats/splicer.hpp"

namespace glyphmap {
namespace {

bool is_terrain_grid(const JsonValue& names) {
    return names.is_array() && (*names.begin()).is_array();
}

/// The terrains of a building share the start of their names, and that is what a new name changes.
std::string renamed_grid(const JsonValue& grid, const std::string& name) {
    std::vector<JsonValue> terrains;
    for (const JsonValue row : grid) {
        for (const JsonValue terrain : row) {
            terrains.push_back(terrain);
        }
    }
    const std::string first = terrains.at(0).string();
    auto shared = first.end();
    for (const JsonValue& terrain : terrains) {
        shared = std::min(shared, std::ranges::mismatch(first, terrain.string()).in1);
    }
    const std::string ending(shared, first.end());
    if (!name.ends_with(ending)) {
        throw Error(
            "this map lays out {}, whose names all have to change; give one that ends in {} as "
            "the first does",
            counted(std::ssize(terrains), "terrain"), ending);
    }
    Splicer splicer(grid.text());
    for (const JsonValue& terrain : terrains) {
        splicer.replace(terrain.text(),
                        json_string(name.substr(0, name.size() - ending.size()) +
                                    terrain.string().substr(shared - first.begin())));
    }
    return splicer.result();
}

std::string renamed_mapgen(const JsonValue& mapgen, const JsonValue& names, const std::string& name,
                           bool is_copy) {
    if (is_terrain_grid(names)) {
        return with_part(mapgen.text(), names.text(), renamed_grid(names, name));
    }
    // The other names of a list stay with the original.
    const std::string_view old = !names.is_array() ? names.text()
                                 : is_copy         ? trimmed(names.inside())
                                                   : (*names.begin()).text();
    return with_part(mapgen.text(), old, json_string(name));
}

std::string terrain_grid(const std::string& name, Size size) {
    std::vector<std::string> rows;
    for (int y = 0; y < size.height / overmap_side; ++y) {
        std::vector<std::string> row;
        row.reserve(size.width / overmap_side);
        for (int x = 0; x < size.width / overmap_side; ++x) {
            row.push_back(json_string(x + y == 0 ? name : fmt::format("{}_{}_{}", name, x, y)));
        }
        rows.push_back(fmt::format("[ {} ]", joined(row, ", ")));
    }
    return size == Size{overmap_side, overmap_side} ? json_string(name)
                                                    : fmt::format("[ {} ]", joined(rows, ", "));
}

/// What fills whole overmap terrains is a place on the overmap, and what is smaller a nested chunk.
std::string new_mapgen(const std::string& name, Size size) {
    const bool is_place = size.width % overmap_side == 0 && size.height % overmap_side == 0;
    if (!is_place && (size.width != size.height || size.width > overmap_side)) {
        throw Error(
            "a map is either a square nested chunk of up to {0}x{0}, or a multiple of {0} each way",
            overmap_side);
    }
    const std::vector rows(size.height, json_string(std::string(size.width, ' ')));
    using Field = JsonFields::value_type;
    return json_block(
        {{"type", R"("mapgen")"},
         {"method", R"("json")"},
         is_place ? Field{"om_terrain", terrain_grid(name, size)}
                  : Field{"nested_mapgen_id", json_string(name)},
         {"object", json_block({is_place ? Field{"fill_ter", R"("t_floor")"}
                                         : Field{"mapgensize", fmt::format("[ {}, {} ]", size.width,
                                                                           size.height)},
                                {"rows", json_list(rows)}})}});
}

MapEntry mapgen_entry(MapEntry entry, const JsonValue& list) {
    const JsonValue mapgen(list.source(), entry.text);
    const JsonObject object(mapgen);
    std::optional<JsonValue> names;
    for (const std::string_view key : cdda_name_keys) {
        names = object.find(key) ? object.find(key) : names;
    }
    if (!names || object.string_or("type", "mapgen") != "mapgen") {
        return fixed_entry("this map is part of something else than a mapgen object");
    }
    entry.advice = "the game uses it once an overmap_terrain or a place_nested has that name";
    entry.named = [mapgen, names](const std::string& name, bool is_copy) {
        return renamed_mapgen(mapgen, *names, name, is_copy);
    };
    entry.made = [list](const std::string& name, Size size) {
        return fitted_into(list, new_mapgen(name, size));
    };
    return entry;
}

}  // namespace

std::vector<MapEntry> cdda_entries(const Source& source, std::span<const HostBlock> blocks) {
    const JsonValue top = JsonValue::unchecked(source);
    if (!top.is_array()) {
        return {blocks.size(), fixed_entry("this file is one object, and not a list of them")};
    }
    std::vector<MapEntry> entries;
    for (const MapEntry& item : entries_of_items(top)) {
        const auto rest = blocks.subspan(entries.size());
        const auto count = std::ranges::find_if(rest,
                                                [&](const HostBlock& block) {
                                                    return block.start.data() >=
                                                           item.text.data() + item.text.size();
                                                }) -
                           rest.begin();
        if (count == 1 && item.text.starts_with('{')) {
            entries.push_back(mapgen_entry(item, top));
        } else {
            entries.insert(entries.end(), count, fixed_entry("its object holds other maps too"));
        }
    }
    return entries;
}

}  // namespace glyphmap
