#include "merging/line_merge.hpp"

#include "glyphmap/level/regions.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace glyphmap {
namespace {

/// Lines that lie side by side both in a version and in the result.
struct Stretch {
    int first = 0;
    int count = 0;
    int shift = 0;
};

std::vector<Stretch> stretches_of(const MergedLines& merged, LineSide side) {
    std::vector<Stretch> stretches;
    for (int to = merged.first; to < merged.end(); ++to) {
        const std::optional<int> from = merged.at(to).*side;
        if (from && !stretches.empty() && stretches.back().shift == to - *from &&
            stretches.back().first + stretches.back().count == *from) {
            ++stretches.back().count;
        } else if (from) {
            stretches.push_back({*from, 1, to - *from});
        }
    }
    return stretches;
}

/// One side's rows, or its columns.
struct SideLines {
    LineMatches of_base;
    int first = 0;  ///< Its extent.
    int end = 0;
    std::set<int> painted;  ///< The base's lines in which it has painted, by position.
};

/// Takes the lines that are missing at the edges for erased ones, which are still there.
void keep_erased_edges(LineMatches& matches, int base_first) {
    const auto is_kept = [](const std::optional<int>& line) { return line.has_value(); };
    const auto first = std::ranges::find_if(matches, is_kept) - matches.begin();
    const bool has_stayed = first < std::ssize(matches) && *matches[first] == base_first + first;
    for (int line = 0; has_stayed && line < first; ++line) {
        matches[line] = base_first + line;
    }
    const auto last = std::find_if(matches.rbegin(), matches.rend(), is_kept).base();
    for (auto line = last; last != matches.begin() && line != matches.end(); ++line) {
        *line = *line[-1] + 1;
    }
}

MergedLines as_in_base(const LineMatches& matches) {
    MergedLines merged;
    for (const std::optional<int>& line : matches) {
        merged.lines.push_back({.ours = line});
    }
    return merged;
}

std::pair<SideLines, SideLines> rows_and_columns(const SideDrawing& side) {
    const Rect base = side.before.extent;
    const Rect now = side.after.extent;
    Alignment alignment = aligned(side.before, side.after);
    if (!side.has_frame) {
        keep_erased_edges(alignment.rows, base.y);
        keep_erased_edges(alignment.columns, base.x);
    }
    SideLines rows{alignment.rows, now.y, now.bottom()};
    SideLines columns{alignment.columns, now.x, now.right()};
    MergedLayout back{as_in_base(alignment.rows), as_in_base(alignment.columns)};
    back.rows.first = base.y;
    back.columns.first = base.x;
    const auto note_changes = [&](const Grid& before, const Grid& after) {
        before.for_each_difference(
            back.placed(after, &MergedLine::ours),
            [&](Point cell, const Cell&, const Cell& painted) {
                if (const Point local = cell - base.top_left();
                    !painted.empty() && alignment.rows[local.y] && alignment.columns[local.x]) {
                    rows.painted.insert(local.y);
                    columns.painted.insert(local.x);
                }
            });
    };
    for (std::size_t layer = 0; layer < side.before.layers.size(); ++layer) {
        note_changes(side.before.layers[layer], side.after.layers[layer]);
    }
    for (const Grid& layer : side.added) {
        note_changes({}, layer);
    }
    return {std::move(rows), std::move(columns)};
}

class LineMerger {
public:
    LineMerger(Conflict::Key::Kind kind, const SideLines& ours, const SideLines& theirs,
               Conflicts& conflicts)
        : kind_(kind), ours_(ours), theirs_(theirs), conflicts_(conflicts) {}

