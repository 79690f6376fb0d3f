#include "hosts/text/text_blocks.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/hosts/source/languages.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/text/block_headers.hpp"
#include "hosts/text/line_frames.hpp"
#include "hosts/text/line_roles.hpp"
#include "hosts/tokens/parting_guess.hpp"
#include "hosts/xml/xml_spelling.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace glyphmap {
namespace {

/// The indentation, with any dash of YAML's lists or the backslashes of Zig's strings.
std::size_t margin_of_lines(TextLines lines) {
    const std::size_t margin = least_indent(lines);
    for (const std::string_view mark : {"- ", "\\\\"}) {
        if (std::ranges::all_of(lines, [&](std::string_view line) {
                return line.size() > margin && line.substr(margin).starts_with(mark);
            })) {
            return margin + mark.size();
        }
    }
    return margin == SIZE_MAX ? 0 : margin;
}

/// Without its margin, and blanks at its end that have a tab among them.
std::string_view cells_past(std::size_t margin, std::string_view line) {
    const std::size_t end = line.find_last_not_of(" \t") + 1;
    line = line.substr(0, std::min(line.find('\t', end), line.size()));
    return line.substr(std::min(margin, line.size()));
}

bool is_statement(std::string_view line) {
    line = trimmed(line);
    return line.find_first_of("\"'<(") != std::string_view::npos &&
           has_word(", ; { > )", line.substr(line.size() - 1));
}

bool is_markup(std::string_view text) {
    text = trimmed(without_bom(text));
    return text.starts_with('<') && text.ends_with('>') && contains(text, "</");
}

std::vector<std::string_view> rows_in(std::span<const FramedLine> lines) {
    std::vector<std::string_view> rows(lines.size());
    std::ranges::transform(lines, rows.begin(), &FramedLine::row);
    return rows;
}

/// Some line is long enough.
TextLines without_short_ends(TextLines lines, std::size_t shortest) {
    const auto is_long = [&](std::string_view line) { return line.size() >= shortest; };
    return {std::ranges::find_if(lines, is_long),
            std::ranges::find_if(lines.rbegin(), lines.rend(), is_long).base()};
}

class BlockFinder {
public:
    BlockFinder(const Source& source, std::vector<std::string_view> lines, SharedSpelling spelling)
        : source_(source),
          lines_(std::move(lines)),
          spelling_(std::move(spelling)),
          blocks_(source) {}

    TextBlocks find() && {
        for (std::size_t first = take_all_as_asked(); first < lines_.size();) {
            const std::size_t end = source_.known_maps ? take_known(first) : take_guessed(first);
            first = std::max(end, first + 1);
        }
        result_.blocks = blocks_.take();
        take_headers(result_.blocks, lines_, source_, result_.blocks.size() > 1 || is_code_);
        return std::move(result_);
    }

private:
    /// Lines that `--cells` cuts into rows of one length are one map. Returns how many there are.
    std::size_t take_all_as_asked() {
        const std::optional<Parting> parting = source_.options.parting;
        const auto last =
            std::ranges::find_if_not(std::views::reverse(lines_), &std::string_view::empty);
        if (!parting || source_.known_maps || is_code_ || last == lines_.rend() ||
            lines_[0].empty()) {
            return 0;
        }
        std::vector<FramedLine> lines;
        std::transform(lines_.begin(), last.base(), std::back_inserter(lines),
                       [](std::string_view line) { return FramedLine{.row = line}; });
        HostBlock block = block_of(lines_[0], lines, 0);
        const std::vector<TokenRow> rows = parted_rows(block, *parting);
        if (std::ranges::any_of(frames_, &FramedLine::has_frame) ||
            parting_of(block, source_.options) != parting ||
            std::ranges::adjacent_find(rows, std::not_equal_to(), &TokenRow::size) != rows.end()) {
            return 0;
        }
        add(std::move(block), *parting);
        return lines.size();
    }

    std::size_t take_known(std::size_t first) {
        const MapShape* known = source_.known_at(lines_[first]);
        if (known == nullptr) {
            return first;
        }
        const MapShape& shape = *known;
        const TextLines rows = TextLines(lines_).subspan(first).first(
            std::min<std::size_t>(shape.size.height, lines_.size() - first));
        std::vector<FramedLine> parts;
        std::ranges::transform(rows, std::back_inserter(parts), [&](std::string_view line) {
            return shape.is_framed ? framed(line) : FramedLine{.row = line};
        });
        add(block_of(rows[0], parts, shape.margin), shape.parting);
        return first + rows.size();
    }

    std::size_t take_guessed(std::size_t first) {
        if (roles_[first] != LineRole::row) {
            result_.text_lines += roles_[first] == LineRole::text ? 1 : 0;
            result_.size_lines +=
                roles_[first] == LineRole::text && is_size_line(lines_[first]) ? 1 : 0;
            return first;
        }
        std::size_t end = first + 1;
        while (end < lines_.size() && roles_[end] == LineRole::row &&
               frames_[end - 1].leads_to(frames_[end])) {
            ++end;
        }
        if (takes_short_ends_as_text(first, end)) {
            return take_guessed(first);
        }
        const TextLines lines = TextLines(rows_).subspan(first, end - first);
        const auto frames = std::span(frames_).subspan(first, end - first);
        HostBlock block = block_of(lines_[first], frames, margin_of_block(frames, lines));
        const Parting parting = parting_of(block, source_.options);
        const std::string_view name = is_code_ ? name_above(first) : "map";
        const bool is_asked_for = source_.options.parting == parting && lines.size() >= 3;
        const bool is_map =
            is_asked_for || is_like_a_map(block, parting, name) || has_known_glyphs(lines);
        if (is_map && !(is_code_ && is_statement(lines[lines.size() / 2]))) {
            for (const HostRow& row : block.rows) {
                known_bytes_.insert(row.cells.begin(), row.cells.end());
            }
            add(std::move(block), parting);
        } else {
            result_.stray_lines += static_cast<int>(lines.size());
        }
        return end;
    }

