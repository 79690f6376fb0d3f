// Something that is placed on a map, such as a monster, a region or a patrol path.
#pragma once

#include "glyphmap/base/geometry.hpp"
#include "glyphmap/base/identity.hpp"
#include "glyphmap/level/cell.hpp"
#include "glyphmap/level/legend.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

/// How far an engine's own position is off the grid, in cells.
struct Nudge {
    double x = 0;
    double y = 0;

    /// Files round their pixels, so the last digits do not count.
    friend bool operator==(Nudge a, Nudge b);
};

struct Spot {
    Point cell;
    Nudge nudge;

    friend bool operator==(const Spot&, const Spot&) = default;
};

struct Property {
    /// `data` is a list or an object in JSON notation, and `code` an expression of a game's own.
    enum class Type { text, number, boolean, color, file, entity, map, data, code };
    static constexpr std::array<std::string_view, 9> type_names{
        "text", "number", "boolean", "color", "file", "entity", "map", "data", "code"};

    std::string name;
    Type type = Type::text;
    /// A link to an entity is its id, or 0 for none. One to a map is `FILE`, `FILE#MAP` or `#MAP`.
    std::string value;
    std::string type_in_engine;  ///< The name of its enum or class, if it has one.
    bool is_inherited = false;   ///< A template has it too, so it cannot be removed.

    /// Whether it names a file or a map.
    bool is_path() const { return (type == Type::file || type == Type::map) && !value.empty(); }

    friend bool operator==(const Property& a, const Property& b) {
        return a.name == b.name && a.type == b.type && a.value == b.value;
    }
};

/// What an entity's file says about it, beyond its value.
struct EntityOrigin {
    int line = 0;      ///< In a host, when the file was read.
    std::string text;  ///< What a copy is made from: a host's statement, or a template's name.
    /// The size of what the game puts down at its place, such as a nested map.
    Size spread{1, 1};
    bool is_needed = false;   ///< Other code builds on it, so it can be moved and not removed.
    bool is_partial = false;  ///< Another file, which could not be read, has more of it.
};

struct Entity {
    enum class Shape { box, point, ellipse, path, polygon };
    static constexpr std::array<std::string_view, 5> shape_names{"box", "point", "ellipse", "path",
                                                                 "polygon"};

    std::string kind;
    std::string name;
    Shape shape = Shape::box;
    /// A box or an ellipse has two: its first and its last cell. The second's nudge is that of its
    /// size. Any other has one for each point.
    std::vector<Spot> spots{Spot{}, Spot{}};
    std::vector<Property> properties;
    Cell look;                ///< Where it is silent, the kind decides.
    int id = 0;               ///< What links go by; 0 if it has none.
    bool keeps_size = false;  ///< A picture or the like, which rows and columns do not stretch.
    JsonFields unknown_fields;

    Identity identity;
    EntityOrigin origin;

    bool has_corners() const { return shape == Shape::box || shape == Shape::ellipse; }
    bool has_points() const { return shape == Shape::path || shape == Shape::polygon; }
    /// The cell by which it is moved: its top left, or its first point.
    Point cell() const { return spots[0].cell; }
    /// The box around its spots, and that with what the game spreads from there.
    Rect box() const;
    Rect cover() const;
    /// Whether it takes up one cell, and so is drawn as a glyph and not as an outline.
    bool is_mark() const { return cover().area() == 1; }
    /// Whether a cell is within it or, for a path, on one of its lines.
    bool is_at(Point position) const;
    const Property* find(std::string_view property) const;

    /// The order of the properties does not count.
    friend bool operator==(const Entity& a, const Entity& b);
};

std::vector<Spot> corners_of(Rect box);
Entity moved(Entity entity, Point by);

/// Whether its spots are an engine's exact positions, and do not just name cells.
bool is_off_grid(const Entity& entity);
/// A polygon's far sides end with their cells, as a box's do, and do not begin the next ones. The
/// first names the cells of exact points by that rule; the second makes exact points of cells.
Entity with_cells_of_points(Entity entity);
Entity with_points_of_cells(Entity entity);
/// Replaces the property of that name, or adds it.
void put_property(Entity& entity, Property property);

/// Its name after its kind, as in `monster soldier`.
std::string label_of(const Entity& entity);
/// `4,2`, `4,2 3x5`, or the points in turn.
std::string place_in_words(const Entity& entity);
/// Its glyph and colour. By default they are the kind's initial, and a colour picked by its name.
Cell look_of(const Entity& entity);

/// What a link to a map names. Either part may be empty.
struct MapLink {
    std::string file;
    std::string map;
};
MapLink parse_map_link(std::string_view value);
std::string to_string(const MapLink& link);
/// Whether a text has the look of such a link, by a map's name or a level's extension.
bool looks_like_map_link(std::string_view value);

/// The first link to a map; null if it has none.
const Property* map_link_of(const Entity& entity);

}  // namespace glyphmap
