#include "glyphmap/tools/check/arrival.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/level/meaning.hpp"
#include "glyphmap/tools/edit/search.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

Point standing_place(const Entity& entity) {
    return entity.has_points() ? entity.cell() : entity.box().center();
}

}  // namespace

std::optional<Point> find_start(const Level& level) {
    std::optional<Point> first;
    const auto consider = [&](std::optional<Point> found) {
        first = found && (!first || *found < *first) ? found : first;
    };
    for (const Entity& entity : level.entities) {
        consider(meaning_of(entity).role == Role::start ? std::optional(standing_place(entity))
                                                        : std::nullopt);
    }
    for (const auto& [glyph, count] : first ? GlyphCounts() : level.counts()) {
        if (meaning_of(glyph, level.legend).role == Role::start) {
            consider(find_glyph(level, glyph, level.extent().bottom_right(), true));
        }
    }
    return first;
}

std::optional<Point> arrival_cell(const Entity& linking, const Level& level) {
    const Property* at = linking.find("at");
    if (at == nullptr || at->value.empty()) {
        return find_start(level);
    }
    const auto cell = parse_pair(at->value, ',');
    if (!cell) {
        try {
            return standing_place(level.entities[entity_named(level.entities, at->value)]);
        } catch (const Error& error) {
            throw Error("in the linked map, {}", replaced(error.what(), "this map", "it"));
        }
    }
    const Point position = checked_point(cell->first, cell->second);
    if (!level.extent().contains(position) ||
        std::ranges::any_of(glyphs_at(level, position), [&](char32_t glyph) {
            return meaning_of(glyph, level.legend).solid;
        })) {
        throw Error("in the linked map, {} is solid or outside", to_string(position));
    }
    return position;
}

std::filesystem::path linked_file(const Document& document, const Level& level,
                                  const std::filesystem::path& file) {
    const std::filesystem::path own = document.path.parent_path();
    // After saving elsewhere, the paths in the level still start from where it was read.
    const bool has_stayed = level.folder.empty() ||
                            std::filesystem::absolute(own / ".").lexically_normal() == level.folder;
    const std::filesystem::path relative =
        file.is_absolute() && !level.folder.empty() ? file.lexically_relative(level.folder) : file;
    return ((has_stayed ? own : level.folder) / relative).lexically_normal();
}

}  // namespace glyphmap
