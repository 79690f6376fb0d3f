#include "hosts/review/cell_groups.hpp"

#include "glyphmap/base/unicode.hpp"
#include "hosts/tokens/parting_fit.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {
namespace {

/// How often each glyph stands at one place of the groups.
using PlaceTally = std::map<char32_t, std::size_t>;

/// The rows cut into groups of one length.
struct CellGroups {
    std::vector<PlaceTally> places;  ///< Of the groups that are not blank.
    std::size_t filled = 0;
    bool has_blanks = false;
};

/// Staggered rows are cut from their first glyphs.
CellGroups groups_in(const GlyphRows& rows, std::size_t length, bool are_staggered) {
    CellGroups groups{std::vector<PlaceTally>(length)};
    for (std::u32string_view row : rows) {
        row.remove_prefix(are_staggered ? std::min(row.find_first_not_of(U' '), row.size()) : 0);
        for (; row.size() >= length; row.remove_prefix(length)) {
            if (row.substr(0, length).find_first_not_of(U' ') == std::u32string_view::npos) {
                groups.has_blanks = true;
                continue;
            }
            ++groups.filled;
            for (std::size_t place = 0; place < length; ++place) {
                ++groups.places[place][row[place]];
            }
        }
    }
    return groups;
}

std::size_t shared_by(const PlaceTally& one, const PlaceTally& other) {
    std::size_t shared = 0;
    for (const auto& [glyph, count] : one) {
        const auto found = other.find(glyph);
        shared += found != other.end() ? std::min(count, found->second) : 0;
    }
    return shared;
}

/// Whether two places have few glyphs in common, or one has the same throughout.
bool has_unlike_places(const CellGroups& groups) {
    // Among glyphs that seldom repeat, as in words, that is chance.
    if (3 * std::ranges::max(groups.places, {}, &PlaceTally::size).size() > groups.filled) {
        return false;
    }
    return std::ranges::any_of(groups.places, [&](const PlaceTally& one) {
        const bool is_constant = one.size() == 1 && (!groups.has_blanks || one.contains(U' '));
        return std::ranges::any_of(groups.places, [&](const PlaceTally& other) {
            return other.size() > 1 &&
                   5 * shared_by(one, other) <= (is_constant ? 4 : 1) * groups.filled;
        });
    });
}

/// The walls of a maze such as `+--+` lie between its cells, and it is drawn as it stands.
bool is_line_drawing(const GlyphRows& rows) {
    return std::ranges::any_of(rows, [](std::u32string_view row) {
        return row.find(U"+--") != std::u32string_view::npos ||
               row.find(U"+-+") != std::u32string_view::npos ||
               row.find(U"_|") != std::u32string_view::npos;
    });
}

/// What reads such groups as cells, if anything does.
std::optional<Parting> parting_into_groups(const GlyphRows& rows, std::size_t width,
                                           const CellGroups& groups) {
    std::vector<Parting> choices(groups.places.size() == 2 ? 1 : 0, Parting::alternate);
    for (const Separator& each : separators) {
        if (std::ranges::any_of(groups.places, [&](const PlaceTally& place) {
                return place.size() == 1 && place.contains(each.mark);
            })) {
            choices.push_back(each.parting);
        }
    }
    choices.push_back(fixed_partings.at(groups.places.size() - 2));
    std::vector<std::string> lines;
    for (const std::u32string& row : rows) {
        lines.push_back(to_utf8(row) + std::string(width - row.size(), ' '));
    }
    HostBlock block;
    for (const std::string_view line : lines) {
        block.rows.push_back(HostRow::in(line, line, plain_spelling()));
    }
    const auto found =
        std::ranges::find_if(choices, [&](Parting each) { return can_be_parted(block, each); });
    return found != choices.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace

std::string doubt_about_groups(const GlyphRows& rows, std::size_t width, bool are_tokens) {
    constexpr std::size_t longest = 4;
    constexpr std::size_t fewest_in_a_row = 3;
    const bool has_indents =
        std::ranges::any_of(rows, [](std::u32string_view row) { return row.starts_with(U' '); });
    for (std::size_t length = 2; length <= longest; ++length) {
        for (const bool are_staggered :
             has_indents ? std::vector{false, true} : std::vector{false}) {
            const CellGroups groups = groups_in(rows, length, are_staggered);
            if (groups.filled < fewest_in_a_row * rows.size() || !has_unlike_places(groups) ||
                is_line_drawing(rows)) {
                continue;
            }
            const auto parting =
                are_tokens ? std::nullopt : parting_into_groups(rows, width, groups);
            return fmt::format("took each {} as a cell, though they come in groups of {}{}",
                               are_tokens ? "value" : "character", length,
                               parting ? fmt::format("; try --cells {}", to_string(*parting)) : "");
        }
    }
    return "";
}

}  // namespace glyphmap
