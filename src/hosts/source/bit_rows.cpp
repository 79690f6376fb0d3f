#include "hosts/source/bit_rows.hpp"

#include "glyphmap/base/text.hpp"

namespace glyphmap {
namespace {

constexpr std::string_view binary_prefix = "0b";

/// 0 unless it is a binary number.
std::size_t bit_count(std::string_view token) {
    const bool is_binary =
        token.starts_with(binary_prefix) &&
        token.find_first_not_of("01_", binary_prefix.size()) == std::string_view::npos;
    return is_binary ? token.size() - binary_prefix.size() - std::ranges::count(token, '_') : 0;
}

std::vector<Letter> bits_in(std::string_view digits) {
    std::vector<Letter> bits = plain_spelling()->letters(digits);
    std::erase_if(bits, [](const Letter& letter) { return letter.glyph == U'_'; });
    return bits;
}

/// With an underscore before each `group` bits, counted from the right.
std::string in_groups(const SpeltCells& bits, std::size_t group) {
    std::string digits;
    for (std::size_t index = 0; index < bits.size(); ++index) {
        digits += (index > 0 && (bits.size() - index) % group == 0 ? "_" : "") + bits[index];
    }
    return digits;
}

}  // namespace

bool are_bit_rows(const TokenList& list) {
    const std::size_t bits = bit_count(list.tokens[0]);
    return bits > 0 && list.line_lengths.size() == list.tokens.size() &&
           std::ranges::all_of(list.tokens,
                               [&](std::string_view token) { return bit_count(token) == bits; });
}

HostRow bit_row(std::string_view number) {
    const std::string_view digits = number.substr(number.find_first_of("01", binary_prefix.size()));
    const std::size_t mark = digits.rfind('_');
    const std::size_t group = mark < digits.size() - 1 ? digits.size() - 1 - mark : SIZE_MAX;
    return HostRow::in(
        number, digits,
        std::make_shared<const Spelling>(Spelling{
            .refusal =
                [](char32_t glyph) {
                    return glyph == U'0' || glyph == U'1' ? "" : "a row of bits holds only 0 and 1";
                },
            .read_all = bits_in,
            .lay_out = [group](const SpeltCells& bits) { return in_groups(bits, group); }}));
}

}  // namespace glyphmap
