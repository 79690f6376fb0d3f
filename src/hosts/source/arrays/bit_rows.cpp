#include "hosts/source/arrays/bit_rows.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"

namespace glyphmap {
namespace {

constexpr std::string_view binary_prefix = "0b";

/// What follows its `0b`, or the `B` of Arduino's; empty unless it is a binary number.
std::string_view digits_of(std::string_view token) {
    const std::size_t start = std::min(token.find_first_of("01", 1), token.size());
    const std::string_view digits = token.substr(start);
    return has_word("0b 0b_ B", token.substr(0, start)) &&
                   digits.find_first_not_of("01_") == std::string_view::npos
               ? digits
               : "";
}

std::size_t bit_count(std::string_view token) {
    return digits_of(token).size() - std::ranges::count(digits_of(token), '_');
}

/// Of a row that begins after its first prefix.
std::vector<Letter> bits_in(std::string_view row) {
    std::vector<Letter> bits;
    for (std::size_t at = 0; (at = row.find_first_of("01", at)) != std::string_view::npos; ++at) {
        if (!row.substr(at).starts_with(binary_prefix)) {
            bits.push_back({static_cast<char32_t>(row[at]), row.substr(at, 1)});
        }
    }
    return bits;
}

/// How a row is broken up, counted from its right.
struct BitGroups {
    std::size_t in_group = SIZE_MAX;  ///< Up to an underscore.
    std::size_t in_number = SIZE_MAX;
    std::string between_numbers;

    std::string row_of(const SpeltCells& bits) const {
        std::string row = bits.empty() ? "" : bits[0];
        for (std::size_t index = 1; index < bits.size(); ++index) {
            const std::size_t left = bits.size() - index;
            row += left % in_number == 0 ? between_numbers
                                         : (left % in_number % in_group == 0 ? "_" : "");
            row += bits[index];
        }
        return row;
    }

    std::string objection_to(std::string_view row) const {
        return between_numbers.empty() || bits_in(row).size() % in_number == 0
                   ? ""
                   : fmt::format(
                         "its numbers have {0} bits each, so its width must be a multiple of {0}",
                         in_number);
    }
};

}  // namespace

bool are_bit_rows(const TokenList& list) {
    const std::size_t bits = bit_count(list.tokens[0]);
    const auto is_row = [&](const TokenRow& numbers) {
        // A comment among them might have digits in it.
        return numbers.size() == list.line_lengths[0] &&
               view_across(numbers.front(), numbers.back()).find_first_not_of("01bB_,; \t") ==
                   std::string_view::npos &&
               std::ranges::all_of(numbers,
                                   [&](std::string_view each) { return bit_count(each) == bits; });
    };
    return bits > 0 && list.line_lengths.size() > 1 && std::ranges::all_of(list.lines(), is_row);
}

Legend bit_legend() {
    Legend legend;
    for (const char32_t bit : {U'1', U'0'}) {
        LegendEntry entry = legend.entry_for(bit);
        entry.name = to_utf8(bit);
        legend.put(std::move(entry));
    }
    return legend;
}

HostRow bit_row(const TokenRow& numbers) {
    const std::string_view digits = digits_of(numbers[0]);
    BitGroups groups;
    if (const std::size_t mark = digits.rfind('_'); mark < digits.size() - 1) {
        groups.in_group = digits.size() - 1 - mark;
    }
    if (numbers.size() > 1) {
        groups.in_number = bit_count(numbers[0]);
        groups.between_numbers = view_between(digits, digits_of(numbers[1]));
    }
    Spelling spelling{
        .refusal =
            [](char32_t glyph) {
                return glyph == U'0' || glyph == U'1' ? "" : "a row of bits holds only 0 and 1";
            },
        .objection = [groups](std::string_view row,
                              bool /*is_last*/) { return groups.objection_to(row); },
        .read_all = bits_in,
        .lay_out = [groups](const SpeltCells& bits) { return groups.row_of(bits); }};
    return HostRow::in(view_across(numbers.front(), numbers.back()),
                       view_across(digits, numbers.back()),
                       std::make_shared<const Spelling>(std::move(spelling)));
}

}  // namespace glyphmap
