// Small operations on strings that every layer needs.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

/// The number that the whole text spells, if it fits in `Number`.
template <typename Number = int>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

/// A finite number, which may have a fraction or an exponent.
std::optional<double> parse_real(std::string_view text);

/// The value of an enum whose names are listed in its order.
template <typename Enum>
std::optional<Enum> enum_named(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - names.begin()));
}

/// Two numbers with a separator between, as in `4,2` and `80x24`.
std::optional<std::pair<std::int64_t, std::int64_t>> parse_pair(std::string_view text,
                                                                char separator);

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
std::string_view without_bom(std::string_view text);

/// Takes the next line off the front of `text`, and returns it without its LF or CRLF.
std::string_view take_line(std::string_view& text);
std::vector<std::string_view> lines_of(std::string_view text);

/// The line end that the text uses first; LF if it has none.
std::string_view line_end_of(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string_view without_trailing_spaces(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Whether `word` is among `words`, which have spaces between them.
bool has_word(std::string_view words, std::string_view word);
std::string joined(std::span<const std::string> parts, std::string_view separator);
std::string repeated(std::string_view text, std::size_t times);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// Changes ASCII letters only.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
/// On long text, this is several times as quick as `find`.
bool contains(std::string_view text, std::string_view part);
bool contains_ignoring_case(std::string_view text, std::string_view part);

/// `1 cell`, `2 cells`.
std::string counted(std::int64_t count, std::string_view noun);

/// `a, b or c`, with `last` as the last word between them.
std::string listed(std::span<const std::string> words, std::string_view last = "or");

/// The names, with a number added to each that repeats an earlier one or is `forbidden`.
std::vector<std::string> distinct_names(std::vector<std::string> names,
                                        std::string_view forbidden = "");

/// The choice that takes the fewest typing slips to reach from `word`. There must be a choice.
std::string nearest_word(std::string_view word, std::span<const std::string> choices);

/// For a word that is not among the choices: `the nearest is X`, if one is a slip or two away or
/// has the word as a part, as `layer-rename` has `rename`. If none is near, `otherwise`.
std::string suggestion(std::string_view word, std::span<const std::string> choices,
                       std::string_view otherwise);

}  // namespace glyphmap
