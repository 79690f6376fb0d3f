#include "hosts/text/one_line.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/source/strings/row_ends.hpp"
#include "hosts/text/text_lines.hpp"
#include "hosts/tokens/parting_guess.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

constexpr std::string_view other_cuts =
    "--width N gives another width, and --from txt takes the line as one row";

class LineCutter {
public:
    LineCutter(const Source& source, std::string_view line) : source_(source), line_(line) {}

    std::optional<CutLine> as_known(std::size_t offset, const MapShape& shape) const {
        const std::string_view cells = view_across(source_.text.substr(offset, 0), line_);
        if (std::optional<CutLine> marked = cells == line_ ? at_marks() : std::nullopt) {
            return marked;
        }
        return at_width(cells, shape.parting, shape.size.width);
    }

    std::optional<CutLine> as_guessed() const {
        if (std::optional<CutLine> sized = at_stated_size()) {
            return sized;
        }
        if (const auto width = source_.options.width) {
            return at_width(line_, parting_of_line(line_, source_.options), *width);
        }
        std::optional<CutLine> marked = at_marks();
        std::optional<CutLine> cut = marked ? std::move(marked) : at_likeliest_width();
        // A pattern that only repeats is a map of one row.
        return cut && std::ranges::adjacent_find(cut->block.rows, std::not_equal_to(),
                                                 &HostRow::cells) == cut->block.rows.end()
                   ? std::nullopt
                   : cut;
    }

private:
    static TokenRow cells_of(std::string_view text, Parting parting) {
        return cells_in_line(text, parting, *plain_spelling());
    }

    std::optional<CutLine> at_width(std::string_view text, Parting parting, int width) const {
        const TokenRow cells = cells_of(text, parting);
        if (width <= 0 || cells.empty() || cells.size() % width != 0) {
            return std::nullopt;
        }
        return cut_of(rows_of_width(cells, width, plain_spelling()), parting);
    }

    CutLine cut_of(std::vector<HostRow> rows, Parting parting) const {
        CutLine cut{{.start = line_,
                     .padding = HostBlock::Padding::full,
                     .anchor = rows[0].cells.substr(0, 1)}};
        for (HostRow& row : rows) {
            cut.block.add_row(source_, std::move(row));
        }
        if (parting != Parting::nothing) {
            source_.at(line_, [&] { part_cells(cut.block, parting); });
        }
        return cut;
    }

    /// As in `4:3:#####..#####`.
    std::optional<CutLine> at_stated_size() const {
        constexpr std::size_t longest_header = 12;
        constexpr int shortest_side = 3;
        const std::vector<std::string_view> sides = runs_in(line_.substr(0, longest_header), false);
        if (sides.size() < 2 || sides[0].data() != line_.data() ||
            view_between(sides[0], sides[1]).size() != 1) {
            return std::nullopt;
        }
        const int first = parse_number(sides[0]).value_or(0);
        const int second = parse_number(sides[1]).value_or(0);
        const std::string_view cells =
            line_.substr(std::min(view_across(sides[0], sides[1]).size() + 1, line_.size()));
        const Parting parting = parting_of_line(cells, source_.options);
        if (std::min(first, second) < shortest_side ||
            std::ssize(cells_of(cells, parting)) != std::int64_t{first} * second) {
            return std::nullopt;
        }
        const int width = source_.options.width.value_or(first);
        std::optional<CutLine> cut = at_width(cells, parting, width);
        if (cut && (width == first || width == second)) {
            cut->block.stated_width = sides[width == first ? 0 : 1];
            cut->block.stated_height = sides[width == first ? 1 : 0];
        }
        if (cut && !source_.options.width) {
            cut->remark =
                fmt::format("took the first two numbers as width and then height; {}", other_cuts);
        }
        return cut;
    }

    std::optional<CutLine> at_marks() const {
        // Spaces at the end may be the last cells, or none.
        for (const std::string_view text : {line_, without_trailing_spaces(line_)}) {
            const std::vector<Letter> letters = plain_spelling()->letters(text);
            if (const std::optional<char32_t> mark = row_end_in(letters)) {
                return at_mark(*mark, letters);
            }
        }
        return std::nullopt;
    }

    CutLine at_mark(char32_t mark, std::span<const Letter> letters) const {
        HostBlock rows{.rows = rows_ending_in(mark, letters, plain_spelling())};
        const Parting parting = parting_of(rows, source_.options);
        CutLine cut = cut_of(std::move(rows.rows), parting);
        cut.remark = row_mark_remark(mark);
        return cut;
    }

    std::optional<CutLine> at_likeliest_width() const {
        // A shorter line may well be a map of one row.
        constexpr std::size_t fewest = 100;
        const Parting parting = parting_of_line(line_, source_.options);
        const TokenRow cells = cells_of(line_, parting);
        const std::optional<int> width =
            cells.size() < fewest ? std::nullopt : likeliest_width(cells);
        std::optional<CutLine> cut = at_width(line_, parting, width.value_or(0));
        if (!cut || line_.starts_with('{') || is_wordy(line_)) {
            return std::nullopt;
        }
        cut->remark = fmt::format("cut the line into {} rows, at which they line up; {}",
                                  cut->block.rows.size(), other_cuts);
        return cut;
    }

    const Source& source_;
    std::string_view line_;
};

}  // namespace

std::optional<CutLine> cut_only_line(const Source& source) {
    std::string_view rest = without_bom(source.text);
    const std::string_view line = take_line(rest);
    if (!trimmed(rest).empty() || line.empty() || contains(line, "\r") || source.options.verbatim) {
        return std::nullopt;
    }
    const LineCutter cutter(source, line);
    if (!source.known_maps || source.known_maps->empty()) {
        return cutter.as_guessed();
    }
    const auto& [offset, shape] = *source.known_maps->begin();
    std::optional<CutLine> cut = cutter.as_known(offset, shape);
    if (cut) {
        cut->remark.clear();
    }
    return cut;
}

}  // namespace glyphmap
