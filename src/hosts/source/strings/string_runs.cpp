#include "hosts/source/strings/string_runs.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "hosts/source/source_spelling.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// As in `"row": "###"` or `"3": "###"`.
bool is_key_of_row(const Literal& literal, std::string_view code_after) {
    const std::string_view word =
        literal.inside.substr(0, literal.inside.find_last_not_of("0123456789") + 1);
    return code_after == ":" && (word.empty() || has_word("row line Row Line", word));
}

/// In `"" + "###" + "\n" +` the empty string and the line break are code between rows. So are the
/// key of a row, and what it is split at.
std::vector<Literal> without_joints(std::span<const Literal> literals) {
    const auto code_between = [](const Literal& one, const Literal& next) {
        return trimmed(view_between(one.whole, next.whole));
    };
    std::vector<Literal> kept;
    for (const Literal& literal : literals) {
        const std::string_view before =
            &literal != literals.data() ? code_between((&literal)[-1], literal) : "";
        const std::string_view after =
            &literal != &literals.back() ? code_between(literal, (&literal)[1]) : "";
        const bool ends_row =
            literal.inside == "\\n" && has_word("+ << ).append( ).Append(", before);
        const bool begins_sum = literal.inside.empty() && after == "+" &&
                                (kept.empty() || code_between(kept.back(), literal) != "+");
        const bool splits_row = literal.inside.size() <= 1 && has_word(".split( .Split(", before);
        if (!ends_row && !begins_sum && !splits_row && !is_key_of_row(literal, after)) {
            kept.push_back(literal);
        }
    }
    return kept;
}

/// Whether the code between two strings is on their own lines, with a blank one between.
bool has_blank_line(std::string_view gap) {
    const std::vector<std::string_view> lines = split(gap, '\n');
    return lines.size() == 3 && trimmed(lines[1]).empty();
}

}  // namespace

bool is_template(const Literal& literal, const Language& language) {
    const bool may_hold_code =
        language.family == Language::Family::javascript && literal.quoting.closer == "`";
    return literal.quoting.is_template || has_placeholder(literal.inside, literal.quoting) ||
           (may_hold_code &&
            contains(replaced(replaced(literal.inside, "\\\\", ""), "\\$", ""), "${"));
}

StringRuns::StringRuns(const CodeSearch& search,
                       const std::function<bool(const Literal&)>& holds_rows)
    : source_(search.source),
      language_(search.language),
      gaps_(language_),
      literals_(without_joints(search.literals)) {
    const auto is_joined = [&](std::size_t index) {
        return index < literals_.size() - 1 &&
               spelt_shape_after(index).find_first_not_of("+.\\") == std::string::npos;
    };
    for (std::size_t index = 0; index < literals_.size(); ++index) {
        is_whole_map_.push_back(holds_rows(literals_[index]) && !is_joined(index) &&
                                !is_joined(index - 1));
    }
}

std::string_view StringRuns::gap_after(std::size_t index) const {
    return view_between(literals_[index].whole, index + 1 < literals_.size()
                                                    ? literals_[index + 1].whole
                                                    : text_.substr(text_.size()));
}

std::string StringRuns::spelt_shape_after(std::size_t index) const {
    return gaps_.shape_of(gap_after(index));
}

std::string StringRuns::shape_after(std::size_t index) const {
    const std::string shape = spelt_shape_after(index);
    return shape.empty() && lacks_comma(index) ? "," : shape;
}

/// Where commas part whole maps, several strings in a row have none.
bool StringRuns::lacks_comma(std::size_t index) const {
    const auto has_shape = [&](std::size_t other, std::string_view shape) {
        return other < literals_.size() - 1 && spelt_shape_after(other) == shape;
    };
    const auto has_commas = [&](std::size_t near, std::size_t far) {
        return has_shape(near, ",") && has_shape(far, ",");
    };
    return has_shape(index, "") && !has_shape(index - 1, "") && !has_shape(index + 1, "") &&
           literals_[index].inside.size() == literals_[index + 1].inside.size() &&
           (has_commas(index - 1, index - 2) || has_commas(index + 1, index + 2));
}

/// As in `"#" * 10`.
bool StringRuns::is_repeated(std::size_t index) const {
    const std::string_view after = trimmed(gap_after(index).substr(0, 10));
    return after.starts_with('*') || after.starts_with(".repeat(");
}

/// As in `"#" + gate` or `gate + "#"`.
bool StringRuns::is_in_sum(std::size_t index) const {
    constexpr std::size_t reach = 10;
    const std::string_view before = view_between(text_.substr(0, 0), literals_[index].whole);
    return trimmed(gap_after(index).substr(0, reach)).starts_with('+') ||
           without_trailing_spaces(before.substr(before.size() - std::min(before.size(), reach)))
               .ends_with('+');
}

bool StringRuns::is_row(std::size_t index) const {
    const Literal& literal = literals_[index];
    return !contains(literal.inside, "\n") && !is_template(literal, language_) &&
           !is_whole_map_[index] && !is_repeated(index);
}

/// Whether a literal and the next are each by itself on one of two lines in a row.
bool StringRuns::are_neighbours(std::size_t index) const {
    const auto is_apart = [&](std::size_t gap, std::string_view marks) {
        return gap + 1 >= literals_.size() ||
               gap_after(gap).find_first_of(marks) != std::string_view::npos;
    };
    return index < literals_.size() - 1 && gaps_.leads_to_next_line(gap_after(index)) &&
           is_row(index) && is_row(index + 1) && (index == 0 || is_apart(index - 1, "\n[{(")) &&
           is_apart(index + 1, "\n]})");
}

