#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/line_index.hpp"
#include "glyphmap/level/limits.hpp"
#include "hosts/dialect.hpp"
#include "hosts/tokens/parting_fit.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace glyphmap {
namespace {

/// The length that most rows have; of two, the longer.
int usual_length(std::span<const int> lengths) {
    std::map<int, int, std::greater<>> rows_by_length;
    for (const int length : lengths) {
        ++rows_by_length[length];
    }
    return std::ranges::max_element(rows_by_length, {},
                                    [](const auto& each) { return each.second; })
        ->first;
}

std::vector<HostFault> misfits(const HostBlock& block, std::span<const int> lengths,
                               const LineIndex& lines) {
    const Size needed = block.needed_size.value();
    std::vector<HostFault> faults;
    if (std::ssize(lengths) != needed.height) {
        faults.push_back(
            {HostFault::Kind::stated_size,
             {},
             {lines.place(block.stated_height.empty() ? block.rows[0].cells : block.stated_height),
              fmt::format("the game needs {} and the map has {}", counted(needed.height, "row"),
                          lengths.size())}});
    }
    for (int y = 0; y < std::ssize(lengths); ++y) {
        if (lengths[y] != needed.width) {
            faults.push_back({HostFault::Kind::row_length,
                              {std::min(lengths[y], needed.width), y},
                              {lines.place(block.rows[y].cells),
                               fmt::format("this row has {} where the game needs {}",
                                           counted(lengths[y], "cell"), needed.width)}});
        }
    }
    return faults;
}

/// Many rows with the same fault are one mistake.
std::vector<HostFault> folded(std::vector<HostFault> faults) {
    constexpr std::size_t most_alike = 2;
    std::map<std::string, std::size_t> counts;
    for (const HostFault& fault : faults) {
        ++counts[fault.diagnostic.text];
    }
    std::vector<HostFault> kept;
    for (HostFault& fault : faults) {
        std::size_t& count = counts[fault.diagnostic.text];
        if (count > most_alike) {
            fault.diagnostic.text +=
                fmt::format(" (likewise {} more rows)", std::exchange(count, 0) - 1);
        } else if (count == 0) {
            continue;
        }
        kept.push_back(std::move(fault));
    }
    return kept;
}

std::vector<HostFault> size_faults(const HostBlock& block, std::span<const int> lengths,
                                   const LineIndex& lines) {
    using enum HostFault::Kind;
    std::vector<HostFault> faults;
    if (lengths.empty()) {
        return faults;
    }
    const int width = usual_length(lengths);
    const auto compare = [&](std::string_view stated, std::int64_t real, std::string_view noun) {
        if (!stated.empty() && parse_number<std::int64_t>(stated) != real) {
            faults.push_back(
                {stated_size,
                 {},
                 {lines.place(stated), fmt::format("the file says {} and the map has {}", stated,
                                                   counted(real, noun))}});
        }
    };
    const bool has_one_odd_row =
        lengths.size() >= 3 && std::ranges::count(lengths, width) + 1 == std::ssize(lengths);
    compare(block.stated_height, std::ssize(lengths), "row");
    compare(block.stated_width, width, "column");
    for (int y = 0; y < std::ssize(lengths); ++y) {
        const std::string_view cells = block.rows[y].cells;
        // Ragged rows are usual where a map was found by a guess, and one alone is a slip.
        const bool is_odd = !block.anchor.empty() && has_one_odd_row &&
                            (lengths[y] > width || block.tokens != nullptr);
        if ((is_odd || (block.padding == HostBlock::Padding::full && !block.allows_short_rows)) &&
            lengths[y] != width) {
            faults.push_back(
                {row_length,
                 {std::min(lengths[y], width), y},
                 {lines.place(cells), fmt::format("this row has {} where the others have {}",
                                                  counted(lengths[y], "cell"), width)}});
        } else if (!block.allows_blank_rows &&
                   cells.find_first_not_of(' ') == std::string_view::npos) {
            faults.push_back(
                {row_length,
                 {0, y},
                 {lines.place(cells), cells.empty()
                                          ? "this row is empty, which the game refuses"
                                          : "this row has only spaces, which the game refuses"}});
        }
    }
    return faults;
}

void add_control_fault(const HostRow& row, int y, const LineIndex& lines, Host& host) {
    const std::vector<Letter> letters = row.spelling->letters(row.cells);
    if (const auto bad = std::ranges::find_if_not(letters, is_glyph, &Letter::glyph);
        bad != letters.end()) {
        host.faults.push_back(
            {HostFault::Kind::control_character,
             {static_cast<int>(bad - letters.begin()), y},
             {lines.place(bad->bytes),
              fmt::format("{} is a control character, shown as {}", code_point_name(bad->glyph),
                          to_utf8(control_picture(bad->glyph)))}});
    }
}

/// Lets the editor refuse at once what could not be saved later.
void add_guards(const HostBlock& block, Host& host) {
    std::vector<SharedSpelling> spellings(std::max<std::size_t>(block.rows.size(), 1),
                                          plain_spelling());
    std::ranges::transform(block.rows, spellings.begin(), &HostRow::spelling);
    host.refusal = spellings[0]->refusal;
    const bool is_padded = block.padding == HostBlock::Padding::full;
    if (block.tokens) {
        host.objection = [](std::u32string_view, int, bool) { return ""; };
        return;
    }
    host.objection = [spellings = std::move(spellings), is_padded](std::u32string_view row, int y,
                                                                   bool is_last) {
        const Spelling& spelling = *spellings[std::min<std::size_t>(y, spellings.size() - 1)];
        return spelling.objection(
            spelling.respelt("", U"",
                             is_padded ? row : row.substr(0, row.find_last_not_of(U' ') + 1)),
            is_last);
    };
}

Entities entities_of(const HostBlock& block, const Source& source, const LineIndex& lines) {
    std::vector<Entity> entities;
    for (auto& [entity, text] : block.placements().list) {
        source.at(text, [&] { check_entity_count(entities.size() + 1); });
        entity.origin.line = lines.place(text).line;
        entities.push_back(std::move(entity));
    }
    return Entities(std::move(entities));
}

Map map_of(HostBlock block, const Source& source, const LineIndex& lines) {
    Level level{.legend = std::move(block.legend)};
    Host host = std::move(block.host);
    std::vector<int> lengths;
    Size size;
    for (const HostRow& row : block.rows) {
        const std::string glyphs = row.spelling->glyphs(row.cells);
        const bool is_ascii = is_printable_ascii(glyphs);
        const auto length =
            static_cast<std::int64_t>(is_ascii ? glyphs.size() : glyph_count(glyphs));
        size = source.at(row.cells, [&] {
            return checked_size(std::max<std::int64_t>({size.width, length, 1}), size.height + 1);
        });
        lengths.push_back(static_cast<int>(length));
        level.layers[0].grid.put_text({0, size.height - 1}, glyphs);
        if (!is_ascii) {
            add_control_fault(row, size.height - 1, lines, host);
        }
        source.progress.report(row.cells.data() - source.text.data(), std::ssize(source.text));
    }
    if (size.height > 0) {
        level.frame = Rect::at({}, size);
    }
    std::ranges::move(folded((block.needed_size ? misfits : size_faults)(block, lengths, lines)),
                      std::back_inserter(host.faults));
    add_guards(block, host);
    if (block.describe && source.needs_detail) {
        block.describe(level, host);
    }
    if (block.placements && source.needs_detail) {
        level.entities = entities_of(block, source, lines);
    }
    host.line = lines.place(block.rows.empty() ? block.end : block.rows[0].cells).line;
    return {.name = std::move(block.name),
            .level = std::move(level),
            .capacity = {.frame = true, .entities = block.placements != nullptr},
            .host = std::make_shared<const Host>(std::move(host))};
}

}  // namespace

