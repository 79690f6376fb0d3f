#include "hosts/host_rows.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "hosts/row_leads.hpp"

#include <algorithm>
#include <map>

namespace glyphmap {
namespace {

/// For each new row, the old one that it is; none if it was inserted. Of old rows that are alike,
/// one with a comment is the last to go.
std::vector<std::optional<std::size_t>> aligned(const HostBlock& block, const GlyphRows& old,
                                                const GlyphRows& now) {
    const auto has_comment = [&](auto row) {
        return !trimmed(block.rows[row - old.begin()].comment).empty();
    };
    std::vector<std::optional<std::size_t>> origins;
    auto next = old.begin();
    for (auto row = now.begin(); row != now.end(); ++row) {
        const auto to_delete = (old.end() - next) - (now.end() - row);
        if (to_delete > 0) {
            const auto same = std::find(next, next + to_delete + 1, *row);
            const bool twin_follows = same < next + to_delete && same[1] == *row &&
                                      (row + 1 == now.end() || row[1] != *row);
            if (same != next + to_delete + 1) {
                next = twin_follows && !has_comment(same) ? same + 1 : same;
            }
        }
        const bool inserted = next == old.end() ||
                              (to_delete < 0 && *next != *row &&
                               std::find(row, row - to_delete + 1, *next) != row - to_delete + 1);
        origins.emplace_back(inserted ? std::nullopt : std::optional(next++ - old.begin()));
    }
    return origins;
}

/// Spells rows in the manner of a block.
class RowSpeller {
public:
    RowSpeller(const HostBlock& block, const Map& map)
        : block_(block),
          width_(map.level.extent().width),
          same_width_(map.level.extent().width == map.opened.extent().width) {
        std::map<std::tuple<const Spelling*, char32_t, std::string_view>, int> uses;
        std::map<std::pair<const Spelling*, char32_t>, int> most;
        std::size_t uneven = 0;
        bool has_padding = false;
        for (const HostRow& row : block.rows) {
            const std::vector<Letter> letters = row.spelling->letters(row.cells);
            const bool is_full = std::ssize(letters) == map.opened.extent().width;
            uneven += is_full ? 0 : 1;
            has_padding =
                has_padding || (is_full && !letters.empty() && letters.back().glyph == U' ');
            for (const Letter& letter : letters) {
                const std::pair key(row.spelling.get(), shown(letter));
                if (const int count = ++uses[{key.first, key.second, letter.bytes}];
                    count > most[key]) {
                    most[key] = count;
                    habits_[key.first][key.second] = letter.bytes;
                }
            }
        }
        // Among many rows that are padded, one that is too short is a slip.
        constexpr std::size_t many = 5;
        const bool is_even = uneven <= (has_padding && block.rows.size() >= many ? 1U : 0U);
        is_padded_ = block.padding == HostBlock::Padding::full ||
                     (block.padding == HostBlock::Padding::as_found && is_even);
    }

    /// `old` is the row's bytes before, if it had any.
    std::string spelt(std::u32string glyphs, const Spelling& spelling,
                      std::optional<std::string_view> old) {
        const std::u32string old_glyphs = to_glyphs(spelling.glyphs(old.value_or("")));
        const bool had_padding = old_glyphs.empty() || old_glyphs.back() == U' ';
        // A row that was too short is not repaired unasked.
        const bool keeps_length = old && same_width_ &&
                                  block_.padding != HostBlock::Padding::none &&
                                  (is_padded_ || had_padding);
        if (keeps_length || is_padded_) {
            glyphs.resize(std::max(glyphs.size(), keeps_length ? old_glyphs.size() : width_), U' ');
        }
        return spelling.respelt(old.value_or(""), old_glyphs, glyphs, 0, habits_[&spelling]);
    }

    bool changes_unchanged_rows() const { return is_padded_ && !same_width_; }

private:
    static char32_t shown(const Letter& letter) {
        return is_glyph(letter.glyph) ? letter.glyph : control_picture(letter.glyph);
    }

