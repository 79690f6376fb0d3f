#include "hosts/tokens/parted_cells.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"

#include <algorithm>
#include <iterator>

namespace glyphmap {

namespace {

const Separator& separator_of(Parting parting) {
    return *std::ranges::find(separators.begin(), separators.end() - 1, parting,
                              &Separator::parting);
}

/// The first, the third and so on.
std::vector<Letter> every_second(const std::vector<Letter>& letters) {
    std::vector<Letter> kept;
    for (std::size_t index = 0; index < letters.size(); index += 2) {
        kept.push_back(letters[index]);
    }
    return kept;
}

void spread_cells(HostRow& row, std::string_view mark) {
    // A mark or a space after the last cell belongs to no cell.
    if (const std::vector<Letter> letters = row.spelling->letters(row.cells);
        !letters.empty() && letters.size() % 2 == 0 &&
        (letters.back().bytes == mark || letters.back().bytes == " ")) {
        row.cells.remove_suffix(letters.back().bytes.size());
        row.ending = view_between(row.cells, row.close);
    }
    Spelling spelling = *row.spelling;
    spelling.read_all = [whole = row.spelling](std::string_view bytes) {
        return every_second(whole->letters(bytes));
    };
    spelling.lay_out = [own = std::string(mark)](const SpeltCells& cells) {
        return joined(cells, own);
    };
    row.spelling = std::make_shared<const Spelling>(std::move(spelling));
}

/// How many characters each cell has; 0 if something stands between them.
std::size_t fixed_length_of(Parting parting) {
    const auto* const found = std::ranges::find(fixed_partings, parting);
    return found != fixed_partings.end() ? found - fixed_partings.begin() + 2 : 0;
}

}  // namespace

TokenSyntax syntax_of(Parting parting) {
    const std::size_t length = fixed_length_of(parting);
    return length > 0
               ? TokenSyntax{.separator = ' ', .kind = TokenSyntax::Kind::fixed, .length = length}
               : TokenSyntax{separator_of(parting).mark};
}

TokenRow cells_in_line(std::string_view line, Parting parting, const Spelling& spelling) {
    if (parting == Parting::alternate) {
        TokenRow cells;
        std::ranges::transform(every_second(spelling.letters(line)), std::back_inserter(cells),
                               &Letter::bytes);
        return cells;
    }
    if (fixed_length_of(parting) > 0) {
        return tokens_in(line, syntax_of(parting));
    }
    return parting == Parting::nothing ? spelling.split(line)
                                       : listed_tokens_in(line, syntax_of(parting));
}

std::string_view mark_between_cells(const HostBlock& block) {
    for (const HostRow& row : block.rows) {
        if (const std::vector<Letter> letters = row.spelling->letters(row.cells);
            letters.size() > 1) {
            return letters[1].bytes;
        }
    }
    return " ";
}

std::vector<TokenRow> parted_rows(const HostBlock& block, Parting parting) {
    std::vector<TokenRow> rows;
    rows.reserve(block.rows.size());
    for (const HostRow& row : block.rows) {
        rows.push_back(parting == Parting::alternate
                           ? cells_in_line(row.cells, parting, *row.spelling)
                           : tokens_in(row.cells, syntax_of(parting)));
    }
    // Bars may stand on both sides of every cell, as in a table.
    if (parting == Parting::bars && std::ranges::all_of(block.rows, [](const HostRow& row) {
            return row.cells.starts_with('|');
        })) {
        std::ranges::for_each(rows, [](TokenRow& row) { row.erase(row.begin()); });
    }
    // A separator may end a row. It leads to a blank cell only where that makes the rows even.
    const auto ends_blank = [](const TokenRow& row) {
        return !row.empty() && trimmed(row.back()).empty();
    };
    if (parting != Parting::alternate && fixed_length_of(parting) == 0 &&
        (std::ranges::all_of(rows, ends_blank) ||
         std::ranges::adjacent_find(rows, std::not_equal_to(), &TokenRow::size) != rows.end())) {
        for (TokenRow& row : rows) {
            row.resize(row.size() - (ends_blank(row) ? 1 : 0));
        }
    }
    return rows;
}

void part_cells(HostBlock& block, Parting parting) {
    block.shape.parting = parting;
    if (parting == Parting::alternate) {
        const std::string_view mark = mark_between_cells(block);
        std::ranges::for_each(block.rows, [&](HostRow& row) { spread_cells(row, mark); });
        return;
    }
    const std::vector<TokenRow> rows = parted_rows(block, parting);
    for (HostRow& row : block.rows) {
        const TokenRow& tokens = rows[&row - block.rows.data()];
        if (tokens.empty()) {
            throw Error("a row of tokens is empty");
        }
        row.cells = view_across(tokens.front(), tokens.back());
        row.open = view_between(row.open.substr(0, 0), row.cells);
        row.ending = view_between(row.cells, row.close);
    }
    give_tokens(block, syntax_of(parting));
}

std::string parted_cells_warning(Parting parting, std::string_view other_way) {
    return fmt::format("took {}; {} takes each character as one",
                       fixed_length_of(parting) > 0
                           ? fmt::format("each {} characters as a cell", fixed_length_of(parting))
                           : fmt::format("what the {} part as cells", separator_of(parting).name),
                       other_way);
}

}  // namespace glyphmap
