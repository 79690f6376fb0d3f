#include "hosts/text/text_lines.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"
#include "hosts/tokens/token_rows.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace glyphmap {
namespace {

/// As in `cellar = `, before its value.
bool is_key(std::string_view text) {
    const std::size_t end =
        text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
    return end > 0 && end != std::string_view::npos && text.substr(end) == " = ";
}

/// As in `%LIVES:3`, which may be in capitals, and have a mark before it and no blank.
bool names_a_number(std::string_view text) {
    const std::size_t sign = text.find_first_of(":=");
    return sign > 4 && sign != std::string_view::npos && is_plain_word(text.substr(1, sign - 1)) &&
           text.find_first_not_of(" ,.-0123456789", sign + 1) == std::string_view::npos &&
           std::isdigit(static_cast<unsigned char>(text.back())) != 0;
}

}  // namespace

std::vector<std::string_view> runs_in(std::string_view line, bool of_letters) {
    const auto is_wanted = [&](unsigned char byte) {
        return (of_letters ? std::isalpha(byte) : std::isdigit(byte)) != 0;
    };
    std::vector<std::string_view> runs;
    for (const auto* first = line.begin();
         (first = std::find_if(first, line.end(), is_wanted)) != line.end();) {
        const auto* last = std::find_if_not(first, line.end(), is_wanted);
        runs.emplace_back(std::exchange(first, last), last);
    }
    return runs;
}

std::string without_numbers(std::string_view text) {
    std::string rest(text);
    std::erase_if(rest, [](unsigned char byte) {
        return std::isdigit(byte) != 0 || std::isspace(byte) != 0;
    });
    return rest;
}

std::size_t least_indent(TextLines lines) {
    std::size_t least = SIZE_MAX;
    for (const std::string_view line : lines) {
        least = std::min(least, line.find_first_not_of(" \t"));
    }
    return least;
}

std::vector<std::string_view> with_hanging_rows(TextLines lines) {
    const auto hangs = [&](std::size_t index) {
        return index < lines.size() && !trimmed(lines[index]).empty() &&
               lines[index].find_first_of(" \t") == 0;
    };
    std::vector<std::string_view> parts;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view key = lines[index].substr(0, lines[index].find("= ") + 2);
        const std::string_view value = trimmed(lines[index].substr(key.size()));
        const auto is_row = [&](std::size_t below) {
            return hangs(below) && glyph_count(trimmed(lines[below])) == glyph_count(value);
        };
        if (!is_key(key) || !is_row(index + 1) || !is_row(index + 2)) {
            parts.push_back(lines[index]);
            continue;
        }
        parts.insert(parts.end(), {key, value});
        while (hangs(index + 1)) {
            parts.push_back(trimmed(lines[++index]));
        }
    }
    return parts;
}

bool is_wordy(std::string_view line) {
    std::size_t in_words = 0;
    for (const std::string_view word : runs_in(line, true)) {
        in_words += is_plain_word(word) &&
                            (upper_case(word) != word || word.size() + 4 >= trimmed(line).size())
                        ? word.size()
                        : 0;
    }
    const std::string_view text = trimmed(line);
    // In `F = ! . . . .` each is a cell.
    constexpr std::size_t fewest_cells = 8;
    if (const TokenRow tokens = tokens_in(text, {' '});
        tokens.size() >= fewest_cells && 2 * tokens.size() == text.size() + 1) {
        return false;
    }
    const std::size_t key =
        std::min(text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"),
                 text.size());
    const std::string_view value = text.substr(key);
    const bool is_setting = key > 0 && !value.empty() &&
                            has_word("= :", trimmed(value).substr(0, 1)) &&
                            (trimmed(value).size() != value.size() || (key > 1 && value == ":"));

    const bool has_numbers = key > 0 && key <= 2 && value.find_first_of(" \t") == 0 &&
                             value.find_first_not_of(" \t,0123456789") == std::string_view::npos &&
                             runs_in(value, false).size() <= 3 &&
                             value.size() > 2 * runs_in(value, false).size();
    const bool has_path = key > 0 && value.find_first_of(" \t") == 0 && contains(value, "./");
    // The last two are the ends of a quotation in Haskell.
    const bool is_bracket =
        has_word("[ ] { } ]; }; |]", text) || (text.starts_with('[') && text.ends_with('|') &&
                                               !runs_in(text, true).empty() && text.size() < 12);
    return 4 * in_words >= text.size() || is_bracket || is_setting || names_a_number(text) ||
           has_numbers || has_path || is_key(line);
}

bool is_size_line(std::string_view line) {
    constexpr std::size_t most = 4;
    const std::vector<std::string_view> numbers = runs_in(line, false);
    return line.find_first_not_of(" \t,;|x-0123456789") == std::string_view::npos &&
           !trimmed(line).starts_with('|') && !numbers.empty() && numbers.size() <= most &&
           std::ranges::all_of(numbers, [](std::string_view each) { return each.size() <= most; });
}

bool is_alike(std::string_view line, std::string_view other) {
    const std::size_t count = tokens_in(line, {' '}).size();
    const bool has_sizes = count > 1 && is_size_line(line) && !contains(trimmed(other), " ");
    return (glyph_count(line) == glyph_count(other) && !has_sizes) ||
           (count >= 3 && count == tokens_in(other, {' '}).size() && is_size_line(line)) ||
           (std::ranges::count(line, ',') >= 2 && is_size_line(line) &&
            std::ranges::count(line, ',') == std::ranges::count(other, ','));
}

bool heads_table(std::string_view line, TextLines below) {
    constexpr std::size_t sampled = 3;
    return below.size() >= sampled && std::ranges::any_of(std::array{',', ';'}, [&](char mark) {
               const auto count = std::ranges::count(below[0], mark);
               const auto own = std::ranges::count(line, mark);
               const std::string empty_field(2, mark);
               return own > 0 &&
                      (2 * own < count || (own < count && contains(line, empty_field))) &&
                      std::ranges::all_of(below.first(sampled), [&](std::string_view row) {
                          return std::ranges::count(row, mark) == count &&
                                 !contains(row, empty_field);
                      });
           });
}

}  // namespace glyphmap
