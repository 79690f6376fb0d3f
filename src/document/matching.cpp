#include "glyphmap/document/matching.hpp"

#include "document/entity_matching.hpp"
#include "glyphmap/base/text.hpp"

namespace glyphmap {
namespace {

/// The bytes of two maps' rows that differ, and how many there are to compare.
struct Distance {
    std::int64_t differing = 0;
    std::int64_t compared = 0;

    bool is_alike() const { return 2 * differing <= compared; }
};

Distance distance_between(const MapMarks& a, const MapMarks& b) {
    Distance distance;
    for (std::size_t y = 0; y < std::max(a.rows.size(), b.rows.size()); ++y) {
        const auto row_of = [y](const MapMarks& marks) {
            return y < marks.rows.size() ? std::string_view(marks.rows[y]) : "";
        };
        const std::string_view here = row_of(a);
        const std::string_view there = row_of(b);
        for (std::size_t x = 0; x < std::max(here.size(), there.size()); ++x) {
            ++distance.compared;
            distance.differing +=
                x >= std::min(here.size(), there.size()) || here[x] != there[x] ? 1 : 0;
        }
    }
    return distance;
}

/// Such as `12`, `#12` and `Level 12`.
bool is_ordinal(std::string_view name) {
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    return digits < name.size() &&
           (digits == 0 || name[digits - 1] == ' ' || name[digits - 1] == '#');
}

class MapMatcher {
public:
    MapMatcher(std::span<const MapMarks> old, std::span<const MapMarks> now)
        : old_(old), now_(now), matches_(old.size()), taken_(now.size()) {}

    MapMatches match() && {
        const auto rows = [](const MapMarks& map) { return joined(map.rows, "\n") + '\n'; };
        pair_unique(
            [&](const MapMarks& map) { return map.name + '\0' + map.notes + '\0' + rows(map); });
        pair_unique([&](const MapMarks& map) { return map.name + '\0' + rows(map); });
        pair_renamed_twins();
        pair_unique([](const MapMarks& map) { return map.name; });
        pair_unique([](const MapMarks& map) {
            return map.notes.empty() ? "" : map.name + '\0' + map.notes;
        });
        pair_unique(rows);
        pair_in_order();
        pair_nearest();
        list_candidates();
        return std::move(matches_);
    }

private:
    void pair(std::size_t from, std::size_t to) {
        matches_[from].sure = to;
        taken_[to] = true;
    }

    std::int64_t differing(std::size_t from, std::size_t to) const {
        return distance_between(old_[from], now_[to]).differing;
    }

    /// Pairs maps whose key no other map has, on either side. An empty key tells nothing.
    template <typename KeyOf>
    void pair_unique(const KeyOf& key_of) {
        std::map<std::string, std::array<std::vector<std::size_t>, 2>> owners;
        for (std::size_t from = 0; from < old_.size(); ++from) {
            owners[key_of(old_[from])][0].push_back(from);
        }
        for (std::size_t to = 0; to < now_.size(); ++to) {
            owners[key_of(now_[to])][1].push_back(to);
        }
        for (const auto& [key, sides] : owners) {
            const auto& [from, to] = sides;
            if (!key.empty() && from.size() == 1 && to.size() == 1 && !matches_[from[0]].sure &&
                !taken_[to[0]]) {
                pair(from[0], to[0]);
            }
        }
    }

    /// A name counts for more than the same rows under another, since that may be a copy. But not
    /// if the name is only a number, or if it has gone to the very rows of another map.
    void pair_renamed_twins() {
        std::map<std::vector<std::string>, std::array<std::vector<std::size_t>, 2>> owners;
        std::map<std::string_view, const MapMarks*> namesakes;
        for (std::size_t from = 0; from < old_.size(); ++from) {
            if (!matches_[from].sure) {
                owners[old_[from].rows][0].push_back(from);
            }
        }
        for (std::size_t to = 0; to < now_.size(); ++to) {
            if (!taken_[to]) {
                owners[now_[to].rows][1].push_back(to);
                namesakes[now_[to].name] = &now_[to];
            }
        }
        for (const auto& [rows, sides] : owners) {
            if (const auto& [from, to] = sides; from.size() == 1 && to.size() == 1) {
                const auto namesake = namesakes.find(old_[from[0]].name);
                if (namesake != namesakes.end() &&
                    (is_ordinal(namesake->first) ||
                     !owners.at(namesake->second->rows)[0].empty())) {
                    pair(from[0], to[0]);
                }
            }
        }
    }

