#include "formats/tiled/objects/object_geometry.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/formats/json/json_value.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace glyphmap {
namespace {

constexpr std::string_view extras_field = "tiled";

/// What is this near to a cell's edge is on it.
constexpr double slack = 1e-6;

int within_grid(double cells) {
    return static_cast<int>(std::clamp<double>(cells, -max_coordinate, max_coordinate));
}

double number_in(const JsonValue& value) {
    return std::clamp<double>(parse_real(value.text()).value_or(0), -max_coordinate,
                              max_coordinate);
}

PixelOffset pair_in(const JsonObject& object, std::string_view name) {
    const auto value = object.find(name);
    const auto parts = value ? value->tuple(2, "[x, y]") : std::vector<JsonValue>();
    return value ? PixelOffset{number_in(parts[0]), number_in(parts[1])} : PixelOffset{};
}

}  // namespace

ObjectGrid ObjectGrid::of(const TiledNode& map) {
    const std::string orientation = map.value_or("orientation");
    ObjectGrid grid{{static_cast<double>(map.number("tilewidth", 1, max_picture_side, 16)),
                     static_cast<double>(map.number("tileheight", 1, max_picture_side, 16))},
                    orientation == "isometric"};
    grid.tile = grid.pitch;
    if (grid.is_isometric) {
        grid.pitch.x = grid.pitch.y;
    } else if (has_word("staggered hexagonal", orientation)) {
        grid.stagger = map.value_or("staggeraxis") == "x" ? Stagger::columns : Stagger::rows;
        grid.staggers_even = map.value_or("staggerindex") == "even";
        double& along = grid.stagger == Stagger::columns ? grid.pitch.x : grid.pitch.y;
        along = (along +
                 (orientation == "hexagonal" ? std::max(map.real("hexsidelength", 0), 0.0) : 0)) /
                2;
    }
    const std::vector<const TiledNode*> tilesets = map.all("tileset");
    for (const TiledNode* tileset : tilesets) {
        const auto first = static_cast<Gid>(tileset->number("firstgid", 1, max_tile));
        grid.first_gid = tileset == tilesets[0] ? first : std::min(first, grid.first_gid);
    }
    return grid;
}

void ObjectGrid::enter_layer(PixelOffset on_screen) {
    const double across = on_screen.x * tile.y / tile.x;
    offset = is_isometric ? PixelOffset{on_screen.y + across, on_screen.y - across} : on_screen;
}

PixelOffset ObjectGrid::inset() const {
    return stagger == Stagger::none ? PixelOffset{}
                                    : PixelOffset{(tile.x - pitch.x) / 2, (tile.y - pitch.y) / 2};
}

PixelOffset ObjectGrid::stagger_of(Point cell) const {
    const auto is_moved = [&](int line) { return (line % 2 == 0) == staggers_even; };
    return {stagger == Stagger::rows && is_moved(cell.y) ? tile.x / 2 : 0,
            stagger == Stagger::columns && is_moved(cell.x) ? tile.y / 2 : 0};
}

Spot ObjectGrid::spot_at(PixelOffset pixels) const {
    const auto spot_from = [&](PixelOffset origin) {
        const PixelOffset cells{(pixels.x + offset.x - inset().x - origin.x) / pitch.x,
                                (pixels.y + offset.y - inset().y - origin.y) / pitch.y};
        const PixelOffset whole{std::floor(cells.x + slack), std::floor(cells.y + slack)};
        return Spot{{within_grid(whole.x), within_grid(whole.y)},
                    {cells.x - whole.x, cells.y - whole.y}};
    };
    return spot_from(stagger_of(spot_from({}).cell));
}

PixelOffset ObjectGrid::pixels_at(const Spot& spot) const {
    const PixelOffset origin = stagger_of(spot.cell);
    return {(spot.cell.x + spot.nudge.x) * pitch.x - offset.x + inset().x + origin.x,
            (spot.cell.y + spot.nudge.y) * pitch.y - offset.y + inset().y + origin.y};
}