Map read_block(HostBlock block, const Source& source) {
    Map map = map_of(std::move(block), source, LineIndex(source));
    map.opened = map.level;
    return map;
}

Reading read_host(const Source& source, Dialect dialect) {
    std::vector<HostBlock> blocks = dialect(source);
    if (blocks.empty() && source.text.find('\n') == std::string_view::npos &&
        source.text.find('\r') != std::string_view::npos) {
        throw Error(Place{source.path, 1},
                    "the lines end in CR alone; save the file with LF or CRLF");
    }
    if (blocks.empty()) {
        throw NoMapFound(source.path);
    }

    if (source.options.parting) {
        check_parting(blocks, *source.options.parting, source);
    }
    const LineIndex lines(source);
    Reading reading;
    reading.maps.reserve(blocks.size());
    for (HostBlock& block : blocks) {
        reading.maps.push_back(map_of(std::move(block), source, lines));
    }
    return reading;
}

std::vector<SpeltRows> locate_in_host(const Source& source, Dialect dialect) {
    std::vector<SpeltRows> maps;
    for (const HostBlock& block : dialect(source)) {
        SpeltRows& map = maps.emplace_back(SpeltRows{.start = block.start});
        for (const HostRow& row : block.rows) {
            map.rows.push_back(row.cells);
        }
        if (block.rows.empty()) {
            map.rows.push_back(block.end);
            continue;
        }
        map.split = [spelling = block.rows[0].spelling](std::string_view row) {
            return spelling->split(row);
        };
    }
    return maps;
}

}  // namespace glyphmap
