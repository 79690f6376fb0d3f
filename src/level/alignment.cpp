#include "glyphmap/level/alignment.hpp"

#include <algorithm>
#include <limits>

namespace glyphmap {
namespace {

/// Lines of one length, with a byte that stands for all the layers of each cell. 0 is empty.
struct LineBytes {
    int count = 0;
    int length = 0;
    std::vector<std::uint8_t> bytes = std::vector<std::uint8_t>(std::size_t(count) * length);

    std::span<const std::uint8_t> operator[](int line) const {
        return std::span(bytes).subspan(std::size_t(line) * length, length);
    }
};

LineBytes rows_in_bytes(const Drawing& drawing) {
    const Rect extent = drawing.extent;
    LineBytes rows{extent.height, extent.width};
    for (const Grid& layer : drawing.layers) {
        for (const Rect block : layer.blocks(extent)) {
            layer.for_each_run(block, [&](Point start, int length, const Cell& cell) {
                if (cell.empty()) {
                    return;
                }
                const std::uint32_t digest = cell.glyph +
                                             cell.foreground.value_or(Color{}).rgb() * 7 +
                                             cell.background.value_or(Color{}).rgb() * 13;
                const Point local = start - extent.top_left();
                for (std::uint8_t& byte :
                     std::span(rows.bytes)
                         .subspan(std::size_t(local.y) * extent.width + local.x, length)) {
                    byte = 1 + (byte * 31 + digest) % 251;
                }
            });
        }
    }
    return rows;
}

std::int64_t differing_bytes(std::span<const std::uint8_t> a, std::span<const std::uint8_t> b) {
    int count = 0;
    for (std::size_t at = 0; at < a.size(); ++at) {
        count += a[at] != b[at] ? 1 : 0;
    }
    return count;
}

/// For each old line, its position among the new ones, or `deleted`.
using Positions = std::vector<int>;
constexpr int deleted = -1;

Positions shifted_positions(int old_count, int new_count, int shift) {
    Positions positions(old_count);
    for (int line = 0; line < old_count; ++line) {
        positions[line] = line + shift >= 0 && line + shift < new_count ? line + shift : deleted;
    }
    return positions;
}

/// How many lines may be both inserted and deleted, beyond what the change of size takes.
constexpr int slack = 8;

/// The edit distance between two lists of lines, worked out near the diagonal alone. None if the
/// lists differ so much in length that even this would not fit in memory.
std::optional<Positions> cheapest_positions(const LineBytes& old, const LineBytes& now) {
    enum class Step : std::uint8_t { keep, remove, insert };
    constexpr std::int64_t most_steps = 1 << 26;
    constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max() / 2;
    const int least_shift = std::min(now.count - old.count, 0) - slack;
    const int shifts = std::abs(now.count - old.count) + 2 * slack + 1;
    if (std::int64_t{old.count + 1} * shifts > most_steps) {
        return std::nullopt;
    }
    const int gap = std::max(old.length, 1);
    std::vector<Step> steps(std::size_t(old.count + 1) * shifts);
    std::vector<std::int64_t> above(shifts + 1, never);
    std::vector<std::int64_t> costs = above;
    for (int from = 0; from <= old.count; ++from, std::swap(above, costs)) {
        for (int band = 0; band < shifts; ++band) {
            const int to = from + least_shift + band;
            std::pair best(from == 0 && to == 0 ? 0 : never, Step::keep);
            if (to >= 0 && to <= now.count) {
                best = std::min(best, {above[band + 1] + gap, Step::remove});
                best = std::min(best, {band > 0 ? costs[band - 1] + gap : never, Step::insert});
                if (from > 0 && to > 0 && above[band] <= best.first) {
                    best = std::min(
                        best,
                        {above[band] + differing_bytes(old[from - 1], now[to - 1]), Step::keep});
                }
            }
            costs[band] = best.first;
            steps[std::size_t(from) * shifts + band] = best.second;
        }
    }
    Positions positions(old.count, deleted);
    for (int from = old.count, to = now.count; from > 0 && to > 0;) {
        const Step step = steps[std::size_t(from) * shifts + to - from - least_shift];
        from -= step == Step::insert ? 0 : 1;
        to -= step == Step::remove ? 0 : 1;
        if (step == Step::keep) {
            positions[from] = to;
        }
    }
    return positions;
}

/// Rows can be compared only once the columns are matched, and the other way round. So each is
/// worked out from the other in turn, starting from a few likely guesses.
class Aligner {
public:
    Aligner(const Drawing& old, const Drawing& now)
        : old_(rows_in_bytes(old)),
          now_(rows_in_bytes(now)),
          corner_(now.extent.top_left()),
          shift_(old.extent.top_left() - now.extent.top_left()) {}

