#include "hosts/text/line_roles.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/tokens/token_rows.hpp"
#include "hosts/xml/xml_spelling.hpp"

#include <algorithm>
#include <bitset>
#include <cctype>

namespace glyphmap {
namespace {

using ByteSet = std::bitset<256>;

ByteSet marks_in(TextLines lines) {
    ByteSet marks;
    for (const std::string_view line : lines) {
        std::ranges::for_each(line, [&](unsigned char byte) { marks[byte] = byte != ' '; });
    }
    return marks;
}

bool is_alphanumeric(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return std::isalnum(byte) != 0; });
}

/// A line among the others. Those above it have their roles already.
class PlacedLine {
public:
    PlacedLine(TextLines lines, std::span<const LineRole> roles_above, bool is_code)
        : lines_(lines),
          roles_(roles_above),
          index_(roles_.size()),
          line_(lines[index_]),
          is_code_(is_code) {}

    LineRole role(bool is_below_text) const {
        if (is_gap(0)) {
            return LineRole::gap;
        }
        const bool is_text =
            is_surely_text() || (!is_surely_row() && ((is_below_text && is_lone_mark()) ||
                                                      is_foreign() || reads_as_text()));
        return is_text ? LineRole::text : LineRole::row;
    }

private:
    bool has(std::ptrdiff_t step) const { return index_ + step < lines_.size(); }
    std::string_view at(std::ptrdiff_t step) const {
        return has(step) ? lines_[index_ + step] : "";
    }
    bool is_like(std::ptrdiff_t step) const { return has(step) && is_alike(line_, at(step)); }

    /// Up to so many lines on one side, for as long as they have the length of the nearest.
    TextLines even_lines(std::ptrdiff_t step, std::size_t most) const {
        std::size_t count = 0;
        for (std::ptrdiff_t other = step;
             count < most && !trimmed(at(other)).empty() && at(other).size() == at(step).size();
             other += step) {
            ++count;
        }
        return lines_.subspan(step < 0 ? index_ - count : index_ + 1, count);
    }

    /// Lines of spaces are rows where they are as long as the line above or below them.
    bool is_gap(std::ptrdiff_t place) const {
        constexpr std::ptrdiff_t most_blank_rows = 32;
        const auto leads_to_row = [&](std::ptrdiff_t step) {
            for (std::ptrdiff_t other = place + step;
                 std::abs(other - place) <= most_blank_rows && has(other) &&
                 at(other).size() == at(place).size();
                 other += step) {
                if (!trimmed(at(other)).empty()) {
                    return true;
                }
            }
            return false;
        };
        return trimmed(at(place)).empty() && !leads_to_row(-1) && !leads_to_row(1);
    }

    /// A tag, the edge of a block in Markdown or XML, a comment, the end of a statement, or the
    /// settings above a table.
    bool is_surely_text() const {
        const std::string_view text = trimmed(line_);
        const bool is_tag = text.starts_with('<') && text.ends_with('>') &&
                            (is_wordy(line_) || contains(text, "=\""));
        // The lines of a comment go on after its first, however few words they have.
        const bool is_more_comment = index_ > 0 && roles_.back() != LineRole::row &&
                                     (line_.starts_with("# ") || line_.starts_with("// ")) &&
                                     at(-1).starts_with(line_[0]) &&
                                     std::ranges::any_of(runs_in(line_, true), is_plain_word);
        // As in `;12`, which heads a board in a collection.
        const bool is_number = line_.starts_with(';') && std::ranges::count(line_, ';') == 1 &&
                               is_gap(-1) && !is_like(1);
        const bool is_fence =
            (text.starts_with("```") && text.find('`', 3) == std::string_view::npos) ||
            text.ends_with(cdata_start) ||
            (text.starts_with(cdata_end) && (text == cdata_end || contains(text, "</")));
        return is_tag || is_fence || is_more_comment || is_number ||
               (is_code_ && has_word("; , }, ], ); )", text)) ||
               (index_ == 0 && heads_table(line_, lines_.subspan(1)));
    }

    bool is_surely_row() const {
        return trimmed(line_).empty() || is_label() || is_row_of_names() || is_row_of_words() ||
               is_row_of_digits() || is_narrow_row_of_digits() || is_row_of_letters();
    }

    /// Words in the midst of a drawing are indented, or stand behind one of its walls.
    bool is_label() const {
        const char first = line_[0];
        return !is_code_ && !is_gap(-1) && !is_gap(1) && !is_wordy(at(-1)) &&
               (first == ' ' ||
                (!is_alphanumeric({&first, 1}) && trimmed(at(-1)).starts_with(first)));
    }

    /// As in `wall,floor,wall`, among lines with as many fields.
    bool is_row_of_names() const {
        const auto fields_at = [&](std::ptrdiff_t step) {
            return contains(trimmed(at(step)), " ")
                       ? 0
                       : std::ranges::count_if(
                             at(step), [](char byte) { return byte == ',' || byte == ';'; });
        };
        const auto has_as_many = [&](std::ptrdiff_t step) {
            return fields_at(step) == fields_at(0);
        };
        return fields_at(0) >= 2 && !is_size_line(line_) &&
               ((has_as_many(1) && (has_as_many(2) || has_as_many(-1))) ||
                (has_as_many(-1) && has_as_many(-2)));
    }

