#include "hosts/tokens/parting_fit.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/tokens.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

struct Misfit {
    std::size_t row = 0;
    std::string reason;
};

/// One blank may follow the last cell.
bool has_only_marks_between(const HostRow& row, std::string_view mark) {
    const std::vector<Letter> letters = row.spelling->letters(row.cells);
    for (std::size_t column = 1; column < letters.size(); column += 2) {
        if (letters[column].bytes != mark &&
            (column + 1 < letters.size() || letters[column].bytes != " ")) {
            return false;
        }
    }
    return true;
}

/// Why a row cannot be cut into tokens; empty if it can.
std::string objection_to_tokens(const HostRow& row, const TokenRow& tokens, std::size_t length) {
    const std::size_t characters = glyph_count(row.cells);
    if (row.spelling->letters(row.cells).size() != characters) {
        return "this row has an escape in it";
    }
    if (!tokens.empty() && glyph_count(tokens.back()) < length) {
        return fmt::format("this row has {}",
                           counted(static_cast<std::int64_t>(characters), "character"));
    }
    return tokens.empty() ? "this row is empty" : "";
}

std::optional<Misfit> misfit_of(const HostBlock& block, Parting parting) {
    const std::vector<TokenRow> rows = parted_rows(block, parting);
    if (std::ranges::none_of(rows, [](const TokenRow& row) { return row.size() > 1; })) {
        return Misfit{0, "no row has more than one cell"};
    }
    const std::string_view mark = mark_between_cells(block);
    const bool may_hide_blanks =
        parting == Parting::spaces &&
        std::ranges::all_of(by_frequency(rows),
                            [](std::string_view token) { return own_glyph_of(token).has_value(); });
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const HostRow& row = block.rows[index];
        if (parting == Parting::alternate) {
            if (!has_only_marks_between(row, mark)) {
                return Misfit{index, "not every second character of this row is the same"};
            }
        } else if (std::string reason =
                       objection_to_tokens(row, rows[index], syntax_of(parting).length);
                   !reason.empty()) {
            return Misfit{index, std::move(reason)};
        } else if (may_hide_blanks && rows[index].size() != rows[0].size()) {
            return Misfit{index,
                          "this row differs in length from the first; if blanks are cells too, use "
                          "--cells alternate"};
        }
    }
    return std::nullopt;
}

}  // namespace

bool can_be_parted(const HostBlock& block, Parting parting) {
    return !misfit_of(block, parting);
}

void check_parting(std::span<const HostBlock> blocks, Parting parting, const Source& source) {
    const auto fits = [&](const HostBlock& block) { return block.shape.parting == parting; };
    const auto other = std::ranges::find_if_not(blocks, fits);
    if (other == blocks.end()) {
        return;
    }
    const bool has_plain_rows =
        !other->anchor.empty() ? !other->tokens : source.options.lines.has_value();
    const Misfit misfit = (has_plain_rows ? misfit_of(*other, parting) : std::nullopt)
                              .value_or(Misfit{0, "the file itself says what its cells are"});
    const Place place =
        source.place(other->rows.empty() ? other->start : other->rows[misfit.row].cells);
    if (std::ranges::none_of(blocks, fits)) {
        throw Error(place, "--cells {} does not fit: {}", to_string(parting), misfit.reason);
    }
    source.warn({place, fmt::format("read this map without --cells {}: {}", to_string(parting),
                                    misfit.reason)});
}

}  // namespace glyphmap
