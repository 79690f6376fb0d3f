#include "glyphmap/tools/edit/following.hpp"

#include <algorithm>
#include <utility>

namespace glyphmap {
namespace {

int& line_of(Spot& spot, const LineChange& change) {
    return change.rows ? spot.cell.y : spot.cell.x;
}

bool is_deleted(int line, const LineChange& change) {
    return line >= change.at && line < change.at - change.count;
}

/// A line that is deleted gives the one that takes its place.
int line_after(int line, const LineChange& change) {
    return line < change.at ? line : std::max(line + change.count, change.at);
}

/// A region stretches if one of its own lines is repeated, even the first or the last.
void stretch(int& first, int& last, const LineChange& change) {
    if (change.count > 0 && change.repeats && *change.repeats >= first && *change.repeats <= last) {
        last += change.count;
        return;
    }
    const bool loses_last = is_deleted(last, change);
    first = line_after(first, change);
    last = std::max(line_after(last, change) - (loses_last ? 1 : 0), first);
}

}  // namespace

std::optional<Entity> with_lines(Entity entity, const LineChange& change) {
    const Rect box = entity.box();
    const int first = change.rows ? box.y : box.x;
    const int last = first + (change.rows ? box.height : box.width) - 1;
    if (is_deleted(first, change) && is_deleted(last, change) && !entity.origin.is_needed) {
        return std::nullopt;
    }
    if (entity.keeps_size) {
        // A picture stands on its last row.
        const int foot = change.rows ? last : first;
        const int way = line_after(foot, change) - foot;
        return moved(std::move(entity), change.rows ? Point{0, way} : Point{way, 0});
    }
    const bool is_measured = is_off_grid(entity);
    if (entity.has_corners() && first < last) {
        stretch(line_of(entity.spots[0], change), line_of(entity.spots[1], change), change);
        return entity;
    }
    for (Spot& spot : entity.spots) {
        // A polygon's side lies between two lines, and follows as that of a region would.
        const double part = change.rows ? spot.nudge.y : spot.nudge.x;
        if (entity.shape == Entity::Shape::polygon &&
            (part >= 1 || line_of(spot, change) == first) && is_measured) {
            int near = first;
            int far = last;
            stretch(near, far, change);
            line_of(spot, change) = part >= 1 ? far : near;
        } else {
            line_of(spot, change) = line_after(line_of(spot, change), change);
        }
    }
    return is_measured ? with_cells_of_points(std::move(entity)) : entity;
}

Entity turned(Entity entity, Rect area, Flip flip, Point corner) {
    const auto box_after = [&](Rect box) {
        return Rect::spanning(turned(box.top_left(), area, flip, corner),
                              turned(box.bottom_right(), area, flip, corner));
    };
    // The game does not turn what it spreads, so that only goes to where its cells have gone.
    if (const Rect cover = entity.cover();
        entity.keeps_size || (cover != entity.box() && area.contains(cover))) {
        return moved(std::move(entity), box_after(cover).top_left() - cover.top_left());
    }
    const Rect box = box_after(entity.box());
    // An outline would lose its shape if its points kept their places within their cells.
    const bool is_outline = entity.has_points() && is_off_grid(entity);
    const auto mirror = [&](double& part, bool is_wanted) {
        part = is_wanted && is_outline && (part > 1e-6 || entity.shape == Entity::Shape::polygon)
                   ? 1 - part
                   : part;
    };
    for (Spot& spot : entity.spots) {
        spot.cell = turned(spot.cell, area, flip, corner);
        if (flip.diagonal) {
            std::swap(spot.nudge.x, spot.nudge.y);
        }
        mirror(spot.nudge.x, flip.horizontal);
        mirror(spot.nudge.y, flip.vertical);
    }
    if (entity.has_corners()) {
        entity.spots[0].cell = box.top_left();
        entity.spots[1].cell = box.bottom_right();
    }
    return is_outline ? with_cells_of_points(std::move(entity)) : entity;
}

Delta each_entity_changed(const Entities& entities,
                          const std::function<std::optional<Entity>(const Entity&)>& change) {
    Delta delta;
    // From the last, so that a removal moves none that is still to come.
    for (std::size_t position = entities.size(); position-- > 0;) {
        if (std::optional<Entity> after = change(entities[position]); after != entities[position]) {
            delta.emplace_back(EntityChange{position, entities[position], std::move(after)});
        }
    }
    return delta;
}

}  // namespace glyphmap
