#include "glyphmap/listeners/legend_fields.hpp"

#include "glyphmap/game/arguments.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/level/text.hpp"
#include "glyphmap/level/unicode.hpp"

#include <array>

namespace glyphmap {

namespace {

struct LegendField {
    std::string_view name;
    void (*set)(LegendEntry& entry, const std::string& value);
};

void set_name(LegendEntry& entry, const std::string& value) {
    if (trimmed(value).empty()) {
        throw Error("a name cannot be empty");
    }
    entry.name = value;
}

void set_entry_color(LegendEntry& entry, const std::string& value) {
    const auto color = color_argument(value);
    if (!color) {
        throw Error("a legend entry always has a colour; give one such as #f0b429");
    }
    entry.color = *color;
}

void set_flip(LegendEntry& entry, const std::string& value) {
    const auto flip = value == "none" ? Flip{} : parse_flip(value);
    if (!flip) {
        throw Error("{} is not a flip; give any of the letters h, v and d, or none", value);
    }
    entry.flip = *flip;
}

constexpr std::array legend_field_table{
    LegendField{"name", set_name},
    LegendField{"color", set_entry_color},
    LegendField{"background",
                [](LegendEntry& entry, const std::string& value) {
                    entry.background = color_argument(value);
                }},
    LegendField{"tile",
                [](LegendEntry& entry, const std::string& value) {
                    entry.tile = value == "none"
                                     ? std::nullopt
                                     : std::optional(number_argument(value, 0, max_tile));
                }},
    LegendField{"flip", set_flip},
    LegendField{"bold", [](LegendEntry& entry,
                           const std::string& value) { entry.bold = switch_argument(value); }},
};

}  // namespace

std::vector<std::string> legend_field_names() {
    std::vector<std::string> names;
    names.reserve(legend_field_table.size());
    for (const LegendField& field : legend_field_table) {
        names.emplace_back(field.name);
    }
    return names;
}

void check_tile(const Level& level, std::optional<int> tile) {
    if (const int count = tile_count(level.tilesets);
        tile >= count && !level.tilesets.empty() && tile_count(level.tilesets.back()) > 0) {
        throw Error("there is no tile {}; the tilesets have 0 to {}", *tile, count - 1);
    }
}

void set_legend_field(LegendEntry& entry, std::string_view field, const std::string& value) {
    for (const LegendField& each : legend_field_table) {
        if (each.name == field) {
            each.set(entry, value);
            return;
        }
    }
    throw Error("a legend entry has no field {}; choose {}", field, listed(legend_field_names()));
}

}  // namespace glyphmap
