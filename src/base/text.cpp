#include "glyphmap/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <set>

namespace glyphmap {

namespace {

/// Edit distance in which swapping two neighbours counts as one slip.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

std::string with_letters_moved(std::string_view text, char from_a, char to_a) {
    std::string moved(text);
    for (char& letter : moved) {
        if (letter >= from_a && letter < from_a + 26) {
            letter = static_cast<char>(letter - from_a + to_a);
        }
    }
    return moved;
}

}  // namespace

std::optional<std::pair<std::int64_t, std::int64_t>> parse_pair(std::string_view text,
                                                                char separator) {
    const auto parts = split(text, separator);
    const auto first = parse_number<std::int64_t>(parts.front());
    const auto second = parse_number<std::int64_t>(parts.back());
    return parts.size() == 2 && first && second ? std::optional(std::pair(*first, *second))
                                                : std::nullopt;
}

std::string_view without_bom(std::string_view text) {
    return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::string_view take_line(std::string_view& text) {
    const std::size_t end = text.find('\n');
    std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (end != std::string_view::npos && line.ends_with('\r')) {
        line.remove_suffix(1);
    }
    return line;
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(take_line(text));
    }
    return lines;
}

std::string_view line_end_of(std::string_view text) {
    const std::size_t end = text.find('\n');
    return end != std::string_view::npos && end > 0 && text[end - 1] == '\r' ? "\r\n" : "\n";
}

std::string_view trimmed(std::string_view text) {
    const auto is_blank = [](char byte) {
        return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
    };
    text.remove_prefix(std::ranges::find_if_not(text, is_blank) - text.begin());
    text.remove_suffix(std::find_if_not(text.rbegin(), text.rend(), is_blank) - text.rbegin());
    return text;
}

std::string_view without_trailing_spaces(std::string_view text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        parts.push_back(text.substr(0, end));
    }
    return parts;
}

bool has_word(std::string_view words, std::string_view word) {
    for (std::size_t at = words.find(word); !word.empty() && at != std::string_view::npos;
         at = words.find(word, at + 1)) {
        if ((at == 0 || words[at - 1] == ' ') &&
            words.substr(at, words.find(' ', at) - at) == word) {
            return true;
        }
    }
    return false;
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text += &part == parts.data() ? "" : separator;
        text += part;
    }
    return text;
}

std::string repeated(std::string_view text, std::size_t times) {
    const std::size_t size = text.size() * times;
    std::string result(text.substr(0, size));
    result.reserve(size);
    while (result.size() < size) {
        result.append(result, 0, size - result.size());
    }
    return result;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string lower_case(std::string_view text) {
    return with_letters_moved(text, 'A', 'a');
}

std::string upper_case(std::string_view text) {
    return with_letters_moved(text, 'a', 'A');
}

bool contains(std::string_view text, std::string_view part) {
    return part.empty() || (!text.empty() && ::memmem(text.data(), text.size(), part.data(),
                                                      part.size()) != nullptr);
}

bool contains_ignoring_case(std::string_view text, std::string_view part) {
    return lower_case(text).find(lower_case(part)) != std::string::npos;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(std::span<const std::string> words, std::string_view last) {
    if (words.size() < 2) {
        return joined(words, "");
    }
    return fmt::format("{} {} {}", joined(words.first(words.size() - 1), ", "), last, words.back());
}

std::vector<std::string> distinct_names(std::vector<std::string> names,
                                        std::string_view forbidden) {
    std::set<std::string> taken(names.begin(), names.end());
    std::set<std::string> seen{std::string(forbidden)};
    for (std::string& name : names) {
        if (!seen.insert(name).second) {
            int number = 2;
            while (!taken.insert(fmt::format("{}_{}", name, number)).second) {
                ++number;
            }
            name = fmt::format("{}_{}", name, number);
        }
    }
    return names;
}

std::string nearest_word(std::string_view word, std::span<const std::string> choices) {
    constexpr std::size_t compared_length = 64;  // The cost is quadratic.
    const std::string typed = lower_case(word.substr(0, compared_length));
    return *std::ranges::min_element(choices, {}, [&](const std::string& choice) {
        return slips_between(typed, lower_case(choice.substr(0, compared_length)));
    });
}

std::string suggestion(std::string_view word, std::span<const std::string> choices,
                       std::string_view otherwise) {
    constexpr std::size_t longest_name = 64;
    if (choices.empty() || word.size() > longest_name) {
        return std::string(otherwise);
    }
    const std::string typed = lower_case(word);
    const std::string nearest = nearest_word(word, choices);
    if (slips_between(typed, lower_case(nearest)) <= 1 + typed.size() / 8 && typed.size() > 1) {
        return "the nearest is " + nearest;
    }
    std::vector<std::string> wholes;
    std::ranges::copy_if(choices, std::back_inserter(wholes), [&](const std::string& choice) {
        return has_word(replaced(choice, "-", " "), typed) ||
               (typed.size() > 2 && choice.starts_with(typed));
    });
    return wholes.empty() ? std::string(otherwise) : "the nearest is " + nearest_word(word, wholes);
}

std::optional<double> parse_real(std::string_view text) {
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc{} && stop == end && std::isfinite(value) ? std::optional(value)
                                                                       : std::nullopt;
}

}  // namespace glyphmap
