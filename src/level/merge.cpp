#include "glyphmap/level/merge.hpp"

#include "glyphmap/level/text.hpp"

#include <algorithm>
#include <deque>
#include <map>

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
    struct Marks {
        std::string name;
        std::string rows;
    };
    const auto marks_of = [](std::span<const Map> maps) {
        std::vector<Marks> marks(maps.size());
        std::ranges::transform(maps, marks.begin(), [](const Map& map) {
            return Marks{map.name, joined(stored_rows(map.saved), "\n")};
        });
        return marks;
    };
    const std::vector<Marks> old_marks = marks_of(old);
    const std::vector<Marks> new_marks = marks_of(now);
    std::vector<std::optional<std::size_t>> matches(old.size());
    std::vector<bool> taken(now.size());
    using Key = std::pair<std::string_view, std::string_view>;
    const auto pair_up = [&](bool by_name, bool by_rows) {
        const auto key_of = [&](const Marks& marks) {
            return Key{by_name ? marks.name : std::string_view(),
                       by_rows ? marks.rows : std::string_view()};
        };
        std::map<Key, std::deque<std::size_t>> free;
        for (std::size_t to = 0; to < now.size(); ++to) {
            if (!taken[to] && (by_rows || !now[to].name.empty())) {
                free[key_of(new_marks[to])].push_back(to);
            }
        }
        for (std::size_t from = 0; from < old.size(); ++from) {
            if (auto& alike = free[key_of(old_marks[from])]; !matches[from] && !alike.empty()) {
                matches[from] = alike.front();
                taken[alike.front()] = true;
                alike.pop_front();
            }
        }
    };
    // The surest evidence first, since names can repeat, change or be missing.
    pair_up(true, true);
    pair_up(true, false);
    pair_up(false, true);
    for (std::size_t index = 0; old.size() == now.size() && index < old.size(); ++index) {
        if (!matches[index] && !taken[index] && old[index].name == now[index].name) {
            matches[index] = index;
        }
    }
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
