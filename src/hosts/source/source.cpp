#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/exports/source_code.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/dialect.hpp"
#include "hosts/source/source_entries.hpp"
#include "hosts/source/source_escapes.hpp"
#include "hosts/source/source_literals.hpp"
#include "hosts/source/source_pieces.hpp"
#include "hosts/source/source_spelling.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace glyphmap {
namespace {

/// Moves a `\n` or `\r\n` escape from the end of the row's cells into its ending.
void split_ending(HostRow& row) {
    const std::vector<Letter> letters = row.spelling->letters(row.cells);
    auto last = letters.rbegin();
    for (const char32_t control : {U'\n', U'\r'}) {
        if (last != letters.rend() && last->glyph == control) {
            row.cells.remove_suffix(last->bytes.size());
            row.ending = view_across(last++->bytes, row.ending);
        }
    }
}

/// Whether the code between two literals leaves them in one list, and neither of them a key.
bool stays_in_list(std::string_view shape) {
    return !shape.starts_with(':') &&
           replaced(shape, "[]", "").find_first_of("[]{}") == std::string::npos;
}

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

class SourceMaps {
public:
    explicit SourceMaps(const Source& source)
        : source_(source),
          language_(language_of(extension_of(source.path))),
          literals_(literals_in(source, language_)),
          blocks_(source) {}

    /// `wanted` are the names to take whatever their rows look like.
    std::vector<HostBlock> find(std::set<std::string> wanted) {
        wanted_ = std::move(wanted);
        for (std::size_t first = 0; first < literals_.size();) {
            std::size_t last = first;
            while (is_linked(last) && shape_after(last) == shape_after(first)) {
                ++last;
            }
            if (last == first ||
                (is_linked(last) && last == first + 1 && shape_after(first).ends_with('='))) {
                if (literals_[first].quoting.spans_lines && !is_template(literals_[first])) {
                    keep_if_map(lines_block(literals_[first]), literals_[first]);
                }
                ++first;
            } else {
                // Two statements in a row, such as two calls, are too usual to mean anything.
                const bool are_statements =
                    shape_after(first).find_first_of("=(") != std::string::npos;
                if (!are_statements || last > first + 1 ||
                    shape_after(first).find("[]") != std::string::npos) {
                    keep_if_map(run_block(first, last), literals_[first]);
                }
                first = last + 1;
            }
        }
        return blocks_.take();
    }

private:
    bool is_template(const Literal& literal) const {
        const bool may_hold_code =
            language_.family == Language::Family::javascript && literal.quoting.closer == "`";
        return literal.quoting.is_template || has_placeholder(literal.inside, literal.quoting) ||
               (may_hold_code &&
                replaced(replaced(literal.inside, "\\\\", ""), "\\$", "").find("${") !=
                    std::string::npos);
    }

    /// The text from a literal to the next one, or to the end of the file.
    std::string_view gap_after(std::size_t index) const {
        return view_between(literals_[index].whole, index + 1 < literals_.size()
                                                        ? literals_[index + 1].whole
                                                        : source_.text.substr(source_.text.size()));
    }

    /// What follows on a line, up to any comment and without the spaces before that.
    std::string_view code_in(std::string_view line) const {
        const std::string_view code =
            line.substr(0, std::min(line.find(language_.line_comment), line.find("/*")));
        return code.substr(0, code.find_last_not_of(" \t\r\n") + 1);
    }

    /// Takes the rest of a literal's line off its gap, with any lines of comment right below.
    std::string_view take_row_end(std::string_view& gap) const {
        std::string_view end = take_line(gap);
        while (trimmed(gap).starts_with(language_.line_comment) &&
               gap.find('\n') != std::string_view::npos &&
               gap.find('\n') > gap.find(language_.line_comment)) {
            end = view_across(end, take_line(gap));
        }
        return end;
    }

    bool is_on_next_row(std::string_view gap) const {
        const bool leaves_line = gap.find('\n') != std::string_view::npos;
        take_row_end(gap);
        return leaves_line && gap.find('\n') == std::string_view::npos;
    }

    /// The code between a literal and the next, without the numbers that may count rows.
    std::string shape_after(std::size_t index) const {
        std::string_view gap = gap_after(index);
        std::string shape(code_in(take_row_end(gap)));
        shape += code_in(gap);
        std::erase_if(shape, [](char byte) {
            return byte == ' ' || byte == '\t' || (byte >= '0' && byte <= '9');
        });
        return shape;
    }

    /// Whether a literal and the next can be two rows: each by itself on one of two lines in a row.
    bool is_linked(std::size_t index) const {
        const auto is_row = [&](const Literal& literal) {
            return literal.inside.find('\n') == std::string_view::npos && !is_template(literal);
        };
        const auto is_apart = [&](std::size_t gap, std::string_view marks) {
            return gap + 1 >= literals_.size() ||
                   gap_after(gap).find_first_of(marks) != std::string_view::npos;
        };
        return index + 1 < literals_.size() && is_on_next_row(gap_after(index)) &&
               is_row(literals_[index]) && is_row(literals_[index + 1]) &&
               stays_in_list(shape_after(index)) && (index == 0 || is_apart(index - 1, "\n[{(")) &&
               is_apart(index + 1, "\n]})");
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
        const bool is_code_page =
            is_in_code_page(std::span(literals_).subspan(first, last + 1 - first));
        for (std::size_t index = first; index <= last; ++index) {
            const Literal& literal = literals_[index];
            Quoting quoting = literal.quoting;
            if (is_code_page && quoting.high_bytes == Quoting::HighBytes::utf8) {
                quoting.high_bytes = Quoting::HighBytes::code_page;
            }
            HostRow row =
                HostRow::in(literal.whole, literal.inside, spelling_for(quoting, true, true));
            split_ending(row);
            std::string_view gap = gap_after(index);
            const std::string_view line = index < last ? take_row_end(gap) : take_line(gap);
            row.separator = code_in(line);
            // What else follows the last row closes the list, and stays where it is.
            const bool closes = index == last && row.separator != block.rows[0].separator;
            row.separator = closes ? line.substr(0, 0) : row.separator;
            row.comment = line.substr(row.separator.size(),
                                      closes && !code_in(line).empty() ? 0 : line.size());
            block.rows.push_back(std::move(row));
        }
        return block;
    }

