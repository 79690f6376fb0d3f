#include "game/host_rules.hpp"

#include "glyphmap/base/unicode.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {
namespace {

bool changes_frame(const Delta& delta) {
    return std::ranges::any_of(
        delta, [](const Change& change) { return std::holds_alternative<FrameChange>(change); });
}

/// The part of the extent in which the delta may have changed cells.
Rect reach_of(const Delta& delta, Rect extent) {
    Rect reach;
    for (const Change& change : delta) {
        if (const auto* cells = std::get_if<CellChange>(&change)) {
            for (const CellRun& run : cells->runs) {
                reach = reach.united(Rect::at(run.start, {run.length, 1}));
            }
        } else if (!std::holds_alternative<LegendChange>(change) &&
                   !std::holds_alternative<EntityChange>(change)) {
            return extent;
        }
    }
    return reach.intersected(extent);
}

/// Makes each entity that the edit has touched what the file would give back.
Delta adoptions(const Map& map, const Delta& edit) {
    std::map<Identity, const EntityChange*> first_changes;
    for (const Change& change : edit) {
        if (const auto* entity = std::get_if<EntityChange>(&change);
            entity != nullptr && entity->after) {
            first_changes.emplace(entity->after->identity, entity);
        }
    }
    const Point corner = map.level.extent().top_left();
    Delta delta;
    for (std::size_t position = 0; !first_changes.empty() && position < map.level.entities.size();
         ++position) {
        const Entity& entity = map.level.entities[position];
        if (const auto found = first_changes.find(entity.identity); found != first_changes.end()) {
            const std::optional<Entity>& before = found->second->before;
            const Entity adopted =
                map.host->adopted(moved(entity, Point{} - corner), before ? &*before : nullptr);
            delta.emplace_back(EntityChange{position, entity, moved(adopted, corner)});
        }
    }
    return delta;
}

}  // namespace

Delta host_repairs(const Map& map, const Delta& edit) {
    const Level& level = map.level;
    CellChange blanks;
    if (map.host->blank != U' ') {
        level.layers[0].grid.for_each_run(
            reach_of(edit, level.extent()), [&](Point start, int length, const Cell& cell) {
                blanks.add({start, length, cell, cell.empty() ? Cell{map.host->blank} : cell});
            });
    }
    Delta repairs = as_delta(std::move(blanks));
    if (!level.frame && !level.bounds().empty() && changes_frame(edit) && !map.is_unbounded) {
        repairs.emplace_back(FrameChange{std::nullopt, level.bounds()});
    }
    if (map.capacity.entities) {
        append(repairs, adoptions(map, edit));
    }
    return repairs;
}

void check_host_rules(const Map& map, const Delta& edit) {
    const Level& level = map.level;
    const Rect frame = map.is_unbounded ? level.extent() : level.frame.value_or(Rect{});
    if (!frame.contains(level.bounds())) {
        throw changes_frame(edit)
            ? Error(
                  "cells would lie outside that size; erase them first, or use :delete-row and "
                  ":delete-column")
            : Error(
                  "that is outside the map's frame of {}, which the file's other lines may count "
                  "on; :frame WxH, :insert-row and :insert-column change it",
                  to_string(frame.size()));
    }
    for (const char32_t glyph : glyphs_brought_by(edit)) {
        // What the file already holds can be moved about.
        const bool has_token =
            map.has_tokens() && !token_field(level.legend.entry_for(glyph)).empty();
        if (const std::string reason = has_token ? "" : map.host->refusal(glyph);
            !reason.empty() && level.count(glyph) > 0 && map.opened.count(glyph) == 0) {
            throw Error("{} cannot go into this map: {}", glyph_label(glyph), reason);
        }
    }
    const Rect reach = reach_of(edit, frame);
    const Grid grid = flattened(level);
    for (int y = reach.y; y < reach.bottom(); ++y) {
        const std::string reason = map.host->objection(
            to_glyphs(grid.text({frame.x, y}, frame.width)), y - frame.y, y + 1 == frame.bottom());
        if (!reason.empty()) {
            throw Error("the file could not hold row {}: {}", y, reason);
        }
    }
}

}  // namespace glyphmap