/// Whether they can be two rows. Each may have brackets to itself, if a third has too.
bool StringRuns::is_linked(std::size_t index) const {
    if (!are_neighbours(index)) {
        return false;
    }
    const std::string shape = shape_after(index);
    if (shape == "," && (is_in_sum(index) || is_in_sum(index + 1))) {
        return false;
    }
    const auto is_alike = [&](std::size_t other) {
        return are_neighbours(other) && shape_after(other) == shape;
    };
    return stays_in_list(shape) ||
           (parts_boxes(shape) && (is_alike(index - 1) || is_alike(index + 1)));
}

std::size_t StringRuns::end_of_run(std::size_t first) const {
    std::size_t last = first;
    while (is_linked(last) && shape_after(last) == shape_after(first)) {
        ++last;
    }
    return last;
}

/// They go on past a blank line that would else leave a row or two by themselves.
std::size_t StringRuns::end_of_rows(std::size_t first) const {
    constexpr std::size_t most_strays = 2;
    constexpr std::size_t narrowest = 5;
    const auto may_go_on = [&](std::size_t last) {
        const std::size_t length = literals_[last].inside.size();
        return length >= narrowest && length == literals_[last + 1].inside.size() && is_row(last) &&
               is_row(last + 1) && has_blank_line(gap_after(last)) &&
               shape_after(last) == shape_after(first) && stays_in_list(shape_after(last)) &&
               shape_after(last).find_first_of("=;") == std::string::npos;
    };
    std::size_t last = end_of_run(first);
    while (last + 1 < literals_.size() && may_go_on(last)) {
        const std::size_t end = end_of_run(last + 1);
        const auto [fewer, more] = std::minmax({last + 1 - first, end - last});
        if (fewer > most_strays || more <= most_strays ||
            (end > last + 1 && shape_after(last + 1) != shape_after(first))) {
            break;
        }
        last = end;
    }
    return last;
}

/// The last string of a list or a sum that begins with this one, on whatever lines they are.
std::size_t StringRuns::end_of_list(std::size_t first) const {
    const std::string_view before = trimmed(
        first == 0 ? view_between(text_.substr(0, 0), literals_[0].whole) : gap_after(first - 1));
    const std::string_view opener = before.substr(before.empty() ? 0 : before.size() - 1);
    const auto end_while = [&](const auto& goes_on) {
        std::size_t last = first;
        while (is_row(last) && last + 1 < literals_.size() && goes_on(last)) {
            ++last;
        }
        return is_row(last) ? last : first;
    };
    if (!has_word("[ { ( : =", opener) || first + 1 == literals_.size()) {
        return first;
    }
    if (const std::string shape = shape_after(first); parts_boxes(shape)) {
        const auto is_alike = [&](std::size_t index) { return shape_after(index) == shape; };
        return first > 0 && is_alike(first - 1) ? first : end_while(is_alike);
    }
    if (trimmed(gap_after(first)) == "+") {
        const std::size_t last =
            end_while([&](std::size_t index) { return trimmed(gap_after(index)) == "+"; });
        const bool are_even = std::ranges::all_of(
            literals().subspan(first, last + 1 - first), [&](const Literal& each) {
                return each.inside.size() == literals_[first].inside.size();
            });
        return are_even ? last : first;
    }
    return has_word("[ { (", opener)
               ? end_while([&](std::size_t index) { return trimmed(gap_after(index)) == ","; })
               : first;
}

std::size_t StringRuns::end_of_crowded_list(std::size_t first) const {
    constexpr std::size_t fewest_rows = 5;
    const std::size_t last = end_of_list(first);
    // After so many strings comes a gap that does not simply lead to the next line, or the end.
    std::vector<std::size_t> breaks;
    for (std::size_t index = first; index <= last; ++index) {
        if (index == last || !gaps_.leads_to_next_line(gap_after(index))) {
            breaks.push_back(index + 1 - first);
        }
    }
    if (breaks.size() == 1) {
        return first;
    }
    if (const MapShape* known = source_.known_at(literals_[first].whole)) {
        return std::cmp_equal(known->size.height, breaks[0]) ? first : last;
    }
    const auto row = [&](std::size_t index) { return literals_[first + index].inside; };
    const bool is_walled_off =
        row(0) == row(breaks[0]) && row(0) == row(breaks[0] - 1) && row(0) != row(1);
    return breaks[0] >= fewest_rows && (breaks[1] == 2 * breaks[0] || is_walled_off) ? first : last;
}

bool StringRuns::precedes_rows(std::size_t index) const {
    return is_linked(index + 1) &&
           (shape_after(index).ends_with('=') || shape_after(index + 1) == "+" ||
            (is_linked(index + 2) && shape_after(index + 1) == shape_after(index + 2)));
}

std::string StringRuns::remark_on(std::size_t first, std::size_t last) const {
    for (std::size_t index = first; index < last; ++index) {
        if (lacks_comma(index)) {
            return fmt::format("row {} has no comma after it, so the program joins it to the next",
                               index - first);
        }
    }
    // In a list, any item that is left out is told of.
    const auto is_statement_beside = [&](std::size_t gap) {
        return gaps_.leads_to_next_line(gap_after(gap)) && stays_in_list(shape_after(gap)) &&
               !shape_after(gap).ends_with(',');
    };
    const bool has_computed_row =
        (first > 0 && is_repeated(first - 1) && is_statement_beside(first - 1)) ||
        (last + 1 < literals_.size() && is_repeated(last + 1) && is_statement_beside(last));
    return has_computed_row ? "left out a row beside these, as it is computed" : "";
}

}  // namespace glyphmap