    /// The conflicts get their position in the result as the x of their cells.
    MergedLines merge(int base_first) && {
        std::optional<int> first;
        for (int line = 0; line < std::ssize(ours_.of_base); ++line) {
            const std::optional<int> ours = ours_.of_base[line];
            const std::optional<int> theirs = theirs_.of_base[line];
            add_inserted(ours.value_or(next_ours_), theirs.value_or(next_theirs_), line == 0);
            next_ours_ = ours ? *ours + 1 : next_ours_;
            next_theirs_ = theirs ? *theirs + 1 : next_theirs_;
            if (ours && theirs) {
                // Either side may have moved the whole.
                const int base = base_first + line;
                first = first.value_or((*ours == *theirs ? *ours : *ours + *theirs - base) -
                                       static_cast<int>(lines_.size()));
                lines_.push_back({base, ours, theirs});
            } else if (is_kept(line, base_first)) {
                lines_.push_back({std::nullopt, ours, theirs});
            }
        }
        add_inserted(ours_.end, theirs_.end, false);
        // Most files begin at 0 whatever is added in front.
        const bool is_pinned = ours_.first == base_first && theirs_.first == base_first;
        return {is_pinned ? base_first : first.value_or(ours_.first), std::move(lines_)};
    }

private:
    /// Lines that both have inserted in one place are laid over each other, starting from the
    /// lines that were there. So two who paint beyond the same edge paint in the same rows.
    void add_inserted(int ours_end, int theirs_end, bool is_in_front) {
        const int ours = std::max(ours_end - next_ours_, 0);
        const int theirs = std::max(theirs_end - next_theirs_, 0);
        const int count = std::max(ours, theirs);
        const auto line_of = [&](int first, int own, int index) {
            index -= is_in_front ? count - own : 0;
            return index >= 0 && index < own ? std::optional(first + index) : std::nullopt;
        };
        for (int index = 0; index < count; ++index) {
            lines_.push_back({std::nullopt, line_of(next_ours_, ours, index),
                              line_of(next_theirs_, theirs, index)});
        }
    }

    /// For a line that at least one side has deleted.
    bool is_kept(int line, int base_first) {
        const bool we_painted = ours_.painted.contains(line);
        if (!we_painted && !theirs_.painted.contains(line)) {
            return false;
        }
        const std::string_view noun = kind_ == Conflict::Key::Kind::row ? "row" : "column";
        const bool takes_theirs = conflicts_.takes_theirs(
            {.key = {kind_, line},
             .text =
                 fmt::format("{} deleted {} {}, and {} changed it", we_painted ? "theirs" : "ours",
                             noun, base_first + line, we_painted ? "ours" : "theirs"),
             .cells = {static_cast<int>(lines_.size()), 0, 1, 1}});
        return we_painted != takes_theirs;
    }

    Conflict::Key::Kind kind_;
    const SideLines& ours_;
    const SideLines& theirs_;
    Conflicts& conflicts_;
    int next_ours_ = ours_.first;
    int next_theirs_ = theirs_.first;
    std::vector<MergedLine> lines_;
};

}  // namespace

Grid MergedLayout::placed(const Grid& grid, LineSide side) const {
    Grid result;
    const std::vector<Stretch> across = stretches_of(columns, side);
    for (const Stretch& down : stretches_of(rows, side)) {
        for (const Stretch& part : across) {
            const Rect area{part.first, down.first, part.count, down.count};
            if (part.shift == 0 && down.shift == 0 && area.contains(grid.bounds())) {
                return grid;
            }
            overlay(result, cropped(grid, area), {part.shift, down.shift});
        }
    }
    return result;
}

Rect MergedLayout::placed(Rect area, LineSide side) const {
    Rect result;
    const std::vector<Stretch> across = stretches_of(columns, side);
    for (const Stretch& down : stretches_of(rows, side)) {
        for (const Stretch& part : across) {
            result =
                result.united(area.intersected({part.first, down.first, part.count, down.count})
                                  .moved({part.shift, down.shift}));
        }
    }
    return result;
}

MergedLayout merged_layout(const SideDrawing& ours, const SideDrawing& theirs,
                           Conflicts& conflicts) {
    using Kind = Conflict::Key::Kind;
    const auto [our_rows, our_columns] = rows_and_columns(ours);
    const auto [their_rows, their_columns] = rows_and_columns(theirs);
    const Rect base = ours.before.extent;
    const std::size_t earlier = conflicts.found.size();
    MergedLayout layout{
        LineMerger(Kind::row, our_rows, their_rows, conflicts).merge(base.y),
        LineMerger(Kind::column, our_columns, their_columns, conflicts).merge(base.x)};
    const Rect box = layout.box();
    for (Conflict& conflict : std::span(conflicts.found).subspan(earlier)) {
        const int position = conflict.cells.x;
        conflict.cells =
            conflict.key.kind == Kind::row
                ? Rect{box.x, box.y + std::min(position, box.height - 1), box.width, 1}
                : Rect{box.x + std::min(position, box.width - 1), box.y, 1, box.height};
    }
    return layout;
}

}  // namespace glyphmap