    Alignment alignment() const {
        Guess best{in_place(true), in_place(false)};
        std::int64_t least = changed_cells(best);
        for (const bool rows : {true, false}) {
            std::vector<int> shifts{0, count(now_, !rows) - count(old_, !rows),
                                    rows ? shift_.x : shift_.y};
            std::ranges::sort(shifts);
            shifts.erase(std::ranges::unique(shifts).begin(), shifts.end());
            for (const int shift : shifts) {
                if (least > 0) {
                    Guess guess = refined(rows, shift);
                    if (const std::int64_t cost = changed_cells(guess); cost < least) {
                        least = cost;
                        best = std::move(guess);
                    }
                }
            }
        }
        return {coordinates(best.rows, corner_.y), coordinates(best.columns, corner_.x)};
    }

private:
    struct Guess {
        Positions rows;
        Positions columns;
    };

    static int count(const LineBytes& picture, bool rows) {
        return rows ? picture.count : picture.length;
    }

    static LineMatches coordinates(const Positions& positions, int first) {
        LineMatches matches;
        for (const int position : positions) {
            matches.push_back(position == deleted ? std::nullopt : std::optional(first + position));
        }
        return matches;
    }

    Positions in_place(bool rows) const {
        return shifted_positions(count(old_, rows), count(now_, rows), rows ? shift_.y : shift_.x);
    }

    Guess refined(bool rows, int cross_shift) const {
        Positions cross = shifted_positions(count(old_, !rows), count(now_, !rows), cross_shift);
        cross = matched(!rows, matched(rows, cross));
        Positions own = matched(rows, cross);
        return rows ? Guess{own, cross} : Guess{cross, own};
    }

    /// The lines of both versions, each cut down to the cross lines that are matched, or to every
    /// `stride`th of those.
    std::pair<LineBytes, LineBytes> comparable(bool rows, const Positions& cross,
                                               int stride) const {
        Positions from;
        Positions to;
        for (int line = 0; line < std::ssize(cross); line += stride) {
            if (cross[line] != deleted) {
                from.push_back(line);
                to.push_back(cross[line]);
            }
        }
        const auto gathered = [rows](const LineBytes& picture, const Positions& kept) {
            LineBytes lines{count(picture, rows), static_cast<int>(kept.size())};
            auto out = lines.bytes.begin();
            for (int line = 0; line < lines.count; ++line) {
                for (const int at : kept) {
                    *out++ = rows ? picture[line][at] : picture[at][line];
                }
            }
            return lines;
        };
        return {gathered(old_, from), gathered(now_, to)};
    }

    Positions matched(bool rows, const Positions& cross) const {
        constexpr std::int64_t most_comparisons = 1 << 29;
        const std::int64_t comparisons =
            std::int64_t{count(old_, rows)} * std::ssize(cross) *
            (std::abs(count(now_, rows) - count(old_, rows)) + 2 * slack);
        const auto [old, now] =
            comparable(rows, cross, static_cast<int>(1 + comparisons / most_comparisons));
        const Positions unmoved = in_place(rows);
        const Positions moved = cheapest_positions(old, now).value_or(unmoved);
        return line_cost(old, now, moved) < line_cost(old, now, unmoved) ? moved : unmoved;
    }

    /// Without the lines that the change of size takes, which cost the same in any match.
    static std::int64_t line_cost(const LineBytes& old, const LineBytes& now,
                                  const Positions& positions) {
        std::int64_t cost = 0;
        for (int line = 0; line < old.count; ++line) {
            cost +=
                positions[line] == deleted ? 0 : differing_bytes(old[line], now[positions[line]]);
        }
        return cost + 2 * swapped_lines(positions, now.count) * old.length;
    }

    /// How many lines are deleted only for as many to be inserted.
    static std::int64_t swapped_lines(const Positions& positions, int new_count) {
        return std::ranges::count(positions, deleted) -
               std::max<std::int64_t>(std::ssize(positions) - new_count, 0);
    }

    std::int64_t changed_cells(const Guess& guess) const {
        const auto [old, now] = comparable(true, guess.columns, 1);
        return line_cost(old, now, guess.rows) +
               2 * swapped_lines(guess.columns, now_.length) * std::min(old.count, now.count);
    }

    LineBytes old_;
    LineBytes now_;
    Point corner_;  ///< Of the new extent.
    Point shift_;   ///< From there to the old one's.
};

LineMatches unmoved_lines(int first, int count) {
    LineMatches matches;
    for (int line = first; line < first + count; ++line) {
        matches.emplace_back(line);
    }
    return matches;
}

/// Whether so few cells differ that no row or column can have moved, as far as the cost tells.
bool is_only_repainted(const Drawing& old, const Drawing& now) {
    std::int64_t changed = 0;
    for (std::size_t layer = 0; layer < old.layers.size(); ++layer) {
        old.layers[layer].for_each_difference(now.layers[layer],
                                              [&](Point, const Cell&, const Cell&) { ++changed; });
    }
    return changed <= 2 * std::min(old.extent.width, old.extent.height);
}

}  // namespace

Alignment aligned(const Drawing& old, const Drawing& now) {
    const Rect box = old.extent;
    if (now.extent.empty() || (box == now.extent && is_only_repainted(old, now))) {
        return {unmoved_lines(box.y, box.height), unmoved_lines(box.x, box.width)};
    }
    return Aligner(old, now).alignment();
}

}  // namespace glyphmap
