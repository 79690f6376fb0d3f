// Finds maps that are arrays of numbers, characters, names or other values.
#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/source/arrays/array_verdict.hpp"
#include "hosts/source/arrays/bit_rows.hpp"
#include "hosts/source/arrays/unbracketed_rows.hpp"
#include "hosts/source/row_gaps.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>

namespace glyphmap {
namespace {

class ArrayFinder {
public:
    explicit ArrayFinder(const CodeSearch& search)
        : search_(search),
          outline_(search.outline),
          gaps_(search.language),
          holds_rows_(outline_.brackets.size()) {}

    std::vector<Candidate> find() && {
        // What is deeper goes first, since a list is a cell only if it is no row.
        std::vector<std::vector<std::size_t>> by_depth;
        std::vector<std::size_t> depths;
        for (const Bracketed& brackets : outline_.brackets) {
            depths.push_back(brackets.parent ? depths[*brackets.parent] + 1 : 0);
            by_depth.resize(std::max(by_depth.size(), depths.back() + 1));
            by_depth[depths.back()].push_back(depths.size() - 1);
        }
        for (const std::vector<std::size_t>& indexes : std::views::reverse(by_depth)) {
            take_runs(indexes);
        }
        for (const UnbracketedRows& group :
             unbracketed_rows_in(without_bom(search_.source.text), outline_)) {
            take_nested(group.lists());
        }
        return std::move(found_);
    }

private:
    std::vector<TokenList> lists_in(std::span<const std::size_t> indexes) {
        std::vector<TokenList> lists;
        for (const std::size_t index : indexes) {
            if (auto list = holds_rows_[index] ? std::nullopt
                                               : token_list_in(outline_, index, search_.language)) {
                if (list->brackets->parent && list->line_lengths.size() == 2) {
                    row_lengths_.insert({list->brackets->parent, list->tokens.size()});
                }
                lists.push_back(std::move(*list));
            }
        }
        return lists;
    }

    /// Parts the lists in these brackets into runs that are linked alike.
    void take_runs(std::span<const std::size_t> indexes) {
        std::vector<TokenList> run;
        std::string shape;
        for (TokenList& list : lists_in(indexes)) {
            const std::string next = run.empty() ? "" : link_between(run.back(), list);
            if (!run.empty() && (next.empty() || (run.size() > 1 && next != shape))) {
                // Two lists alone may be neighbours by chance, and the second begin a map.
                const std::ptrdiff_t kept = run.size() == 2 && !next.empty() ? 1 : 0;
                take({run.begin(), run.end() - kept});
                run.erase(run.begin(), run.end() - kept);
            }
            shape = next;
            run.push_back(std::move(list));
        }
        take(run);
    }

    /// A list of several lines is a row that was only wrapped, if a list beside it has as many
    /// cells in fewer lines.
    bool is_whole_map(const TokenList& list) const {
        return list.is_laid_out() &&
               !row_lengths_.contains({list.brackets->parent, list.tokens.size()});
    }

    /// The shape of the code between two lists that may be rows of one map; else empty.
    std::string link_between(const TokenList& one, const TokenList& other) const {
        constexpr std::size_t longest = 400;
        const std::string_view gap = view_between(one.whole(), other.whole());
        if (gap.size() > longest || is_whole_map(one) || is_whole_map(other) ||
            one.syntax.separator != other.syntax.separator) {
            return "";
        }
        const std::string shape = gaps_.shape_of(gap);
        // Few functions take so many arguments, unless they are a row.
        constexpr std::size_t most_arguments = 7;
        const bool are_calls =
            one.brackets->open == "(" &&
            (!shape.starts_with(',') || (shape.starts_with(",new") && shape != ",newArray") ||
             contains(shape, "::") || contains(shape, "=>")) &&
            std::min(one.tokens.size(), other.tokens.size()) <= most_arguments;
        // Rows may have their numbers for keys. Two colons are a part of a name or of an operator.
        const std::string code = lower_case(replaced(replaced(shape, ":::", ""), "::", ""));
        const bool has_keys = code.find_first_of(":\"'") != std::string::npos &&
                              !has_word(R"(,: ,"": ,row: ,"row":)", code);
        const bool are_row_objects = has_word(R"(},{row: },{"row": },{cells: },{"cells":)", code);
        return (stays_in_list(code) && !are_calls && !has_keys) || are_row_objects ? shape + '\n'
                                                                                   : "";
    }

    std::string_view rest_after(std::string_view part) const {
        constexpr std::size_t longest_line_end = 1000;
        const std::string_view text = search_.source.text;
        return view_between(part, text.substr(text.size())).substr(0, longest_line_end);
    }