    Parting guessed_parting_of(TextLines lines) const {
        HostBlock block;
        for (const std::string_view line : lines) {
            block.add_row(source_, HostRow::in(line, line, spelling_));
        }
        return parting_of(block, {});
    }

    /// Beside long rows of parted cells, a short line is none, whatever it says. Nor is one of up
    /// to two thirds their length, if it keeps them from being parted.
    bool takes_short_ends_as_text(std::size_t first, std::size_t end) {
        const TextLines lines = TextLines(rows_).subspan(first, end - first);
        const std::size_t longest = std::ranges::max(lines, {}, &std::string_view::size).size();
        const auto is_parted_core = [&](TextLines core, std::size_t fewest) {
            const Parting parting =
                core.size() == lines.size() || core.size() < fewest || source_.options.verbatim
                    ? Parting::nothing
                    : guessed_parting_of(core);
            return parting != Parting::nothing && parting != Parting::alternate;
        };
        TextLines core = without_short_ends(lines, (longest + 3) / 4);
        if (!is_parted_core(core, 3)) {
            core = without_short_ends(lines, 2 * longest / 3);
            if (!is_parted_core(core, 5) || guessed_parting_of(lines) != Parting::nothing) {
                return false;
            }
        }
        const auto roles = std::span(roles_).subspan(first, lines.size());
        std::ranges::fill(roles, LineRole::text);
        std::ranges::fill(roles.subspan(core.data() - lines.data(), core.size()), LineRole::row);
        return true;
    }

    /// In a plain text, spaces before a row are cells.
    std::size_t margin_of_block(std::span<const FramedLine> frames, TextLines rows) const {
        const bool is_indented = is_code_ || is_markup_ || rows[0].starts_with('\t');
        if (!is_indented || source_.options.verbatim || !frames.back().open.empty()) {
            return 0;
        }
        return margin_of_lines(rows.subspan(frames[0].open.empty() ? 0 : 1));
    }

    /// Whether some lines have only what the maps above them have.
    bool has_known_glyphs(TextLines lines) const {
        return lines.size() >= 3 && std::ranges::all_of(lines, [&](std::string_view line) {
                   return std::ranges::all_of(
                       line, [&](char byte) { return byte == ' ' || known_bytes_.contains(byte); });
               });
    }

    bool is_like_a_map(const HostBlock& block, Parting parting, std::string_view name) const {
        if (parting == Parting::nothing) {
            std::vector<std::u32string> rows;
            rows.reserve(block.rows.size());
            for (const HostRow& row : block.rows) {
                rows.push_back(to_glyphs(row.cells));
            }
            return rows.size() >= 3 && looks_like_map(rows, name);
        }
        const std::vector<TokenRow> rows = parted_rows(block, parting);
        return looks_like_token_map(rows, parting == Parting::alternate ? "map" : name) ||
               (!is_code_ && rows.size() >= 3 && !rows[0].empty() && is_size_line(rows[0][0]));
    }

    std::string_view name_above(std::size_t first) const {
        return first == 0 ? "" : lines_[first - 1].substr(0, 200);
    }

    /// Frames, which may count the rows, stay in their places when rows move, and so does a margin
    /// among them.
    HostBlock block_of(std::string_view first_line, std::span<const FramedLine> lines,
                       std::size_t margin) {
        HostBlock block{.start = first_line,
                        .anchor = source_.text.substr(first_line.data() - source_.text.data(), 1),
                        .shape = {.margin = margin,
                                  .is_framed = std::ranges::any_of(lines, &FramedLine::has_frame)}};
        const SharedSpelling spelling = is_markup_ ? xml_spellings_.at(lines[0].row) : spelling_;
        for (const FramedLine& line : lines) {
            const std::string_view cells = cells_past(line.open.empty() ? margin : 0, line.row);
            block.add_row(source_,
                          HostRow::in(block.shape.is_framed ? cells : line.row, cells, spelling));
        }
        return block;
    }

    void add(HostBlock block, Parting parting) {
        if (parting != Parting::nothing) {
            source_.at(block.anchor, [&] { part_cells(block, parting); });
        }
        blocks_.add(std::move(block));
    }

    const Source& source_;
    std::vector<std::string_view> lines_;
    SharedSpelling spelling_;
    HostBlocks blocks_;
    TextBlocks result_;
    bool is_code_ = has_word(source_extensions(), extension_of(source_.path));
    bool is_markup_ = spelling_ == plain_spelling() && is_markup(source_.text);
    XmlSpellings xml_spellings_{source_.text};
    /// These three have an item for each line, unless the maps are known.
    std::vector<FramedLine> frames_ =
        frames_of(source_.known_maps ? TextLines() : lines_,
                  is_code_ ? TextKind::code : (is_markup_ ? TextKind::markup : TextKind::plain));
    std::vector<std::string_view> rows_ = rows_in(frames_);
    std::vector<LineRole> roles_ = roles_of(rows_, is_code_);
    std::set<char> known_bytes_;
};

}  // namespace

TextBlocks text_blocks(const Source& source) {
    return text_blocks(source, with_hanging_rows(lines_of(without_bom(source.text))),
                       plain_spelling());
}

TextBlocks text_blocks(const Source& source, std::vector<std::string_view> lines,
                       SharedSpelling spelling) {
    return BlockFinder(source, std::move(lines), std::move(spelling)).find();
}

}  // namespace glyphmap
