#include "glyphmap/level/merge.hpp"

#include "glyphmap/level/text.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// The glyphs as a file of rows holds them: from the extent's corner, without trailing spaces.
std::vector<std::string> stored_rows(const Level& level) {
    const Grid grid = flattened(level);
    const Rect extent = level.extent();
    std::vector<std::string> rows;
    for (int y = extent.y; y < extent.bottom(); ++y) {
        rows.emplace_back(without_trailing_spaces(grid.text({extent.x, y}, extent.width)));
    }
    return rows;
}

/// Gives `map`, which has just been read, the history of `old`, and `level` as its latest step.
void continue_history(const Map& old, Map& map, Level level, Point cursor) {
    map.history = old.history;
    if (Delta step = level_difference(old.level, level); !step.empty()) {
        map.history.record(std::move(step), cursor, false);
    }
    map.level = std::move(level);
}

}  // namespace

std::vector<std::optional<std::size_t>> match_maps(std::span<const Map> old,
                                                   std::span<const Map> now) {
    if (old.size() == 1 && now.size() == 1) {
        return {0};
    }
    const auto rows_in = [](std::span<const Map> maps) {
        std::vector<std::vector<std::string>> rows(maps.size());
        std::ranges::transform(maps, rows.begin(),
                               [](const Map& map) { return stored_rows(map.saved); });
        return rows;
    };
    const auto old_rows = rows_in(old);
    const auto new_rows = rows_in(now);
    std::vector<std::optional<std::size_t>> matches(old.size());
    std::vector<bool> taken(now.size());
    const auto pair_up = [&](const auto& alike) {
        for (std::size_t from = 0; from < old.size(); ++from) {
            for (std::size_t to = 0; to < now.size() && !matches[from]; ++to) {
                if (!taken[to] && alike(old[from].name == now[to].name, !old[from].name.empty(),
                                        old_rows[from] == new_rows[to])) {
                    matches[from] = to;
                    taken[to] = true;
                }
            }
        }
    };
    // The surest evidence first, since names can repeat, change or be missing.
    pair_up([](bool same_name, bool /*named*/, bool same_rows) { return same_name && same_rows; });
    pair_up([](bool same_name, bool named, bool /*same_rows*/) { return same_name && named; });
    pair_up([](bool /*same_name*/, bool /*named*/, bool same_rows) { return same_rows; });
    pair_up([&](bool same_name, bool /*named*/, bool /*same_rows*/) {
        return same_name && old.size() == now.size();
    });
    return matches;
}

std::optional<Level> merged_level(const Level& base, const Level& mine, const Level& theirs) {
    const auto their_rows = stored_rows(theirs);
    if (their_rows == stored_rows(base) || their_rows == stored_rows(mine)) {
        return mine;
    }
    const Rect extent = base.extent();
    if (mine.extent() != extent || theirs.extent().size() != extent.size()) {
        return std::nullopt;
    }
    Grid their_cells;
    overlay(their_cells, flattened(theirs), extent.top_left() - theirs.extent().top_left());
    Level level = mine;
    bool collides = false;
    flattened(base).for_each_difference(
        their_cells, [&](Point position, const Cell& old, const Cell& now) {
            const char32_t own = mine.visible_at(position).glyph;
            if (old.glyph != now.glyph) {
                collides = collides || (own != old.glyph && own != now.glyph);
                level.layers[0].grid.set(position, now);
            }
        });
    complete_legend(level);
    return collides ? std::nullopt : std::optional(std::move(level));
}

Merge merge_documents(const Document& old, Document fresh, Point cursor, Keeping keeping) {
    Merge merge;
    const auto matches = match_maps(old.maps, fresh.maps);
    for (std::size_t index = 0; index < old.maps.size(); ++index) {
        const Map& before = old.maps[index];
        if (!matches[index]) {
            if (before.history.modified()) {
                merge.lost.push_back(map_label(before, index));
            }
            continue;
        }
        Map& map = fresh.maps[*matches[index]];
        const bool has_work = keeping != Keeping::none && before.history.modified();
        std::optional<Level> kept =
            has_work ? merged_level(before.saved, before.level, map.saved) : std::nullopt;
        if (has_work && !kept) {
            merge.collided.push_back(map_label(before, index));
            kept = keeping == Keeping::all ? std::optional(before.level) : std::nullopt;
        }
        continue_history(before, map, kept.value_or(map.saved), cursor);
        if (!kept) {
            map.history.mark_saved();
        } else if (stored_rows(before.saved) != stored_rows(map.saved)) {
            map.history.forget_saved();
        }
    }
    fresh.current = matches[old.current].value_or(std::min(old.current, fresh.maps.size() - 1));
    fresh.flags["map"] = std::to_string(fresh.current + 1);
    if (!old.flags.contains("from")) {
        fresh.flags.erase("from");
    }
    merge.document = std::move(fresh);
    return merge;
}

}  // namespace glyphmap
