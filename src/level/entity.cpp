#include "glyphmap/level/entity.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <span>
#include <tuple>

namespace glyphmap {

bool operator==(Nudge a, Nudge b) {
    constexpr double too_fine_to_see = 1e-4;
    return std::abs(a.x - b.x) < too_fine_to_see && std::abs(a.y - b.y) < too_fine_to_see;
}

Rect Entity::box() const {
    Rect all;
    for (const Spot& spot : spots) {
        all = all.united(Rect::at(spot.cell));
    }
    return all;
}

Rect Entity::cover() const {
    const Rect own = box();
    return own.united(Rect::at(own.bottom_right(), origin.spread));
}

namespace {

/// One direction of a spot.
struct SpotAxis {
    int Point::*line;
    double Nudge::*part;
};
constexpr std::array<SpotAxis, 2> spot_axes{{{&Point::x, &Nudge::x}, {&Point::y, &Nudge::y}}};
constexpr double on_edge = 1e-6;

/// Where a polygon's last points lie at the start of their cells, they go to the end of the cells
/// that are `way` from those.
Entity with_far_sides_ending(Entity entity, int way) {
    for (const SpotAxis& axis :
         entity.shape == Entity::Shape::polygon ? spot_axes : std::span<const SpotAxis>()) {
        const auto place = [&](const Spot& spot) {
            return spot.cell.*axis.line + spot.nudge.*axis.part;
        };
        const auto [first, last] = std::ranges::minmax(entity.spots, {}, place);
        const int edge = last.cell.*axis.line;
        for (Spot& spot : entity.spots) {
            if (place(first) < edge - on_edge && place(last) < edge + on_edge &&
                spot.cell.*axis.line == edge) {
                spot.cell.*axis.line += way;
                spot.nudge.*axis.part = 1;
            }
        }
    }
    return entity;
}

/// Whether a cell is within half a cell of the line from one to another.
bool is_on_line(Point cell, Point from, Point to) {
    const Point way = to - from;
    const std::int64_t off =
        std::int64_t{way.x} * (cell.y - from.y) - std::int64_t{way.y} * (cell.x - from.x);
    const std::int64_t length = std::max(std::abs(way.x), std::abs(way.y));
    return Rect::spanning(from, to).contains(cell) &&
           (off == 0 || (-length <= 2 * off && 2 * off < length));
}

}  // namespace

bool Entity::is_at(Point position) const {
    if (!cover().contains(position)) {
        return false;
    }
    if (shape == Shape::ellipse) {
        const Rect whole = box();
        return std::hypot((2.0 * (position.x - whole.x) + 1) / whole.width - 1,
                          (2.0 * (position.y - whole.y) + 1) / whole.height - 1) <= 1;
    }
    bool is_inside = !has_points();
    for (std::size_t index = 0; index < spots.size() && has_points(); ++index) {
        const Point to = spots[index].cell;
        const Point from =
            index > 0 ? spots[index - 1].cell : (shape == Shape::polygon ? spots.back().cell : to);
        if (is_on_line(position, from, to)) {
            return true;
        }
        // A ray from a cell inside a polygon crosses its sides an odd number of times.
        if (shape == Shape::polygon && (from.y > position.y) != (to.y > position.y) &&
            position.x < from.x + 1.0 * (to.x - from.x) * (position.y - from.y) / (to.y - from.y)) {
            is_inside = !is_inside;
        }
    }
    return is_inside;
}

const Property* Entity::find(std::string_view property) const {
    const auto found = std::ranges::find(properties, property, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

bool operator==(const Entity& a, const Entity& b) {
    const auto parts = [](const Entity& each) {
        return std::tie(each.id, each.spots, each.kind, each.name, each.shape, each.look,
                        each.keeps_size, each.unknown_fields);
    };
    return parts(a) == parts(b) && std::ranges::is_permutation(a.properties, b.properties);
}

std::vector<Spot> corners_of(Rect box) {
    return {{box.top_left()}, {box.bottom_right()}};
}

Entity moved(Entity entity, Point by) {
    for (Spot& spot : entity.spots) {
        spot.cell = spot.cell + by;
    }
    return entity;
}

bool is_off_grid(const Entity& entity) {
    return std::ranges::any_of(entity.spots,
                               [](const Spot& spot) { return spot.nudge != Nudge{}; });
}

Entity with_cells_of_points(Entity entity) {
    for (Spot& spot : entity.has_points() ? entity.spots : std::span<Spot>()) {
        for (const SpotAxis& axis : spot_axes) {
            if (spot.nudge.*axis.part > 1 - on_edge) {
                ++(spot.cell.*axis.line);
                spot.nudge.*axis.part = 0;
            }
        }
    }
    return with_far_sides_ending(std::move(entity), -1);
}

Entity with_points_of_cells(Entity entity) {
    return with_far_sides_ending(std::move(entity), 0);
}

void put_property(Entity& entity, Property property) {
    const auto found = std::ranges::find(entity.properties, property.name, &Property::name);
    (found == entity.properties.end() ? entity.properties.emplace_back() : *found) =
        std::move(property);
}

std::string label_of(const Entity& entity) {
    return entity.name.empty() || entity.name == entity.kind
               ? entity.kind
               : fmt::format("{} {}", entity.kind, entity.name);
}

std::string place_in_words(const Entity& entity) {
    std::vector<std::string> words;
    for (const Spot& spot :
         std::span(entity.spots).first(entity.has_points() ? entity.spots.size() : 1)) {
        words.push_back(to_string(spot.cell));
    }
    if (const Rect cover = entity.cover(); !entity.has_points() && cover.area() > 1) {
        words.push_back(to_string(cover.size()));
    }
    return joined(words, " ");
}

Cell look_of(const Entity& entity) {
    constexpr std::array<std::uint32_t, 8> colors{0xff6b6b, 0xffa94d, 0xffe066, 0x69db7c,
                                                  0x3bc9db, 0x74a9fc, 0xb197fc, 0xf783ac};
    // Tiled's objects often have a name and no kind.
    const std::string& word =
        entity.kind == "object" && !entity.name.empty() ? entity.name : entity.kind;
    std::size_t sum = 0;
    for (const char letter : word) {
        sum = sum * 7 + static_cast<unsigned char>(letter);
    }
    const char32_t initial = decode_glyph(word).glyph;
    const char32_t usual = initial != U' ' && glyph_width(initial) == 1 ? initial : U'?';
    return {entity.look.glyph != U' ' ? entity.look.glyph : usual,
            entity.look.foreground.value_or(Color::from_rgb(colors[sum % colors.size()]))};
}

MapLink parse_map_link(std::string_view value) {
    const std::size_t mark = value.rfind('#');
    // A folder's name may have the sign too.
    if (mark == std::string_view::npos || value.find('/', mark) != std::string_view::npos) {
        return {std::string(value)};
    }
    return {std::string(value.substr(0, mark)), std::string(value.substr(mark + 1))};
}

std::string to_string(const MapLink& link) {
    return link.map.empty() ? link.file : fmt::format("{}#{}", link.file, link.map);
}

bool looks_like_map_link(std::string_view value) {
    const MapLink link = parse_map_link(value);
    const std::string extension = lower_case(std::filesystem::path(link.file).extension().native());
    return has_word(".tmx .tmj .json .txt .csv .xp .des .map", extension) ||
           (!link.map.empty() && !extension.empty());
}

const Property* map_link_of(const Entity& entity) {
    const auto found = std::ranges::find_if(entity.properties, [](const Property& property) {
        return property.type == Property::Type::map && !property.value.empty();
    });
    return found == entity.properties.end() ? nullptr : &*found;
}

}  // namespace glyphmap