    void take(std::span<const TokenList> run) {
        if (std::ranges::all_of(run, &TokenList::has_only_runs)) {
            return;
        }
        const std::optional<int> width = run.size() > 1 ? width_of_levels(run) : std::nullopt;
        const bool has_bits =
            !search_.source.options.verbatim && std::ranges::all_of(run, are_bit_rows);
        if (run.size() > 1 && !width && !has_bits && take_nested(run)) {
            return;
        }
        for (const TokenList& list : run) {
            if (search_.source.options.verbatim || !are_bit_rows(list) || !takes_bits(list)) {
                take_flat(list, width);
            }
        }
    }

    /// Most such lists are pictures, so it takes a name to make one a map.
    bool takes_bits(const TokenList& list) {
        constexpr std::size_t fewest = 5;
        const Bracketed& own = *list.brackets;
        const std::string_view name = own.parent && !suggests_tiles(own.name)
                                          ? outline_.brackets[*own.parent].name
                                          : own.name;
        const std::vector<TokenRow> rows = list.lines();
        const bool is_likely =
            rows.size() >= fewest && suggests_tiles(name) && !suggests_a_table(name);
        if (!search_.is_given(list.whole(), name).value_or(is_likely)) {
            return false;
        }
        Candidate candidate{
            {.spelt_name = name, .padding = HostBlock::Padding::full, .anchor = list.whole()},
            name};
        candidate.block.host.blank = U'0';
        candidate.block.legend = bit_legend();
        candidate.remark = rows[0].size() > 1
                               ? "took each bit as a cell; --verbatim takes each number as one"
                               : "";
        for (const TokenRow& row : rows) {
            const bool is_last = &row == &rows.back();
            check_row_count(search_.source, candidate.block.rows.size(), row[0]);
            gaps_.add_row(candidate.block, bit_row(row),
                          is_last ? rest_after(row.back()) : view_between(row.back(), (&row)[1][0]),
                          is_last);
        }
        found_.push_back(std::move(candidate));
        return true;
    }

    /// None unless the lists are levels, each in a flat array, and no rows of one map.
    std::optional<int> width_of_levels(std::span<const TokenList> run) const {
        const TokenList& longest = *std::ranges::max_element(
            run, {}, [](const TokenList& list) { return list.tokens.size(); });
        const std::size_t length = longest.tokens.size();
        if (search_.source.known_maps) {
            const MapShape* known = search_.source.known_at(longest.whole());
            known = known != nullptr ? known : search_.source.known_at(run[0].whole());
            return known != nullptr && std::cmp_not_equal(known->size.width, length)
                       ? std::optional(known->size.width)
                       : std::nullopt;
        }
        const auto width_of = [&](const TokenList& list) {
            Candidate flat{{.anchor = list.whole()}};
            return search_.width_for(list.tokens, list.brackets->name, flat);
        };
        const std::optional<int> width = length > 8 * run.size() ? width_of(longest) : std::nullopt;
        const auto fits = [&](const TokenList& list) {
            return width_of(list) == width || list.tokens.size() != length;
        };
        return width && (search_.source.options.width ||
                         search_.sizes.width_for(length, longest.whole()) ||
                         4 * std::ranges::count_if(run, fits) >= 3 * std::ssize(run))
                   ? width
                   : std::nullopt;
    }

    bool take_nested(std::span<const TokenList> run) {
        Candidate candidate{{.anchor = run[0].whole()}};
        std::vector<TokenRow> rows;
        for (const TokenList& list : run) {
            const TokenRow& tokens = rows.emplace_back(list.tokens);
            const bool is_last = &list == &run.back();
            check_row_count(search_.source, rows.size() - 1, tokens[0]);
            gaps_.add_row(
                candidate.block,
                HostRow::in(list.whole(), view_across(tokens.front(), tokens.back()), nullptr),
                is_last ? rest_after(list.whole()) : view_between(list.whole(), (&list)[1].whole()),
                is_last);
        }
        return keep(std::move(candidate), rows, run[0]);
    }

