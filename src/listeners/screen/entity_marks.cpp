#include "listeners/screen/entity_marks.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace glyphmap {
namespace {

/// Draws one entity's lines, in columns and rows of the canvas. They go over bare floor only, so
/// that they hide nothing.
class Outliner {
public:
    Outliner(const Canvas& canvas, const Level& level, const Viewport& viewport, const Style& style,
             const Style* highlight)
        : canvas_(canvas),
          level_(level),
          viewport_(viewport),
          style_(style),
          highlight_(highlight) {}

    void draw(const Entity& entity) const {
        const Rect box = viewport_.shown(entity.cover());
        if (entity.has_points()) {
            draw_points(entity);
        } else if (entity.shape == Entity::Shape::ellipse) {
            draw_ellipse(box);
        } else {
            draw_box(box);
        }
    }

private:
    void put(Point position, char32_t glyph) const {
        if (!canvas_.bounds().contains(position)) {
            return;
        }
        const char32_t under =
            viewport_.look == Viewport::Look::glyphs
                ? level_.visible_at(viewport_.cell_at(viewport_.area.top_left() + position)).glyph
                : U' ';
        if (under == U' ' || under == U'.') {
            canvas_.glyph(position, glyph, style_);
        }
        if (highlight_ != nullptr) {
            canvas_.part(Rect::at(position)).highlight(*highlight_);
        }
    }

    /// Only the part that is in view is gone through, since a line may be a million cells long.
    void draw_line(Point from, Point to) const {
        const Point way = to - from;
        const bool is_flat = std::abs(way.x) >= std::abs(way.y);
        const bool is_slanted = 2 * std::min(std::abs(way.x), std::abs(way.y)) >
                                std::max(std::abs(way.x), std::abs(way.y));
        const char32_t glyph = std::u32string_view(
            U"┆┄╱╲")[is_slanted ? 2 + ((way.x > 0) == (way.y > 0) ? 1 : 0) : (is_flat ? 1 : 0)];
        const auto along = is_flat ? &Point::x : &Point::y;
        const auto across = is_flat ? &Point::y : &Point::x;
        const Rect seen = Rect::spanning(from, to).intersected(canvas_.bounds());
        for (Point at = seen.top_left(); way != Point{} && at.*along <= seen.bottom_right().*along;
             ++(at.*along)) {
            at.*across =
                from.*across + static_cast<int>(std::lround(1.0 * (at.*along - from.*along) *
                                                            way.*across / way.*along));
            put(at, glyph);
        }
    }

    void draw_box(Rect box) const {
        const std::array<Point, 4> corners{box.top_left(), Point{box.right() - 1, box.y},
                                           box.bottom_right(), Point{box.x, box.bottom() - 1}};
        const bool is_thin = box.width == 1 || box.height == 1;
        for (std::size_t side = 0; side < (is_thin ? 2 : 4); ++side) {
            draw_line(corners[side], corners[(side + 1) % 4]);
        }
        for (std::size_t corner = 0; corner < 4 && !is_thin; ++corner) {
            put(corners[corner], std::u32string_view(U"╭╮╯╰")[corner]);
        }
    }

    void draw_ellipse(Rect box) const {
        const Entity shape{.shape = Entity::Shape::ellipse, .spots = corners_of(box)};
        const Rect seen = box.intersected(canvas_.bounds());
        for (int y = seen.y; y < seen.bottom(); ++y) {
            for (int x = seen.x; x < seen.right(); ++x) {
                const bool is_side = !shape.is_at({x - 1, y}) || !shape.is_at({x + 1, y});
                const bool is_end = !shape.is_at({x, y - 1}) || !shape.is_at({x, y + 1});
                const bool falls = (x < box.center().x) != (y < box.center().y);
                if ((is_side || is_end) && shape.is_at({x, y})) {
                    put({x, y},
                        std::u32string_view(
                            U"┆┄╱╲")[is_side && is_end ? 2 + (falls ? 1 : 0) : (is_end ? 1 : 0)]);
                }
            }
        }
    }

    void draw_points(const Entity& entity) const {
        const auto shown = [&](const Spot& spot) {
            return viewport_.shown(Rect::at(spot.cell)).center();
        };
        Point last =
            shown(entity.shape == Entity::Shape::polygon ? entity.spots.back() : entity.spots[0]);
        for (const Spot& spot : entity.spots) {
            draw_line(std::exchange(last, shown(spot)), shown(spot));
        }
        for (const Spot& spot : entity.spots) {
            put(shown(spot), U'•');
        }
    }

    const Canvas& canvas_;
    const Level& level_;
    const Viewport& viewport_;
    Style style_;
    const Style* highlight_;
};

}  // namespace

void draw_entities(const Canvas& canvas, const Level& level, const Viewport& viewport,
                   const Theme& theme, const Style& ground, std::optional<Identity> chosen) {
    const Entities& entities = level.entities;
    const auto own = chosen ? entities.position_of(*chosen) : std::nullopt;
    const bool is_picture = viewport.look != Viewport::Look::glyphs;
    const Legend no_legend;
    const auto draw = [&](std::size_t position) {
        const Entities::Figure& figure = entities.figure(position);
        Style style =
            theme.style_of(figure.look, no_legend).on(is_picture ? theme.surface : ground);
        if (figure.cover.area() > 1) {
    // At full strength a line would look like a wall.
    if (position != own && !is_picture && theme.depth == ColorDepth::full) {
        style.foreground = mixed(style.foreground.value_or(Color{}), theme.surface.background.value_or(Color{}), 55);
    }
    style.dim = position != own && theme.needs_lines();
            Outliner(canvas, level, viewport, style, position == own ? &theme.marked : nullptr)
                .draw(entities[position]);
            return;
        }
        const Rect shown = viewport.shown(figure.cover);
        style.bold = true;
        canvas.glyph(is_picture ? shown.center() : shown.top_left(), figure.look.glyph, style,
                     is_picture ? 1 : shown.width);
        if (position == own) {
            canvas.part(shown).highlight(theme.marked);
        }
    };
    // Glyphs go over outlines, and the chosen one over its like.
    const std::vector<std::size_t> seen = entities.touching(viewport.cells().grown(1));
    for (const bool marks : {false, true}) {
        const auto is_due = [&](std::size_t position) {
            return (entities.figure(position).cover.area() == 1) == marks;
        };
        for (const std::size_t position : seen) {
            if (position != own && is_due(position)) {
                draw(position);
            }
        }
        if (own && is_due(*own)) {
            draw(*own);
        }
    }
}

}  // namespace glyphmap
