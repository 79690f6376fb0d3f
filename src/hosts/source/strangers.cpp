#include "hosts/source/strangers.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/exports/source_code.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/host_rows.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {
namespace {

/// Whether one glyph all but fills the outline on each side, and is not all that there is within.
bool is_walled(const GlyphRows& rows) {
    std::u32string ends;
    std::u32string sides;
    std::u32string within;
    for (const std::u32string& row : rows) {
        const std::u32string cells = row.substr(std::min(row.find_first_not_of(U' '), row.size()));
        if (&row == &rows.front() || &row == &rows.back()) {
            ends += cells;
        } else if (cells.size() > 1) {
            sides += {cells.front(), cells.back()};
            within += cells.substr(1, cells.size() - 2);
        }
    }
    const auto is_wall = [&](const std::u32string& cells) {
        return 4 * std::ranges::count(cells, sides[0]) >= 3 * std::ssize(cells);
    };
    return !sides.empty() && is_wall(ends) && is_wall(sides) && !is_wall(within);
}

/// What two maps of one game tend to share.
struct Traits {
    std::string_view stem;
    std::pair<std::size_t, std::size_t> size;
    std::map<std::string_view, std::size_t> cells;  ///< How often each is spelt so.
};

Traits traits_of(const Candidate& map) {
    Traits traits{map.stem(), map.size()};
    for (const HostRow& row : map.block.rows) {
        for (const Letter& letter : row.spelling->letters(row.cells)) {
            ++traits.cells[letter.bytes];
        }
    }
    traits.cells.erase(" ");
    return traits;
}

class Kin {
public:
    void add(const Traits& map) {
        stems_.insert(map.stem);
        sizes_.insert(map.size);
        for (const auto& [cell, count] : map.cells) {
            cells_.insert(cell);
        }
    }

    bool has_name_or_size_of(const Traits& map) const {
        return (!map.stem.empty() && stems_.contains(map.stem)) || sizes_.contains(map.size);
    }

    bool has_cells_of(const Traits& map) const {
        std::int64_t lead = 0;
        for (const auto& [cell, count] : map.cells) {
            lead += static_cast<std::int64_t>(count) * (cells_.contains(cell) ? 1 : -4);
        }
        return lead > 0;
    }

private:
    std::set<std::string_view> stems_;
    std::set<std::pair<std::size_t, std::size_t>> sizes_;
    std::set<std::string_view> cells_;
};

bool is_named(const Candidate& map, const Outline& outline) {
    return suggests_tiles(map.block.spelt_name) || suggests_tiles(map.nearest) ||
           suggests_tiles(outline.names_around(map.block.anchor));
}

}  // namespace

void doubt_strangers(std::span<Candidate> candidates, const CodeSearch& search) {
    constexpr std::size_t tallest_banner = 9;
    std::vector<Candidate*> sure;
    std::vector<Candidate*> others;
    bool has_named = false;
    for (Candidate& each : candidates) {
        if (each.verdict == Candidate::Verdict::map &&
            !search.is_given(each.block.anchor, each.block.spelt_name)) {
            const bool has_name = is_named(each, search.outline);
            has_named = has_named || has_name;
            (has_name || is_walled(glyph_rows(each.block)) ? sure : others).push_back(&each);
        }
    }
    if (others.empty() || is_generated(search.source.text)) {
        return;
    }
    Kin kin;
    for (const Candidate* map : sure) {
        kin.add(traits_of(*map));
    }
    for (Candidate* map : others) {
        const std::string_view name = map->block.spelt_name;
        const Traits traits = traits_of(*map);
        if (kin.has_name_or_size_of(traits)) {
            continue;
        }
        const bool is_alike = kin.has_cells_of(traits);
        if (has_named && !is_alike && !name.empty() && map->block.rows.size() <= tallest_banner) {
            map->verdict = Candidate::Verdict::passed_over;
            map->remark = "it is unlike the maps of this file";
            map->can_be_asked_for = true;
        } else if (map->remark.empty() &&
                   (has_named ||
                    !(is_alike || suggests_tiles(search.source.path.stem().native())))) {
            map->remark =
                "took these rows for a map by their looks alone; they may be a picture or a table";
        }
    }
}

}  // namespace glyphmap
