// A buffer of styled cells that stands for the screen, and clipped views to draw on it.
#pragma once

#include "glyphmap/base/color.hpp"
#include "glyphmap/base/geometry.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

/// A colour that is not set is the terminal's own.
struct Style {
    std::optional<Color> foreground;
    std::optional<Color> background;
    bool bold = false;
    bool reverse = false;
    bool dim = false;

    /// This style with another's background.
    Style on(const Style& ground) const {
        return {foreground ? foreground : ground.foreground,
                background ? background : ground.background, bold || ground.bold,
                reverse != ground.reverse, dim};
    }

    friend bool operator==(const Style&, const Style&) = default;
};

struct ScreenCell {
    char32_t glyph = U' ';  ///< 0 in the right half of a wide glyph.
    Style style;
    char32_t mark = 0;  ///< A combining mark on top of the glyph.

    friend bool operator==(const ScreenCell&, const ScreenCell&) = default;
};

/// Gives the script for a click at a position within a canvas.
using ClickScript = std::function<std::string(Point)>;

class Surface {
public:
    explicit Surface(Size size = {}) : size_(size), cells_(Rect::at({}, size).area()) {}

    Size size() const { return size_; }
    const ScreenCell& at(Point position) const {
        return cells_[position.y * size_.width + position.x];
    }
    /// Where the terminal's cursor goes; none hides it.
    std::optional<Point> cursor() const { return cursor_; }

    /// The script that a click there runs, from whatever was drawn there last. None if that takes
    /// no clicks.
    std::optional<std::string> click_at(Point position) const;

    /// The glyphs alone: a line for each row, without trailing spaces.
    std::string text() const;

private:
    friend class Canvas;

    struct Hotspot {
        Rect area;
        Point origin;
        ClickScript script;
    };

    ScreenCell& cell(Point position) { return cells_[position.y * size_.width + position.x]; }
    void put(Point position, const ScreenCell& next);

    Size size_;
    std::vector<ScreenCell> cells_;
    std::optional<Point> cursor_;
    std::vector<Hotspot> hotspots_;
};

/// A rectangle of a surface with coordinates of its own. What falls outside is dropped.
class Canvas {
public:
    explicit Canvas(Surface& surface)
        : surface_(&surface), area_(Rect::at({}, surface.size())), clip_(area_) {}

    int width() const { return area_.width; }
    int height() const { return area_.height; }
    Rect bounds() const { return Rect::at({}, area_.size()); }

    Canvas part(Rect area) const;
    Canvas row(int y) const { return part({0, y, width(), 1}); }
    /// What is left after leaving margins.
    Canvas inset(int left, int top, int right, int bottom) const {
        return part({left, top, width() - left - right, height() - top - bottom});
    }

    void fill(const Style& style) const;
    /// Draws a glyph within `room` columns. One that is invisible or too wide gets a stand-in.
    void glyph(Point position, char32_t glyph, Style style, int room = 1) const;
    /// What has been drawn there; none outside the canvas.
    std::optional<char32_t> glyph_at(Point position) const {
        const Point at = area_.top_left() + position;
        return clip_.contains(at) ? std::optional(surface_->at(at).glyph) : std::nullopt;
    }
    /// Draws text, ending in `...` if it does not fit, and returns the column after it. Nothing
    /// in the text can steer the terminal.
    int text(Point position, std::string_view text, const Style& style) const;
    /// Draws text so that it ends at the right edge, and returns the column at which it starts.
    int text_at_right(int y, std::string_view text, const Style& style) const;

    /// Gives what is drawn another background, or where `ground` has none reverses it.
    void highlight(const Style& ground) const;

    /// Gives what is drawn another style altogether.
    void restyle(const Style& style) const;

    void on_click(ClickScript script) const {
        surface_->hotspots_.push_back({clip_, area_.top_left(), std::move(script)});
    }
    void on_click(const std::string& script) const {
        on_click([script](Point) { return script; });
    }
    /// Keeps clicks from reaching what has been drawn here so far.
    void forget_clicks() const;

    void show_cursor(Point position) const;
    void hide_cursor() const { surface_->cursor_.reset(); }

private:
    Surface* surface_;
    Rect area_;
    Rect clip_;
};

/// The columns that `Canvas::text` needs.
int text_width(std::string_view text);

/// The text in lines of at most `width` columns, broken at spaces where possible.
std::vector<std::string> wrapped(std::string_view text, int width);

}  // namespace glyphmap