    /// As in `red red blue red red`, beside a line with as many. A sentence does not repeat itself
    /// so.
    bool is_row_of_words() const {
        constexpr std::size_t fewest = 5;
        const TokenRow words = tokens_in(line_, {' '});
        const auto has_as_many = [&](std::ptrdiff_t step) {
            return tokens_in(at(step), {' '}).size() == words.size();
        };
        return !is_code_ && words.size() >= fewest &&
               2 * by_frequency({&words, 1}).size() <= words.size() &&
               (has_as_many(-1) || has_as_many(1));
    }

    /// Indented digits are a part of a drawing, and no size, if a line close by is as long or is
    /// indented less.
    bool is_row_of_digits() const {
        constexpr std::size_t reach = 3;
        // Two sizes may be padded to columns, but not so far.
        constexpr std::size_t widest_padding = 8;
        const std::size_t indent = line_.find_first_not_of(' ');
        if (indent <= 1 || !is_size_line(line_)) {
            return false;
        }
        const std::size_t first = index_ - std::min(index_, reach);
        const bool is_tip = runs_in(line_, false).size() == 1 || indent > widest_padding;
        return std::ranges::any_of(
            lines_.subspan(first, std::min(index_ + reach + 1, lines_.size()) - first),
            [&](std::string_view line) {
                return line.data() != line_.data() && !is_wordy(line) &&
                       ((line.size() == line_.size() && line.ends_with(' ')) ||
                        (is_tip && line.find_first_not_of(' ') < indent));
            });
    }

    /// Four digits are no size beside a line of digits that is hardly longer.
    bool is_narrow_row_of_digits() const {
        constexpr std::size_t narrowest = 4;
        const auto is_narrow = [&](std::ptrdiff_t step) {
            return at(step).size() >= narrowest && at(step).size() <= 2 * narrowest &&
                   at(step).find_first_not_of("0123456789") == std::string_view::npos;
        };
        return is_narrow(0) && (is_narrow(-1) || is_narrow(1));
    }

    /// What might be a word is a row if the lines around it are as long, and have its letters.
    bool is_row_of_letters() const {
        constexpr std::size_t reach = 8;
        constexpr std::size_t fewest = 3;
        if (!is_alphanumeric(line_) || is_size_line(line_)) {
            return false;
        }
        const TextLines above = even_lines(-1, at(-1).size() == line_.size() ? reach : 0);
        const TextLines below = even_lines(1, at(1).size() == line_.size() ? reach : 0);
        return above.size() + below.size() >= fewest &&
               (marks_in({&line_, 1}) & ~(marks_in(above) | marks_in(below))).count() <= 1;
    }

    /// Below other text, a mark by itself is a setting too.
    bool is_lone_mark() const {
        constexpr std::size_t narrowest = 9;
        return trimmed(line_).size() == 1 && at(1).size() >= narrowest && has(2) &&
               is_alike(at(1), at(2));
    }

    /// Whether it stands beside even rows and is nothing like them: a short code such as `0E0E`, or
    /// a line of other characters such as `== END ==`.
    bool is_foreign() const {
        constexpr std::size_t rows = 4;
        constexpr std::size_t fewest_marks = 4;
        const ByteSet own = marks_in({&line_, 1});
        const auto is_foreign_to = [&](std::ptrdiff_t step) {
            const TextLines beside = even_lines(step, rows);
            const bool is_code_word = is_alphanumeric(line_) && 3 * line_.size() < at(step).size();
            return beside.size() == rows && (is_code_word || (own.count() >= fewest_marks &&
                                                              (own & marks_in(beside)).none()));
        };
        return !is_like(-1) && !is_like(1) && is_foreign_to(-1) != is_foreign_to(1);
    }

    /// Words or sizes in a line that is like the rows on both sides, or like the next two, are
    /// cells.
    bool reads_as_text() const {
        const auto is_row = [&](std::ptrdiff_t step) {
            return is_like(step) && !is_wordy(at(step));
        };
        constexpr std::size_t longest_fraction = 4;
        if (is_size_line(line_) || (line_.size() <= longest_fraction && parse_real(line_))) {
            const bool is_among_rows =
                (is_like(1) && is_like(2)) || (is_like(-1) && (is_like(1) || is_like(-2)));
            return !is_among_rows || line_.size() <= 2;
        }
        if (!is_wordy(line_)) {
            return false;
        }
        const bool follows_rows = is_row(-1) && (is_like(1) || is_like(-2));
        const bool heads_rows = is_row(1) && is_like(2) && line_[0] == at(1)[0];
        const bool is_walled = is_like(-1) && is_like(1) && line_[0] == line_.back();
        return !follows_rows && !heads_rows && !is_walled;
    }

    TextLines lines_;
    std::span<const LineRole> roles_;
    std::size_t index_;
    std::string_view line_;
    bool is_code_;
};

}  // namespace

std::vector<LineRole> roles_of(TextLines lines, bool is_code) {
    std::vector<LineRole> roles;
    for (bool is_below_text = false; roles.size() < lines.size();) {
        roles.push_back(PlacedLine(lines, roles, is_code).role(is_below_text));
        is_below_text = is_below_text || roles.back() == LineRole::text;
    }
    return roles;
}

}  // namespace glyphmap