    /// The width of a flat array, unless its lines are to be its rows. Notes any guess in the
    /// candidate.
    std::optional<int> width_to_cut(const TokenList& list, bool has_rows, std::optional<int> usual,
                                    Candidate& candidate) const {
        const TokenRow& tokens = list.tokens;
        const bool is_given = search_.source.options.width || search_.source.known_maps;
        Candidate cut = candidate;
        const std::optional<int> width = search_.width_for(tokens, list.brackets->name, cut, usual);
        if (has_rows && width && std::cmp_equal(*width, list.line_lengths[0])) {
            cut.remark.clear();
        } else if (has_rows && !is_given && cut.block.stated_height.empty()) {
            return std::nullopt;  // Only both sides, if the code states them, outweigh its lines.
        }
        if (width) {
            candidate = std::move(cut);
        }
        return width;
    }

    /// `usual` is the width of the levels beside it.
    void take_flat(const TokenList& list, std::optional<int> usual) {
        constexpr std::size_t fewest = 9;
        const TokenRow& tokens = list.tokens;
        Candidate candidate{{.anchor = list.whole()}};
        if (tokens.size() < fewest && search_.source.known_at(list.whole()) == nullptr) {
            return;
        }
        std::vector<TokenRow> rows = list.lines();
        // A short last line shows that the array was only wrapped.
        const bool has_rows =
            list.is_laid_out() && are_even(rows) && rows.back().size() == rows[1].size();
        if (!list.stated_width.empty()) {
            candidate.block.stated_width = list.stated_width;
            candidate.block.stated_height = list.stated_height;
            candidate.remark = rows.size() == rows[0].size()
                                   ? "took the two numbers above the rows as width and then height"
                                   : "";
        } else if (const auto width = width_to_cut(list, has_rows, usual, candidate)) {
            rows.clear();
            for (auto first = tokens.begin(); first != tokens.end(); first += *width) {
                rows.emplace_back(first, first + *width);
            }
        } else if (!has_rows && search_.source.known_at(list.whole()) == nullptr) {
            pass_over_flat(list, tokens);
            return;
        } else if (!suggests_a_map(list.brackets->name) || rows.size() > 2 * rows[0].size()) {
            candidate.remark =
                "took each line of the array as a row; --width N gives another width";
        }
        for (const TokenRow& row : rows) {
            const std::string_view cells = view_across(row.front(), row.back());
            const bool is_last = &row == &rows.back();
            check_row_count(search_.source, &row - rows.data(), cells);

            const std::string_view before = view_between(list.brackets->open, cells);
            const std::string_view line = before.substr(before.find_last_not_of(' ') + 1);
            const bool begins_line =
                line.size() < before.size() && before[before.size() - line.size() - 1] == '\n';
            gaps_.add_row(
                candidate.block,
                HostRow::in(begins_line ? view_across(line, cells) : cells, cells, nullptr),
                is_last ? rest_after(cells) : gap_before(cells, (&row)[1].front()), is_last);
        }
        keep(std::move(candidate), rows, list);
    }

    /// Up to the next row, whose own indentation is its `open`.
    static std::string_view gap_before(std::string_view cells, std::string_view next) {
        const std::string_view gap = view_between(cells, next);
        const std::string_view bare = gap.substr(0, gap.find_last_not_of(' ') + 1);
        return bare.ends_with('\n') ? bare : gap;
    }

    void pass_over_flat(const TokenList& list, const TokenRow& tokens) {
        constexpr std::size_t fewest = 25;
        const std::string_view name = list.brackets->name;
        if (tokens.size() >= fewest && suggests_a_map(name) &&
            looks_like_token_map(std::vector(3, tokens), name) && !search_.source.known_maps) {
            found_.push_back({{.spelt_name = name, .anchor = list.whole()},
                              name,
                              Candidate::Verdict::passed_over,
                              "its width is not stated; --width N gives it"});
        }
    }

    /// Returns whether it is a map.
    bool keep(Candidate candidate, std::span<const TokenRow> rows, const TokenList& first) {
        if (!judge_array(candidate, rows, first, search_)) {
            return false;
        }
        for (auto outer = first.brackets->parent; outer && !holds_rows_[*outer];
             outer = outline_.brackets[*outer].parent) {
            holds_rows_[*outer] = true;
        }
        return found_.emplace_back(std::move(candidate)).verdict == Candidate::Verdict::map;
    }

    const CodeSearch& search_;
    const Outline& outline_;
    RowGaps gaps_;
    std::vector<bool> holds_rows_;  ///< For each pair of brackets: a candidate lies within it.
    /// Of the lists that take two lines, and so are rows: the brackets around each, and its length.
    std::set<std::pair<std::optional<std::size_t>, std::size_t>> row_lengths_;
    std::vector<Candidate> found_;
};

}  // namespace

std::vector<Candidate> array_candidates(const CodeSearch& search) {
    return ArrayFinder(search).find();
}

}  // namespace glyphmap
