// Finds maps that are strings: one to a row, one of several lines, or one that is cut into rows.
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/exports/source_code.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/source/candidates.hpp"
#include "hosts/source/row_gaps.hpp"
#include "hosts/source/source_escapes.hpp"
#include "hosts/source/source_spelling.hpp"
#include "hosts/source/strings/row_ends.hpp"
#include "hosts/source/strings/string_margins.hpp"
#include "hosts/source/strings/string_runs.hpp"
#include "hosts/source/strings/string_verdict.hpp"
#include "hosts/text/text_blocks.hpp"
#include "hosts/tokens/parting_guess.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace glyphmap {
namespace {

/// Python takes a file's encoding from a comment such as `# coding: latin-1` in its first two
/// lines.
bool declares_other_encoding(const Source& source, const Language& language) {
    std::string_view rest = source.text;
    for (int count = 0; count < 2 && language.family == Language::Family::python &&
                        source.options.encoding.empty();
         ++count) {
        const std::string line = lower_case(trimmed(take_line(rest)));
        const std::size_t at = std::min(line.find("coding:"), line.find("coding="));
        if (line.starts_with('#') && at != std::string::npos) {
            const std::string name = replaced(
                replaced(trimmed(std::string_view(line).substr(at + 7)), "-", ""), "_", "");
            return !name.starts_with("utf8");
        }
    }
    return false;
}

/// Whether a backslash joins each of its lines to the next.
bool is_continued(const Literal& literal) {
    return std::ranges::all_of(lines_of(literal.inside.substr(0, literal.inside.rfind('\n') + 1)),
                               [](std::string_view line) { return line.ends_with('\\'); });
}

class StringFinder {
public:
    explicit StringFinder(const CodeSearch& search)
        : search_(search),
          source_(search.source),
          language_(search.language),
          gaps_(language_),
          runs_(search, [&](const Literal& literal) {
              return holds_rows(literal.inside, *spelling_for(literal.quoting, true, true));
          }) {}

    std::vector<Candidate> find() && {
        for (std::size_t first = 0; first < literals_.size();) {
            if (const std::size_t end = runs_.end_of_crowded_list(first);
                end > first && keep({run_block(first, end)}, first, StringKind::crowded)) {
                first = end + 1;
                continue;
            }
            const std::size_t last = runs_.end_of_rows(first);
            if (last == first || (last == first + 1 && runs_.precedes_rows(first))) {
                take_lone(first++);
            } else {
                take_run(first, last);
                first = last + 1;
            }
        }
        return std::move(found_);
    }

private:
    void take_run(std::size_t first, std::size_t last) {
        // Two statements or members in a row, such as two calls, are too usual to mean anything.
        const std::string shape = runs_.shape_after(first);
        if (last == first + 1 &&
            replaced(shape, "::", "").find_first_of("=(:") != std::string::npos &&
            !contains(shape, "[]")) {
            return;
        }
        Candidate rows{.block = run_block(first, last), .remark = runs_.remark_on(first, last)};
        if (!source_.options.verbatim) {
            split_row_marks(rows);
        }
        keep(std::move(rows), first, stays_in_list(shape) ? StringKind::rows : StringKind::crowded);
    }

    void take_lone(std::size_t index) {
        const Literal& literal = literals_[index];
        if (!contains(literal.inside, "\n")) {
            if (auto cut =
                    is_template(literal, language_) ? std::nullopt : cut_into_rows(literal)) {
                keep(std::move(*cut), index, StringKind::cut);
            }
        } else if (literal.quoting.spans_lines ? !takes_blocks_of(literal)
                                               : is_continued(literal)) {
            keep(lines_candidate(literal), index,
                 is_template(literal, language_) ? StringKind::with_code : StringKind::rows);
        }
    }