    /// The positions near `around` that are `wanted`. There are only so many, since comparing
    /// thousands of maps each with each would take minutes.
    template <typename Wanted>
    static std::vector<std::size_t> near(std::size_t around, std::size_t count,
                                         const Wanted& wanted) {
        constexpr std::size_t most = 32;
        std::vector<std::size_t> found;
        around = std::min(around, count - 1);
        for (std::size_t step = 0; step < count && found.size() < most; ++step) {
            if (around + step < count && wanted(around + step)) {
                found.push_back(around + step);
            }
            if (step > 0 && step <= around && wanted(around - step)) {
                found.push_back(around - step);
            }
        }
        return found;
    }

    std::vector<std::size_t> new_namesakes(std::size_t from, std::size_t around) const {
        return near(around, now_.size(), [&](std::size_t to) {
            return !taken_[to] && now_[to].name == old_[from].name;
        });
    }

    /// Between two maps that were found, as many maps as before, with the same names, are the same
    /// ones, unless their rows speak for another order.
    void pair_in_order() {
        std::vector<std::pair<std::size_t, std::size_t>> pairs;
        for (std::size_t first = 0, end = 0; first < old_.size(); first = end + 1) {
            for (end = first; end < old_.size() && !matches_[end].sure;) {
                ++end;
            }
            const std::size_t start = first == 0 ? 0 : *matches_[first - 1].sure + 1;
            const std::size_t stop = end == old_.size() ? now_.size() : *matches_[end].sure;
            const bool is_same_stretch = start + (end - first) == stop &&
                                         std::ranges::equal(old_.subspan(first, end - first),
                                                            now_.subspan(start, end - first), {},
                                                            &MapMarks::name, &MapMarks::name);
            for (std::size_t from = first; is_same_stretch && from < end; ++from) {
                const std::size_t to = start + from - first;
                const auto is_better = [&](std::size_t other) {
                    if (other < start || other >= stop) {
                        return differing(from, other) < differing(from, to);
                    }
                    const std::size_t its_own = first + other - start;
                    return differing(from, other) + differing(its_own, to) <
                           differing(from, to) + differing(its_own, other);
                };
                if (distance_between(old_[from], now_[to]).is_alike() &&
                    std::ranges::none_of(new_namesakes(from, to), is_better)) {
                    pairs.emplace_back(from, to);
                }
            }
        }
        for (const auto& [from, to] : pairs) {
            if (!taken_[to]) {
                pair(from, to);
            }
        }
    }

    /// Whether a pair would keep its place between the nearest maps that have been found.
    bool keeps_order(std::size_t from, std::size_t to) const {
        const auto is_found = [](const MapMatch& match) { return match.sure.has_value(); };
        const auto below =
            std::find_if(matches_.begin() + std::ptrdiff_t(from), matches_.end(), is_found);
        const auto above =
            std::find_if(matches_.rend() - std::ptrdiff_t(from), matches_.rend(), is_found);
        return (below == matches_.end() || to < below->sure) &&
               (above == matches_.rend() || to > above->sure);
    }

    /// Pairs namesakes that are far nearer to each other than either is to any other.
    void pair_nearest() {
        for (std::size_t from = 0; from < old_.size(); ++from) {
            const auto choices =
                matches_[from].sure ? std::vector<std::size_t>() : new_namesakes(from, from);
            if (choices.empty()) {
                continue;
            }
            const std::size_t best =
                std::ranges::min(choices, {}, [&](std::size_t to) { return differing(from, to); });
            const Distance distance = distance_between(old_[from], now_[best]);
            const std::int64_t far = 2 * distance.differing + 3;
            const auto rivals = near(from, old_.size(), [&](std::size_t other) {
                return other != from && !matches_[other].sure &&
                       old_[other].name == old_[from].name;
            });
            if (distance.is_alike() && keeps_order(from, best) &&
                std::ranges::all_of(
                    choices,
                    [&](std::size_t to) { return to == best || differing(from, to) >= far; }) &&
                std::ranges::all_of(
                    rivals, [&](std::size_t other) { return differing(other, best) >= far; })) {
                pair(from, best);
            }
        }
    }