    /// The columns that the language or a helper takes off each line of a literal.
    std::size_t margin_of(const Literal& literal, std::span<const std::string_view> lines) const {
        using enum Language::Family;
        const bool goes_by_closer = literal.quoting.closer.starts_with(R"(""")") &&
                                    (language_.family == java || language_.family == csharp);
        if (!goes_by_closer &&
            !has_word("dedent indoc stripIndent outdent cleandoc", literal.nearest) &&
            !literal.whole.starts_with("dedent`")) {
            return 0;
        }
        std::size_t margin = goes_by_closer && !closes_on_last_row(literal)
                                 ? literal.inside.size() - literal.inside.rfind('\n') - 1
                                 : SIZE_MAX;
        for (const std::string_view line : lines) {
            margin = trimmed(line).empty() ? margin : std::min(margin, indent_of(line).size());
        }
        return margin;
    }

    /// A line of one literal to a row.
    HostBlock lines_block(const Literal& literal) {
        const std::vector<std::string_view> lines = lines_of_literal(source_, literal);
        const std::size_t margin = margin_of(literal, lines);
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
        HostBlock block{.first_space = !lines.empty() && is_skipped_to(lines[0]) ? "\\x20" : ""};
        if (margin > 0) {
            block.pitfall =
                "the blanks that all its rows begin with count as indentation, so one row needs a "
                "glyph in its first column; ";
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
            const std::string_view cells =
                line.substr(std::min(is_skipped ? indent_of(line).size() : margin, line.size()));
            // An indent that only the first row has is not repeated for new ones.
            HostRow row = HostRow::in(is_skipped && !skips_indent ? cells : line, cells, spelling);
            if (escapes && row.cells.ends_with('\\') &&
                spelling->letters(row.cells).back().bytes == "\\") {
                row.ending = row.cells.substr(row.cells.size() - 1);
                row.cells.remove_suffix(1);
            }
            split_ending(row);
            block.rows.push_back(std::move(row));
        }
        return block;
    }

    bool is_map(std::span<const std::u32string> rows, const Literal& first) const {
        if (source_.map_offsets) {
            return std::ranges::binary_search(
                *source_.map_offsets,
                static_cast<std::size_t>(first.whole.data() - source_.text.data()));
        }
        // In our own exports, every list of strings is a layer, whatever it looks like.
        return is_generated(source_.text) || wanted_.contains(std::string(first.name)) ||
               looks_like_map(rows, fmt::format("{} {}", first.name, first.nearest));
    }

    void keep_if_map(HostBlock block, const Literal& first) {
        std::vector<std::u32string> rows;
        for (const HostRow& row : block.rows) {
            const std::vector<Letter> letters = row.spelling->letters(row.cells);
            std::ranges::transform(letters, std::back_inserter(rows.emplace_back()),
                                   &Letter::glyph);
        }
        if (rows.size() > 1 && is_map(rows, first)) {
            block.anchor = first.whole;
            block.name = block.spelt_name = first.name;
            block.start =
                first.name.empty() || (!blocks_.empty() && blocks_.back().name == first.name)
                    ? first.whole
                    : first.name;
            block.host.aliases = {std::string(first.nearest)};
            blocks_.add(std::move(block));
        }
    }

    const Source& source_;
    const Language& language_;
    bool is_ascii_file_ = declares_other_encoding(source_, language_);
    std::vector<Literal> literals_;
    std::map<std::pair<Quoting, bool>, SharedSpelling> spellings_;
    std::set<std::string> wanted_;
    HostBlocks blocks_;
};

std::vector<HostBlock> find_source_maps(const Source& source) {
    std::vector<HostBlock> guessed = SourceMaps(source).find({});
    std::set<std::string> missing(source.options.wanted_maps.begin(),
                                  source.options.wanted_maps.end());
    missing.erase("");
    std::erase_if(missing, [](const std::string& name) { return parse_number(name).has_value(); });
    for (const HostBlock& block : guessed) {
        missing.erase(block.name);
        missing.erase(block.host.aliases[0]);
    }
    std::vector<HostBlock> blocks = missing.empty() || source.map_offsets
                                        ? std::move(guessed)
                                        : SourceMaps(source).find(missing);
    if (!blocks.empty()) {
        const Language& language = language_of(extension_of(source.path));
        name_by_pieces(blocks,
                       pieces_of(source.text, language, outline_of(source, language), blocks),
                       language);
    }
    return blocks;
}

}  // namespace

const Format& source_format() {
    static const Format format =
        hosted<find_source_maps, source_entries>({.name = "source",
                                                  .read_extensions = source_extensions(),
                                                  .summary = "String literals in source code",
                                                  .is_mostly_other = true});
    return format;
}

}  // namespace glyphmap