Spot ObjectGrid::far_corner(const Spot& first, PixelOffset size) const {
    const PixelOffset cells{std::max(size.x / pitch.x, 0.0), std::max(size.y / pitch.y, 0.0)};
    const PixelOffset whole{std::max(std::ceil(cells.x - slack), 1.0),
                            std::max(std::ceil(cells.y - slack), 1.0)};
    return {{within_grid(first.cell.x + whole.x - 1), within_grid(first.cell.y + whole.y - 1)},
            {cells.x - whole.x, cells.y - whole.y}};
}

PixelOffset ObjectGrid::size_of(const Entity& box) const {
    const Nudge nudge = box.spots[1].nudge;
    return {(box.box().width + nudge.x) * pitch.x, (box.box().height + nudge.y) * pitch.y};
}

TiledExtras TiledExtras::of(const Entity& entity) {
    const auto field =
        std::ranges::find(entity.unknown_fields, extras_field, &JsonFields::value_type::first);
    if (field == entity.unknown_fields.end()) {
        return {};
    }
    try {
        const Source source{.text = field->second};
        const JsonObject object(JsonValue::parse(source));
        const auto gid = object.find("gid");
        const auto rotation = object.find("rotation");
        const auto style = object.find("text");
        return {object.string_or("layer", ""),
                gid ? static_cast<Gid>(gid->integer()) : 0,
                rotation ? number_in(*rotation) : 0,
                pair_in(object, "size"),
                pair_in(object, "anchor"),
                object.boolean_or("hidden", false),
                style ? std::optional(JsonObject(*style).fields_except({})) : std::nullopt};
    } catch (const Error&) {
        return {};
    }
}

void TiledExtras::store_in(Entity& entity) const {
    JsonFields fields{{"layer", json_string(layer)}};
    if (gid != 0) {
        fields.emplace_back("gid", std::to_string(gid));
    }
    if (rotation != 0) {
        fields.emplace_back("rotation", decimal(rotation));
    }
    for (const auto& [name, pair] : {std::pair("size", size), std::pair("anchor", anchor)}) {
        if (pair != PixelOffset{}) {
            fields.emplace_back(name, fmt::format("[{}, {}]", pair.x, pair.y));
        }
    }
    if (is_hidden) {
        fields.emplace_back("hidden", "true");
    }
    if (text_style) {
        fields.emplace_back("text", json_line(*text_style));
    }
    entity.unknown_fields.emplace_back(extras_field, json_line(fields));
}

std::pair<PixelOffset, PixelOffset> TiledExtras::bounds(PixelOffset pixels,
                                                        const ObjectGrid& grid) const {
    // An isometric tile stands on the cell's lowest corner.
    const PixelOffset own = grid.is_isometric && gid != 0 ? PixelOffset{1, 1} : anchor;
    std::vector<double> xs;
    std::vector<double> ys;
    for (const PixelOffset corner : {PixelOffset{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        const PixelOffset point =
            rotated({(corner.x - own.x) * pixels.x, (corner.y - own.y) * pixels.y}, rotation);
        xs.push_back(point.x);
        ys.push_back(point.y);
    }
    const auto [left, right] = std::ranges::minmax(xs);
    const auto [top, bottom] = std::ranges::minmax(ys);
    const PixelOffset inset = gid != 0 ? grid.inset() : PixelOffset{};
    return {{left + inset.x, top + inset.y},
            {right - left - 2 * inset.x, bottom - top - 2 * inset.y}};
}

PixelOffset rotated(PixelOffset point, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(angle) - point.y * std::sin(angle),
            point.x * std::sin(angle) + point.y * std::cos(angle)};
}

std::string decimal(double value, int digits) {
    std::string text = fmt::format("{:.{}f}", value, std::max(digits, 1));
    text.erase(text.find_last_not_of('0') + 1);
    text.erase(text.find_last_not_of('.') + 1);
    return text == "-0" ? "0" : text;
}

}  // namespace glyphmap
