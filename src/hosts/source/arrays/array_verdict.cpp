#include "hosts/source/arrays/array_verdict.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"

namespace glyphmap {
namespace {

/// An array that is no map by itself is taken for its size only if it has few different cells:
/// this many, or more if it is large.
constexpr std::size_t most_sibling_tokens = 8;
/// One that is named like a map may have more.
constexpr std::size_t most_namesake_tokens = 64;

/// `char map[3][4]` states both sides.
void take_bounds(HostBlock& block, std::string_view head, Size size) {
    std::vector<std::string_view> numbers;
    for (const std::string_view part : split(head.substr(0, head.find_first_of("={")), '[')) {
        if (const std::string_view digits = part.substr(0, part.find(']')); parse_number(digits)) {
            numbers.push_back(digits);
        }
    }
    if (numbers.size() == 2 && parse_number(numbers[0]) == size.height &&
        parse_number(numbers[1]) == size.width) {
        block.stated_height = numbers[0];
        block.stated_width = numbers[1];
    }
}

/// That of the list around the first row, unless the row is itself assigned to something.
std::string_view name_of_rows(const Bracketed& first, const Outline& outline) {
    if (!first.parent || outline.brackets[*first.parent].name.empty()) {
        return first.name;
    }
    constexpr std::size_t reach = 400;
    const Bracketed& list = outline.brackets[*first.parent];
    const std::string_view before = view_between(list.open, first.open);
    return before.find_first_of("=:", before.size() - std::min(before.size(), reach)) ==
                   std::string_view::npos
               ? list.name
               : first.name;
}

/// For rows that are no map by themselves. Returns whether they come near enough to be kept.
bool notes_doubt(Candidate& candidate, std::span<const TokenRow> rows, bool is_like_one) {
    using enum Candidate::Verdict;
    constexpr std::size_t long_side = 5;
    const std::string_view name = candidate.block.spelt_name;
    const bool is_named = suggests_a_map(name) && std::min(rows.size(), rows[0].size()) >= 3;
    const bool is_wide = std::ranges::max(rows, {}, &TokenRow::size).size() >= long_side;
    candidate.can_be_asked_for = true;
    if (!are_even(rows)) {
        candidate.verdict = is_named && is_like_one ? unlikely : passed_over;
        candidate.remark = "its rows differ in length";
        return (is_named && is_like_one) ||
               (candidate.is_among_levels && is_wide && rows.size() > 2 * long_side &&
                by_frequency(rows).size() < rows.size());
    }
    const bool is_grid = std::min(rows.size(), rows[0].size()) >= long_side;
    candidate.verdict = is_grid ? unsure : unlikely;
    candidate.remark = is_named ? "it looks like a table" : "";
    return is_grid || is_named || (candidate.is_among_levels && is_wide);
}

/// In `levels: [{data: [` the outer name says more than the inner one.
std::string outer_hint(const Bracketed& brackets, std::string_view inner, const Outline& outline) {
    const std::string names = outline.names_around(brackets.open);
    if (suggests_a_map(names)) {
        return "map";
    }
    return suggests_a_table(names) && !suggests_tiles(inner) ? "table" : "";
}

}  // namespace

bool are_even(std::span<const TokenRow> rows) {
    const auto even = std::ranges::count(rows, rows[rows.size() / 2].size(), &TokenRow::size);
    return even + (rows.size() > 4 ? 1 : 0) >= std::ssize(rows);
}

bool judge_array(Candidate& candidate, std::span<const TokenRow> rows, const TokenList& first,
                 const CodeSearch& search) {
    const Bracketed& brackets = *first.brackets;
    HostBlock& block = candidate.block;
    const bool is_flat =
        rows.size() > 1 && first.whole().data() + first.whole().size() > rows[1][0].data();
    block.spelt_name = candidate.nearest =
        is_flat ? brackets.name : name_of_rows(brackets, search.outline);
    // A table with an entry for each byte is no map, nor is a long one that was only wrapped.
    constexpr std::size_t tallest = 8;
    const bool is_wrapped_table =
        is_flat && !suggests_a_map(block.spelt_name) && block.stated_width.empty() &&
        !search.source.options.width &&
        (has_word("128 256", std::to_string(rows.size() * rows[0].size())) ||
         rows.size() > tallest * rows[0].size());
    const std::string context =
        search.context_of(block.spelt_name, outer_hint(brackets, block.spelt_name, search.outline));
    const bool is_like_one = !is_wrapped_table && looks_like_token_map(rows, context);
    candidate.is_among_levels = suggests_a_map(context);
    const bool is_ragged =
        !are_even(rows) &&
        (rows.size() < 5 || std::ranges::min(rows, {}, &TokenRow::size).size() < 3);
    const bool is_map =
        search.is_given(block.anchor, block.spelt_name).value_or(is_like_one && !is_ragged);
    if (!is_map && (search.source.known_maps || !notes_doubt(candidate, rows, is_like_one))) {
        return false;
    }
    if (!is_flat && !block.spelt_name.empty() && block.spelt_name.data() < block.anchor.data()) {
        constexpr std::size_t longest_head = 80;
        take_bounds(block, view_between(block.spelt_name, block.anchor).substr(0, longest_head),
                    {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    }
    const std::size_t distinct = is_map ? 0 : by_frequency(rows).size();
    const bool has_few_kinds = distinct <= std::clamp(rows.size() * rows[0].size() / 8,
                                                      most_sibling_tokens, most_namesake_tokens);
    if (!has_few_kinds && candidate.verdict == Candidate::Verdict::unsure) {
        candidate.verdict = Candidate::Verdict::unlikely;
    }
    if (has_few_kinds || (distinct <= most_namesake_tokens && suggests_tiles(block.spelt_name))) {
        search.source.at(block.anchor, [&] { give_tokens(block, first.syntax); });
    } else {
        candidate.verdict = Candidate::Verdict::passed_over;
    }
    return true;
}

}  // namespace glyphmap
