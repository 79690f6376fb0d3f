#include "listeners/screen/entity_marks.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace glyphmap {
namespace {

/// A screen may have thousands of entities, and has few looks.
class LookStyles {
public:
    LookStyles(const Theme& theme, const Style& ground) : theme_(theme), ground_(ground) {}

    const Style& of(const Cell& look) {
        auto& [known, style] = recent_.at(look.glyph % recent_.size());
        if (known != look) {
            known = look;
            style = theme_.style_of(look, {}).on(ground_);
            style.bold = true;
        }
        return style;
    }

private:
    const Theme& theme_;
    Style ground_;
    std::array<std::pair<Cell, Style>, 64> recent_;
};

/// At full strength a line would look like a wall.
Style faded(Style style, const Theme& theme) {
    style.bold = false;
    style.dim = theme.needs_lines();
    if (style.foreground && theme.surface.background && !style.dim) {
        style.foreground = mixed(*style.foreground, *theme.surface.background, 55);
    }
    return style;
}

/// Draws one entity's lines, in columns and rows of the canvas. They go over bare floor only, so
/// that they hide nothing.
class Outliner {
public:
    Outliner(const Canvas& canvas, const Viewport& viewport, const Style& style,
             const Style* highlight)
        : canvas_(canvas),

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
        const auto under = canvas_.glyph_at(position);

        if (!under) {
            return;
        }
        // On a picture every line is drawn, but not over a corner. The chosen one goes over other
        // lines.
        const bool is_picture = viewport_.look != Viewport::Look::glyphs;
        if (under == U' ' || under == U'.' ||
            (is_picture ? std::u32string_view(U"╭╮╯╰•").find(*under) == std::u32string_view::npos
                        : highlight_ != nullptr && (under == U'┄' || under == U'┆'))) {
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
        for (std::size_t corner = 0; corner < 4 && !is_thin; ++corner) {
            put(corners[corner], std::u32string_view(U"╭╮╯╰")[corner]);
        }
        for (std::size_t side = 0; side < (is_thin ? 2 : 4); ++side) {
            draw_line(corners[side], corners[(side + 1) % 4]);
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
            put(shown(spot), U'•');
        }
        for (const Spot& spot : entity.spots) {
            draw_line(std::exchange(last, shown(spot)), shown(spot));
        }
    }

    const Canvas& canvas_;

    const Viewport& viewport_;
    Style style_;
    const Style* highlight_;
};

}  // namespace

void draw_entities(const Canvas& canvas, const Level& level, const Viewport& viewport,
                   const Theme& theme, const Style& ground, std::optional<Identity> chosen) {
    const Entities& entities = level.entities;
    std::vector<std::size_t> seen = entities.touching(viewport.cells().grown(1));
    const auto own = std::ranges::find_if(
        seen, [&](std::size_t position) { return entities.figure(position).identity == chosen; });
    std::rotate(own, own + (own != seen.end() ? 1 : 0), seen.end());
    const bool is_picture = viewport.look != Viewport::Look::glyphs;
    LookStyles styles(theme, is_picture ? theme.surface : ground);
    for (const std::size_t position : seen) {
        if (const Entities::Figure& figure = entities.figure(position); figure.cover.area() > 1) {
            const bool is_chosen = figure.identity == chosen;
            const Style style = is_chosen || is_picture ? styles.of(figure.look)
                                                        : faded(styles.of(figure.look), theme);
            Outliner(canvas, viewport, style, is_chosen ? &theme.marked : nullptr)
                .draw(entities[position]);
        }
    }
    for (const std::size_t position : seen) {
        if (const Entities::Figure& figure = entities.figure(position); figure.cover.area() == 1) {
            const Point cell = figure.cover.top_left() - viewport.camera;
            const Point at = is_picture ? viewport.shown(figure.cover).center()
                                        : Point{cell.x * viewport.cell.width, cell.y};
            canvas.glyph(at, figure.look.glyph, styles.of(figure.look),
                         is_picture ? 1 : viewport.cell.width);
            if (figure.identity == chosen) {
                canvas.part(viewport.shown(figure.cover)).highlight(theme.marked);
            }
        }
    }
}

}  // namespace glyphmap