    /// A string may hold what a text file does: maps among lines of words. Returns whether it does.
    bool takes_blocks_of(const Literal& literal) {
        if (is_template(literal, language_) ||
            search_.is_given(literal.whole, literal.name) == true || source_.options.verbatim) {
            return false;
        }
        TextBlocks found =
            text_blocks(source_, lines_of_literal(source_, literal),
                        spelling_for(literal.quoting, false, closes_on_last_row(literal)));
        const bool is_likely =
            suggests_a_map(search_.context_of(literal.name, literal.nearest)) &&
            (found.text_lines > 0 || found.blocks.size() >= fewest_in_a_collection) &&
            found.stray_lines <= found.text_lines;
        if (found.blocks.empty() || !(is_likely || source_.known_maps)) {
            return false;
        }
        for (HostBlock& block : found.blocks) {
            block.spelt_name = literal.name;
            found_.push_back({std::move(block), literal.nearest, Candidate::Verdict::map,
                              "took the blocks of rows in a string as maps; --verbatim takes all "
                              "its lines as one"});
        }
        return true;
    }

    /// Returns whether it is a map.
    bool keep(Candidate candidate, std::size_t first, StringKind kind) {
        const Literal& literal = literals_[first];
        candidate.block.anchor = literal.whole;
        candidate.block.spelt_name = literal.name;
        candidate.nearest = literal.nearest;
        if (const MapShape* known = source_.known_at(literal.whole);
            known != nullptr ? std::ssize(candidate.block.rows) > known->size.height
                             : !source_.options.verbatim) {
            drop_data_rows(candidate);
        }
        const bool is_kept = judge_strings(candidate, kind, search_);
        const bool is_map = is_kept && candidate.verdict == Candidate::Verdict::map;
        if (is_kept) {
            found_.push_back(std::move(candidate));
        }
        return is_map;
    }

    /// One byte that is no part of UTF-8 shows that the whole map has a byte to a cell.
    bool is_in_code_page(std::span<const Literal> literals) const {
        return std::ranges::any_of(literals, [&](const Literal& literal) {
            return has_stray_bytes(literal.inside, language_.family, literal.quoting);
        });
    }

    SharedSpelling spelling_for(Quoting quoting, bool is_one_row, bool closes_on_last_row) {
        quoting.spans_lines = !is_one_row;
        quoting.is_in_ascii_file = is_ascii_file_;
        SharedSpelling& spelling = spellings_[{quoting, closes_on_last_row}];
        if (!spelling) {
            spelling = std::make_shared<const Spelling>(
                literal_spelling(language_, quoting, closes_on_last_row));
        }
        return spelling;
    }

    /// A literal to a row.
    HostBlock run_block(std::size_t first, std::size_t last) {
        HostBlock block;
        const bool is_code_page = is_in_code_page(literals_.subspan(first, last + 1 - first));
        for (std::size_t index = first; index <= last; ++index) {
            const Literal& literal = literals_[index];
            Quoting quoting = literal.quoting;
            if (is_code_page && quoting.high_bytes == Quoting::HighBytes::utf8) {
                quoting.high_bytes = Quoting::HighBytes::code_page;
            }
            HostRow row =
                HostRow::in(literal.whole, literal.inside, spelling_for(quoting, true, true));
            split_ending(row, U'\0');
            split_ending(row);
            gaps_.add_row(block, std::move(row), runs_.gap_after(index), index == last);
        }
        split_openings(block.rows);
        return block;
    }

    Parting parting_in(const Literal& literal) const {
        constexpr std::size_t shortest = 50;
        if (const MapShape* known = source_.known_at(literal.whole)) {
            return known->parting;
        }
        return literal.inside.size() < shortest && !source_.options.parting
                   ? Parting::nothing
                   : parting_of_line(literal.inside, source_.options);
    }

