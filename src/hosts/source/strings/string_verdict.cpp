#include "hosts/source/strings/string_verdict.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/exports/source_code.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/text/text_lines.hpp"
#include "hosts/tokens/parting_guess.hpp"

#include <algorithm>
#include <iterator>

namespace glyphmap {
namespace {

std::vector<std::u32string> letters_in(const HostBlock& block) {
    std::vector<std::u32string> rows;
    for (const HostRow& row : block.rows) {
        std::ranges::transform(row.spelling->letters(row.cells),
                               std::back_inserter(rows.emplace_back()), &Letter::glyph);
    }
    return rows;
}

/// Rows that look like a map as they stand are one with their cells parted too, if those are short
/// or the user has said so.
bool is_like_a_map(const HostBlock& block, Parting parting, const std::string& names,
                   const ReadOptions& options) {
    constexpr std::size_t fewest = 5;
    const std::vector<TokenRow> rows = parted_rows(block, parting);
    const auto is_short = [&](std::string_view token) {
        return own_glyph_of(token) ||
               (parting != Parting::pairs && token.size() <= 2 && rows[0].size() >= fewest);
    };
    return looks_like_token_map(rows, names) ||
           ((options.parting ||
             (rows.size() >= fewest && std::ranges::all_of(by_frequency(rows), is_short))) &&
            looks_like_map(letters_in(block), names));
}

/// Takes the cells as tokens if they are parted, and then look like a map or are known to be one.
bool takes_tokens(Candidate& candidate, const std::string& names, const CodeSearch& search) {
    HostBlock& block = candidate.block;
    const MapShape* known = search.source.known_at(block.anchor);
    const Parting parting =
        known != nullptr ? known->parting : parting_of(block, search.source.options);
    if (parting == Parting::nothing ||
        !search.is_given(block.anchor, block.spelt_name)
             .value_or(is_like_a_map(block, parting, names, search.source.options))) {
        return false;
    }
    search.source.at(block.anchor, [&] { part_cells(block, parting); });
    if (!search.source.options.parting) {
        candidate.remark = parted_cells_warning(parting, "--verbatim");
    }
    return true;
}

bool are_words(std::span<const std::u32string> rows) {
    return 2 * std::ranges::count_if(
                   rows, [](const std::u32string& row) { return is_plain_word(to_utf8(row)); }) >
           std::ssize(rows);
}

bool holds_markup(std::string_view text) {
    const std::string_view start = trimmed(text).substr(0, 1);
    return start == "<"
               ? contains(text, "</") && contains(text, "=\"")
               : (start == "{" || start == "[") &&
                     (contains(text, "\":") || contains(text, "\",\n") || contains(text, "\",\r"));
}

/// Why rows that would else be a map are none; empty if they would not.
std::string obstacle_in(std::vector<std::u32string> rows, StringKind kind,
                        const std::string& names) {
    std::optional<char32_t> control;
    for (std::u32string& row : rows) {
        const auto odd = std::ranges::find_if_not(row, is_glyph);
        control = control || odd == row.end() ? control : *odd;
        std::ranges::replace_if(row, std::not_fn(is_glyph), U' ');
    }
    const bool is_named = suggests_a_map(names);
    if (!is_named || rows.size() < 3 || !looks_like_map(rows, names)) {
        return "";
    }
    if (kind == StringKind::with_code) {
        return "the string has code in it; --lines FIRST-LAST takes its lines";
    }
    return control ? fmt::format("a row has {}", control == U'\t' ? "a tab in it"
                                                                  : "the control character " +
                                                                        code_point_name(*control))
                   : "";
}

}  // namespace

bool judge_strings(Candidate& candidate, StringKind kind, const CodeSearch& search) {
    using enum Candidate::Verdict;
    const HostBlock& block = candidate.block;
    const std::vector<std::u32string> rows = letters_in(block);
    const std::string names = fmt::format("{} {}", block.spelt_name, candidate.nearest);
    const std::string context = search.context_of(block.spelt_name, candidate.nearest);
    candidate.is_among_levels = suggests_a_map(context);
    if (rows.size() < 2) {
        return false;
    }
    if (kind != StringKind::with_code) {
        if (takes_tokens(candidate, context, search)) {
            return true;
        }
        if (const auto is_given = search.is_given(block.anchor, block.spelt_name)) {
            return *is_given;
        }
    }
    if (const std::string_view text =
            view_across(block.rows.front().cells, block.rows.back().cells);
        text.data() + text.size() <= block.anchor.data() + block.anchor.size() &&
        holds_markup(text)) {
        candidate.verdict = passed_over;
        candidate.remark =
            "the string holds JSON or XML; --lines FIRST-LAST takes some of its lines";
        return suggests_a_map(context) || looks_like_map(rows, names);
    }
    const auto [shortest, longest] = std::ranges::minmax(rows, {}, &std::u32string::size);
    const bool is_even =
        rows.size() >= 3 && shortest.size() >= 3 && shortest.size() == longest.size();
    if (kind == StringKind::crowded || kind == StringKind::cut) {
        const bool is_large = rows.size() >= 3 && shortest.size() >= 3;
        return !are_words(rows) &&
               (suggests_a_map(context)
                    ? is_large
                    : is_even && (longest.size() >= 5 || context.starts_with("  "))) &&
               looks_like_map(rows, context);
    }
    // In our own exports, every list of strings is a layer, whatever it looks like.
    const std::string counted_names = suggests_lettering(context) ? context : names;
    if (kind == StringKind::rows &&
        (is_generated(search.source.text) || looks_like_map(rows, counted_names))) {
        return true;
    }
    candidate.verdict = passed_over;
    candidate.remark = search.source.known_maps ? "" : obstacle_in(rows, kind, names);
    if (kind == StringKind::rows && candidate.remark.empty() && rows.size() >= 3 &&
        looks_like_map(rows, "map")) {
        candidate.verdict = is_even && suggests_a_map(context) ? map : unsure;
        return true;
    }
    const bool is_ragged_level = rows.size() >= 3 && candidate.is_among_levels &&
                                 !longest.empty() &&
                                 2 * std::ranges::count_if(rows, [](const std::u32string& row) {
                                     return is_wordy(to_utf8(row));
                                 }) < std::ssize(rows);
    if (kind == StringKind::rows && candidate.remark.empty() && (is_even || is_ragged_level) &&
        !are_words(rows) && std::ranges::all_of(rows, [](const std::u32string& row) {
            return std::ranges::all_of(row, is_glyph);
        })) {
        candidate.verdict = unlikely;
        return true;
    }
    return !candidate.remark.empty();
}

}  // namespace glyphmap