    const HostBlock& block_;
    std::size_t width_;
    bool same_width_;
    bool is_padded_ = false;
    /// The commonest spelling of each glyph, such as `-` for Sokoban's floor.
    std::map<const Spelling*, std::map<char32_t, std::string_view>> habits_;
};

/// The text from the first row to the last, for rows that have changed in number.
std::string rebuilt(const Source& source, const HostBlock& block,
                    std::span<const std::optional<std::size_t>> origins,
                    std::span<const std::string> cells) {
    const std::vector<HostRow>& rows = block.rows;
    const std::string_view line_end = line_end_of(source.text);
    const RowLeads leads(source, block);
    std::string text;
    std::size_t model = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        model = origins[index].value_or(model);
        const HostRow& row = rows[model];
        const bool is_last = index + 1 == cells.size();
        // The last row often goes without the others' comma or `\n`.
        const HostRow& place =
            is_last ? rows.back()
                    : rows[std::min(model, std::max<std::size_t>(rows.size(), 2) - 2)];
        const std::string_view comment = origins[index] ? row.comment : "";
        if (index > 0) {
            text += leads.before(index, origins[index]);
        }
        text +=
            fmt::format("{}{}{}{}{}{}", row.open, cells[index], place.ending, row.close,
                        !is_last && rows.size() == 1 ? block.separator : place.separator, comment);
        std::string_view tail =
            view_between(rows.back().comment, source.text.substr(source.text.size()));
        if (is_last && !trimmed(comment).empty() && !trimmed(take_line(tail)).empty()) {
            text += line_end;  // The comment would swallow the closing bracket.
        }
    }
    return text;
}

}  // namespace

GlyphRows glyph_rows(const HostBlock& block) {
    GlyphRows rows;
    for (const HostRow& row : block.rows) {
        rows.push_back(to_glyphs(without_trailing_spaces(row.spelling->glyphs(row.cells))));
    }
    return rows;
}

GlyphRows glyph_rows(const Level& level) {
    const Grid grid = flattened(level);
    const Rect extent = level.extent();
    GlyphRows rows;
    for (int y = extent.y; y < extent.bottom(); ++y) {
        rows.push_back(to_glyphs(without_trailing_spaces(grid.text({extent.x, y}, extent.width))));
    }
    return rows;
}

void splice_rows(Splicer& splicer, const Source& source, const HostBlock& block, const Map& map) {
    const GlyphRows old = glyph_rows(block);
    const GlyphRows now = glyph_rows(map.level);
    const auto origins = aligned(block, old, now);
    RowSpeller speller(block, map);
    if (block.realign && speller.changes_unchanged_rows()) {
        block.realign(now);
    }
    const HostRow first =
        old.empty() ? HostRow::in(block.end, block.end, plain_spelling()) : block.rows[0];
    const HostRow* model = &first;
    std::vector<std::string> cells;
    for (const std::u32string& glyphs : now) {
        const auto origin = origins[cells.size()];
        model = origin ? &block.rows[*origin] : model;
        if (origin && old[*origin] == glyphs && !speller.changes_unchanged_rows()) {
            cells.emplace_back(model->cells);
            continue;
        }
        cells.push_back(speller.spelt(glyphs, *model->spelling,
                                      origin ? std::optional(model->cells) : std::nullopt));
        const std::string objection =
            glyphs.empty() && !block.allows_blank_rows
                ? "it is empty, which the game does not allow; paint in it, or use :delete-row"
                : model->spelling->objection(cells.back(), cells.size() == now.size());
        if (!objection.empty()) {
            throw Error(source.place(model->cells), "row {} cannot be saved: {}",
                        map.level.extent().y + std::ssize(cells) - 1, objection);
        }
    }
    if (!block.first_space.empty() && !cells.empty() &&
        (cells[0].starts_with(' ') || (cells[0].empty() && first.ending.empty()))) {
        cells[0].replace(0, 1, block.first_space);
    }
    const std::string_view line_end = line_end_of(source.text);
    if (old.size() == now.size()) {
        for (std::size_t row = 0; row < old.size(); ++row) {
            splicer.replace(block.rows[row].cells, std::move(cells[row]));
        }
    } else if (old.empty()) {
        splicer.replace(block.end, joined(cells, line_end).append(line_end));
    } else {
        const bool empties = now.empty() && block.end.data() != nullptr;
        splicer.replace(view_across(first.open, empties ? block.end : block.rows.back().comment),
                        rebuilt(source, block, origins, cells));
    }
}

}  // namespace glyphmap
