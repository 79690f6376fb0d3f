#include "hosts/source/doubtful_maps.hpp"

#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/host_rows.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// A small prefab has too few cells to tell by itself, and mostly the glyphs of the other maps.
void take_prefabs(std::span<Candidate> candidates) {
    std::set<char32_t> known;
    for (const Candidate& each : candidates) {
        for (const std::u32string& row :
             each.verdict == Candidate::Verdict::map && !each.block.tokens ? glyph_rows(each.block)
                                                                           : GlyphRows()) {
            known.insert(row.begin(), row.end());
        }
    }
    for (Candidate& each : known.empty() ? std::span<Candidate>() : candidates) {
        std::int64_t lead = 0;
        for (const std::u32string& row :
             each.verdict == Candidate::Verdict::unsure && !each.block.tokens
                 ? glyph_rows(each.block)
                 : GlyphRows()) {
            for (const char32_t glyph : row) {
                lead += glyph == U' ' ? 0 : (known.contains(glyph) ? 1 : -1);
            }
        }
        if (lead > 0) {
            each.verdict = Candidate::Verdict::map;
            each.remark.clear();
        }
    }
}

bool is_doubtful(const Candidate& candidate) {
    return candidate.verdict == Candidate::Verdict::unsure ||
           candidate.verdict == Candidate::Verdict::unlikely;
}

/// Where `level1` is a map, so is `level2`, and so is the `bricks` of the next level. Any other
/// name counts only together with the width.
void take_namesakes(std::span<Candidate> candidates) {
    constexpr std::size_t any_width = 0;
    const auto kind_of = [](const Candidate& each, std::size_t width) {
        return std::tuple(each.stem(), each.block.tokens != nullptr, width);
    };
    std::set<std::tuple<std::string_view, bool, std::size_t>> kinds;
    for (const Candidate& each : candidates) {
        if (each.verdict == Candidate::Verdict::map && !each.stem().empty()) {
            const bool is_telling = each.is_among_levels || suggests_tiles(each.block.spelt_name);
            kinds.insert(kind_of(each, is_telling ? any_width : each.size().second));
        }
    }
    for (Candidate& each : candidates) {
        if (is_doubtful(each) && (kinds.contains(kind_of(each, any_width)) ||
                                  kinds.contains(kind_of(each, each.size().second)))) {
            each.verdict = Candidate::Verdict::map;
            each.remark.clear();
        }
    }
}

/// What is named like a map of the file is told of, and in a file without one, what came nearest.
void remark_on_doubts(std::span<Candidate> candidates) {
    std::set<std::string_view> stems;
    for (const Candidate& each : candidates) {
        if (each.verdict == Candidate::Verdict::map) {
            stems.insert(each.stem());
        }
    }
    for (Candidate& each : candidates) {
        const bool is_near = stems.empty() ? each.verdict == Candidate::Verdict::unsure
                                           : is_doubtful(each) && stems.contains(each.stem());
        if (is_near && each.remark.empty() && !each.block.spelt_name.empty()) {
            each.remark = "it does not look enough like a map";
            each.can_be_asked_for = true;
        }
    }
}

}  // namespace

void take_siblings(std::span<Candidate> candidates) {
    std::set<std::pair<std::size_t, std::size_t>> sizes;
    for (const Candidate& each : candidates) {
        if (each.verdict == Candidate::Verdict::map && each.block.tokens) {
            sizes.insert(each.size());
        }
    }
    for (Candidate& each : candidates) {
        if (each.verdict == Candidate::Verdict::unsure && each.block.tokens &&
            sizes.contains(each.size())) {
            each.verdict = Candidate::Verdict::map;
            each.remark.clear();
        }
    }
}

void settle_doubts(std::span<Candidate> candidates) {
    take_prefabs(candidates);
    take_namesakes(candidates);
    remark_on_doubts(candidates);
}

}  // namespace glyphmap
