#include "app/subcommands/difference_text.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json_entities.hpp"
#include "glyphmap/formats/json/json_legend.hpp"
#include "glyphmap/formats/json/json_text.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

constexpr std::string_view sgr_removed = "\x1b[31m";
constexpr std::string_view sgr_added = "\x1b[32m";
constexpr std::string_view sgr_plain = "\x1b[0m";

std::string signed_line(char sign, std::string_view text, bool in_color) {
    if (!in_color || sign == ' ') {
        return fmt::format("{}{}\n", sign, text);
    }
    return fmt::format("{}{}{}{}\n", sign == '-' ? sgr_removed : sgr_added, sign, text, sgr_plain);
}

std::string cell_in_words(const Cell& cell) {
    return (cell.empty() ? "empty" : glyph_label(cell.glyph)) +
           (cell.foreground ? " in " + to_string(*cell.foreground) : "") +
           (cell.background ? " on " + to_string(*cell.background) : "");
}

class HunkText {
public:
    HunkText(const LayerDifference& layer, const Hunk& hunk, Rect extent, bool in_color)
        : layer_(layer),
          hunk_(hunk),
          in_color_(in_color),
          window_(Rect{hunk.box.x - hunk_context.width, hunk.box.y - hunk_context.height,
                       hunk.box.width + 2 * hunk_context.width,
                       hunk.box.height + 2 * hunk_context.height}
                      .intersected(extent.united(hunk.box))),
          digits_(std::max(std::to_string(window_.y).size(),
                           std::to_string(window_.bottom() - 1).size())) {}

    std::string text(std::string_view layer_name) const {
        std::string lines =
            heading_line(fmt::format("@@ {}{} changed; the top left is {} @@", layer_name,
                                     counted(hunk_.cells, "cell"), to_string(window_.top_left())),
                         in_color_);
        // As in a diff of text, rows that change together stay together, and so stay a picture.
        std::string added;
        for (int y = window_.y; y < window_.bottom(); ++y) {
            const std::string marks = layer_.changed.text({window_.x, y}, window_.width);
            if (trimmed(marks).empty()) {
                lines += std::exchange(added, "") + row(' ', layer_.after, y, marks);
                continue;
            }
            const auto has_row = [y](const Grid& grid) {
                return y >= grid.bounds().y && y < grid.bounds().bottom();
            };
            lines += has_row(layer_.before) ? row('-', layer_.before, y, marks) : "";
            added += has_row(layer_.after) ? row('+', layer_.after, y, marks) : "";
            if (!in_color_ && has_row(layer_.before) && has_row(layer_.after)) {
                added += fmt::format(" {:{}}  {}\n", "", digits_, without_trailing_spaces(marks));
            }
        }
        return lines + added + details();
    }

private:
    std::string row(char sign, const Grid& grid, int y, std::string_view marks) const {
        std::string text = fmt::format("{:>{}}  ", y, digits_);
        std::size_t x = 0;
        for (const char32_t glyph : to_glyphs(grid.text({window_.x, y}, window_.width))) {
            // Anything but one column would put the marks out of line.
            const std::string shown = to_utf8(glyph_width(glyph) == 1 ? glyph : U'?');
            text +=
                marks[x++] != ' ' && in_color_ ? fmt::format("\x1b[7m{}\x1b[27m", shown) : shown;
        }
        return signed_line(sign, without_trailing_spaces(text), in_color_);
    }

    /// Names the changes that the rows do not show: colours, and glyphs that have a stand-in.
    std::string details() const {
        constexpr int most = 8;
        std::string lines;
        int count = 0;
        layer_.changed.for_each_run(hunk_.box, [&](Point start, int length, const Cell& mark) {
            for (Point at = start; !mark.empty() && at.x < start.x + length; ++at.x) {
                const Cell old = layer_.before.at(at);
                const Cell now = layer_.after.at(at);
                if ((old.glyph == now.glyph || glyph_width(old.glyph) != 1 ||
                     glyph_width(now.glyph) != 1) &&
                    ++count <= most) {
                    lines += fmt::format("  at {}: {} -> {}\n", to_string(at), cell_in_words(old),
                                         cell_in_words(now));
                }
            }
        });
        return count > most ? fmt::format("{}  and {} more\n", lines, count - most) : lines;
    }

    const LayerDifference& layer_;
    const Hunk& hunk_;
    bool in_color_;
    Rect window_;
    std::size_t digits_;
};

}  // namespace

std::string heading_line(std::string_view text, bool in_color) {
    return fmt::format("{}{}{}\n", in_color ? "\x1b[1m" : "", printable(text),
                       in_color ? sgr_plain : "");
}

std::string difference_text(const MapDifference& difference, Rect extent, bool names_layers,
                            bool in_color) {
    std::string text;
    for (const std::string& remark : difference.remarks) {
        text += printable(remark) + "\n";
    }
    for (const LayerDifference& layer : difference.layers) {
        for (const Hunk& hunk : layer.hunks) {
            text += HunkText(layer, hunk, extent, in_color)
                        .text(names_layers ? fmt::format("layer {}: ", layer.name) : "");
        }
    }
    if (!difference.entities.empty()) {
        text += heading_line("@@ entities @@", in_color);
    }
    for (const auto& [before, after] : difference.entities) {
        text +=
            before ? signed_line('-', printable(json_line(entity_fields(*before))), in_color) : "";
        text +=
            after ? signed_line('+', printable(json_line(entity_fields(*after))), in_color) : "";
    }
    if (!difference.entries.empty() || difference.reorders_legend) {
        text += heading_line("@@ legend @@", in_color);
    }
    for (const auto& [before, after] : difference.entries) {
        text +=
            before ? signed_line('-', printable(json_line(entry_fields(*before))), in_color) : "";
        text += after ? signed_line('+', printable(json_line(entry_fields(*after))), in_color) : "";
    }
    return text + (difference.reorders_legend ? "the entries are in another order\n" : "");
}

}  // namespace glyphmap