    /// One string with `\n` between its rows, or with a width that is said elsewhere.
    std::optional<Candidate> cut_into_rows(const Literal& literal) {
        constexpr std::size_t fewest = 9;
        if (literal.inside.size() < fewest && search_.source.known_at(literal.whole) == nullptr) {
            return std::nullopt;
        }
        Candidate candidate{{.anchor = literal.whole}};
        const SharedSpelling spelling = spelling_for(literal.quoting, true, true);
        const std::vector<Letter> letters =
            spelling->letters(may_have_row_ends(literal.inside) ? literal.inside : "");
        std::optional<char32_t> end = row_end_in(letters);
        if (end != U'\n' && (source_.options.verbatim || source_.options.width)) {
            end.reset();
        }
        if (end) {
            candidate.remark = end != U'\n' ? row_mark_remark(*end) : "";
            candidate.block.rows = rows_ending_in(*end, letters, spelling);
        } else {
            const TokenRow cells = cells_in_line(literal.inside, parting_in(literal), *spelling);
            if (const auto width = search_.width_for(cells, literal.name, candidate)) {
                candidate.block.rows = rows_of_width(cells, *width, spelling);
            }
        }
        candidate.block.padding =
            end == U'\n' ? HostBlock::Padding::as_found : HostBlock::Padding::full;
        return candidate.block.rows.empty() ? std::nullopt : std::optional(std::move(candidate));
    }

    /// A line of one literal to a row.
    Candidate lines_candidate(const Literal& literal) {
        const std::vector<std::string_view> lines = lines_of_literal(source_, literal);
        Candidate candidate;
        const Margin margin = margin_of(literal, lines, search_);
        const bool escapes = literal.quoting.escapes == Quoting::Escapes::backslash;
        // After a `\` that ends a line, Rust skips all blanks.
        const auto is_skipped_to = [&](std::string_view line) {
            std::string_view above = view_between(literal.inside.substr(0, 0), line);
            above = above.substr(0, above.find_last_not_of("\r\n") + 1);
            const std::size_t backslashes = above.size() - (above.find_last_not_of('\\') + 1);
            return escapes && language_.family == Language::Family::rust && backslashes % 2 == 1;
        };
        const bool skips_indent =
            lines.size() > 1 && std::ranges::any_of(std::span(lines).subspan(1), is_skipped_to);
        HostBlock& block = candidate.block;
        block.first_space = !lines.empty() && is_skipped_to(lines[0]) ? "\\x20" : "";
        block.shape = {margin.width, margin.is_hanging};
        // What the language strips is no guess, and saving must not change it.
        if (margin.width > 0 && !margin.is_guess) {
            block.pitfall =
                "the blanks that all its rows begin with count as indentation, so one row needs a "
                "glyph in its first column; ";
        }
        if (margin.is_guess && !skips_indent && block.first_space.empty()) {
            candidate.remark =
                "took the blanks that the rows begin with as indentation; --verbatim takes them as "
                "cells";
        }
        SharedSpelling spelling = spelling_for(literal.quoting, false, closes_on_last_row(literal));
        if (skips_indent) {
            Spelling guarded = *spelling;
            guarded.guard = [guard = spelling->guard](SpeltCells& cells) {
                if (!cells.empty() && cells[0] == " ") {
                    cells[0] = "\\x20";
                }
                guard(cells);
            };
            spelling = std::make_shared<const Spelling>(std::move(guarded));
        }
        for (const std::string_view line : lines) {
            const bool is_skipped = is_skipped_to(line);
            const std::size_t before = margin.is_hanging && block.rows.empty() ? 0 : margin.width;
            const std::string_view cells =
                line.substr(std::min(is_skipped ? indent_of(line).size() : before, line.size()));
            // An indent that only the first row has, or lacks, belongs to its place and not to it.
            const bool stays = margin.is_hanging || (is_skipped && !skips_indent);
            HostRow row = HostRow::in(stays ? cells : line, cells, spelling);
            if (escapes && row.cells.ends_with('\\') &&
                spelling->letters(row.cells).back().bytes == "\\") {
                row.ending = row.cells.substr(row.cells.size() - 1);
                row.cells.remove_suffix(1);
            }
            split_ending(row);
            block.rows.push_back(std::move(row));
        }
        return candidate;
    }

    const CodeSearch& search_;
    const Source& source_;
    const Language& language_;
    RowGaps gaps_;
    bool is_ascii_file_ = declares_other_encoding(source_, language_);
    std::map<std::pair<Quoting, bool>, SharedSpelling> spellings_;
    StringRuns runs_;
    std::span<const Literal> literals_ = runs_.literals();
    std::vector<Candidate> found_;
};

}  // namespace

std::vector<Candidate> string_candidates(const CodeSearch& search) {
    return StringFinder(search).find();
}

}  // namespace glyphmap