    void list_candidates() {
        for (std::size_t from = 0; from < old_.size(); ++from) {
            if (matches_[from].sure) {
                continue;
            }
            std::vector<std::size_t>& candidates = matches_[from].candidates;
            candidates = new_namesakes(from, from);
            // It may have been renamed and changed at once.
            for (const std::size_t to :
                 near(from, now_.size(), [&](std::size_t each) { return !taken_[each]; })) {
                if (now_[to].name != old_[from].name &&
                    distance_between(old_[from], now_[to]).is_alike()) {
                    candidates.push_back(to);
                }
            }
            std::ranges::stable_sort(candidates, {}, [&](std::size_t to) {
                return std::pair(now_[to].name != old_[from].name, differing(from, to));
            });
        }
    }

    std::span<const MapMarks> old_;
    std::span<const MapMarks> now_;
    MapMatches matches_;
    std::vector<bool> taken_;
};

bool same_name(const Layer& a, const Layer& b) {
    return a.info.name == b.info.name;
}

bool same_number(const Layer& a, const Layer& b) {
    return a.number_in_file != 0 && a.number_in_file == b.number_in_file;
}

bool same_cells(const Layer& a, const Layer& b) {
    return a.grid == b.grid;
}

/// As a layer is that was renamed and painted in at once.
bool mostly_same_cells(const Layer& a, const Layer& b) {
    std::int64_t differing = 0;
    a.grid.for_each_difference(b.grid, [&](Point, const Cell& here, const Cell& there) {
        differing += here.glyph != there.glyph ? 1 : 0;
    });
    return 4 * differing < std::max(a.grid.cell_count(), b.grid.cell_count());
}

/// As it is after rows or columns have moved too. Layers that their file numbers are not guessed
/// at.
bool mostly_same_glyphs(const Layer& a, const Layer& b) {
    std::int64_t shared = 0;
    for (const auto& [glyph, count] : a.grid.counts()) {
        shared += std::min(count, b.grid.count(glyph));
    }
    return a.number_in_file == 0 &&
           4 * shared > 3 * std::max(a.grid.cell_count(), b.grid.cell_count());
}

bool is_named_by_position(const Level& level) {
    return std::ranges::all_of(level.layers, [&](const Layer& layer) {
        return layer.info.name == default_layer_name(&layer - level.layers.data());
    });
}

/// For each layer of `version`, the one of `model` that it is.
std::vector<const Layer*> layers_in_model(const Level& version, const Level& model) {
    std::vector<const Layer*> found(version.layers.size());
    const auto pair_unique = [&](const auto& agree) {
        for (std::size_t index = 0; index < found.size(); ++index) {
            const Layer& layer = version.layers[index];
            std::vector<const Layer*> fitting;
            for (const Layer& other : model.layers) {
                if (found[index] == nullptr && std::ranges::count(found, &other) == 0 &&
                    agree(layer, other)) {
                    fitting.push_back(&other);
                }
            }
            if (fitting.size() == 1 &&
                std::ranges::none_of(version.layers, [&](const Layer& rival) {
                    return &rival != &layer && found[&rival - version.layers.data()] == nullptr &&
                           agree(rival, *fitting[0]);
                })) {
                found[index] = fitting[0];
            }
        }
    };
    // Any one of the three can be changed outside, so two that agree come first.
    pair_unique([](const Layer& a, const Layer& b) { return same_name(a, b) && same_cells(a, b); });
    pair_unique([](const Layer& a, const Layer& b) {
        return same_number(a, b) && (same_name(a, b) || same_cells(a, b));
    });
    if (found.size() + model.layers.size() > 2 && is_named_by_position(version) &&
        is_named_by_position(model)) {
        pair_unique(mostly_same_cells);
    }
    pair_unique(same_name);
    pair_unique(same_number);
    pair_unique(same_cells);
    if (version.layer_names() == model.layer_names()) {
        pair_unique([&](const Layer& a, const Layer& b) {
            return &a - version.layers.data() == &b - model.layers.data();
        });
    }
    pair_unique(mostly_same_cells);
    pair_unique(mostly_same_glyphs);
    return found;
}

}  // namespace

std::vector<std::string> stored_rows(const Level& level) {
    const Grid grid = flattened(level);
    const Rect extent = level.extent();
    std::vector<std::string> rows;
    for (int y = extent.y; y < extent.bottom(); ++y) {
        rows.push_back(grid.trimmed_text({extent.x, y}, extent.width));
    }
    return rows;
}

std::vector<MapMarks> marks_of(std::span<const Map> maps) {
    std::vector<MapMarks> all;
    for (const Map& map : maps) {
        MapMarks& marks =
            all.emplace_back(MapMarks{.name = map.lasting_name(), .rows = stored_rows(map.saved)});
        for (const HostNote& note : map.host ? map.host->notes : std::span<const HostNote>()) {
            marks.notes += note.text + "\n";
        }
    }
    return all;
}

MapMatches match_maps(std::span<const MapMarks> old, std::span<const MapMarks> now) {
    if (old.size() == 1 && now.size() == 1) {
        const bool is_same = old[0].name == now[0].name || old[0].rows == now[0].rows;
        return {is_same ? MapMatch{.sure = 0} : MapMatch{.candidates = {0}}};
    }
    return MapMatcher(old, now).match();
}

MapMatches match_maps(std::span<const Map> old, std::span<const Map> now) {
    // The usual case needs no rows, which may be millions of cells.
    if (old.size() == 1 && now.size() == 1 && old[0].lasting_name() == now[0].lasting_name()) {
        return {{.sure = 0}};
    }
    return match_maps(marks_of(old), marks_of(now));
}

MapMatch match_lone_map(const MapMarks& old, std::size_t position, std::span<const MapMarks> now) {
    MapMatch match;
    for (std::size_t to = 0; to < now.size(); ++to) {
        if (now[to].name == old.name) {
            match.candidates.push_back(to);
        }
    }
    if (match.candidates.size() == 1) {
        const std::size_t only = match.candidates[0];
        const bool is_in_place =
            only == position && (now.size() == 1 || distance_between(old, now[only]).is_alike());
        if (is_in_place || now[only].rows == old.rows) {
            return {.sure = only};
        }
    }
    return match;
}

void take_near_candidates(MapMatches& matches, std::span<const MapMarks> old,
                          std::span<const MapMarks> now) {
    const auto is_near = [&](std::size_t from, std::size_t to) {
        const Distance distance = distance_between(old[from], now[to]);
        return 5 * distance.differing <= distance.compared;
    };
    std::map<std::size_t, std::vector<std::size_t>> suitors;
    for (std::size_t from = 0; from < matches.size(); ++from) {
        std::erase_if(matches[from].candidates, [&](std::size_t to) { return !is_near(from, to); });
        for (const std::size_t to : matches[from].candidates) {
            suitors[to].push_back(from);
        }
    }
    for (const auto& [to, from] : suitors) {
        if (from.size() == 1 && matches[from[0]].candidates.size() == 1) {
            matches[from[0]] = {.sure = to};
        }
    }
}

void decide_match(MapMatches& matches, std::size_t old, bool is_first_candidate) {
    const std::size_t candidate = matches[old].candidates.front();
    if (!is_first_candidate) {
        std::erase(matches[old].candidates, candidate);
        return;
    }
    matches[old] = {.sure = candidate};
    for (MapMatch& match : matches) {
        std::erase(match.candidates, candidate);
    }
}

void take_identities(Level& level, const Level& version, const Level& model) {
    const std::vector<const Layer*> found = layers_in_model(version, model);
    for (Layer& layer : level.layers) {
        const auto position = std::ranges::find(version.layers, layer.identity, &Layer::identity) -
                              version.layers.begin();
        if (position < std::ssize(found) && found[position] != nullptr) {
            layer.identity = found[position]->identity;
        }
    }
    take_entity_identities(level, version, model);
}

}  // namespace glyphmap
