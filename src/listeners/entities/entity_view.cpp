#include "listeners/entities/entity_view.hpp"

#include "glyphmap/base/text.hpp"
#include "listeners/entities/properties.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// Without its indents. Code often has no spaces, so its lines break after commas too.
std::vector<std::string> statement_lines(const Entity& entity, int width) {
    std::string text;
    for (const std::string_view line : lines_of(entity.origin.text)) {
        text += (text.empty() ? "" : " ") + replaced(trimmed(line), "\t", " ");
    }
    std::vector<std::string> lines;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view word =
            rest.substr(0, std::min(rest.find_first_of(", "), rest.size() - 1) + 1);
        rest.remove_prefix(word.size());
        if (!lines.empty() && text_width(lines.back()) + text_width(trimmed(word)) <= width) {
            lines.back() += word;
        } else if (word != " ") {
            lines.emplace_back(word);
        }
    }
    return lines;
}

}  // namespace

void draw_entity_label(const Canvas& row, const Entity& entity, const Theme& theme,
                       const Style& ground) {
    const Cell look = look_of(entity);
    row.glyph({}, look.glyph, ground.reverse ? ground : theme.style_of(look, {}).on(ground));
    row.text({2, 0}, label_of(entity), ground);
}

void draw_property(const Canvas& row, const Property& property, const Scene& scene,
                   const Style& ground) {
    const int x = row.part({0, 0, row.width() * 2 / 3, 1})
                      .text({}, property.name, scene.theme.muted.on(ground));
    row.text({x + 1, 0}, replaced(value_in_words(property, scene.level.entities), "\n", " "),
             ground);
}

void draw_entity_details(const Canvas& canvas, const Entity& entity, const Scene& scene,
                         const Style& ground) {
    const Style muted = scene.theme.muted.on(ground);
    const std::vector<std::string> lines = scene.data.map().host
                                               ? statement_lines(entity, canvas.width())
                                               : std::vector<std::string>();
    const auto count = static_cast<int>(lines.empty() ? entity.properties.size() : lines.size());
    const int shown = count > canvas.height() ? std::max(canvas.height() - 1, 0) : count;
    for (int y = 0; y < shown; ++y) {
        if (lines.empty()) {
            draw_property(canvas.row(y), entity.properties[y], scene, ground);
        } else {
            canvas.text({0, y}, without_trailing_spaces(lines[y]), ground);
        }
    }
    if (shown < count) {
        canvas.text({0, shown}, fmt::format("and {} more", count - shown), muted);
    } else if (entity.origin.line > 0) {
        canvas.text({0, shown}, fmt::format("line {}", entity.origin.line), muted);
    } else if (count == 0) {
        canvas.text({}, "no properties", muted);
    }
}

}  // namespace glyphmap
