// What a map's glyphs put down, by its own tables and by its palettes.
#pragma once

#include "glyphmap/formats/spelling.hpp"
#include "hosts/cdda/cdda_data.hpp"

namespace glyphmap {

/// Where the game chooses at random, it has the likeliest choice.
struct CddaSymbol {
    std::string terrain;
    std::string furniture;
    std::vector<std::string> things;  ///< Such as `items SUS_fridge`.
};

struct UnknownId {
    std::string what;  ///< Such as `terrain t_wal`.
    int line = 0;
    std::optional<char32_t> glyph;
};

struct CddaSymbols {
    std::map<char32_t, CddaSymbol> by_glyph;
    std::string fill;
    bool has_background = false;  ///< A glyph may go without terrain.
    bool lacks_palette = false;
    std::vector<UnknownId> unknown;  ///< Those that the map's own file names.
};

/// `is_overlay` is for a chunk or an update, which is laid over another map.
CddaSymbols symbols_of(const JsonObject& object, bool is_overlay, const CddaData& data,
                       const Spelling& spelling);

/// Whether what a list of this kind, such as `items` or `nested`, names is there.
bool is_known(std::string_view kind, const std::string& id, const CddaData& data);

/// The likeliest of the ids in a list such as `[ [ "t_grass", 5 ], "t_dirt" ]`.
std::string likeliest_in(const JsonValue& value);

}  // namespace glyphmap
