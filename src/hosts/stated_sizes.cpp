#include "hosts/stated_sizes.hpp"

#include "glyphmap/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace glyphmap {
namespace {

/// Takes the next name or number off the text, and returns what stood before it too.
std::pair<std::string_view, std::string_view> take_word_and_gap(std::string_view& text) {
    const auto is_letter = [](unsigned char byte) {
        return std::isalnum(byte) != 0 || byte == '_';
    };
    const std::string_view gap =
        text.substr(0, std::ranges::find_if(text, is_letter) - text.begin());
    text.remove_prefix(gap.size());
    const std::string_view word =
        text.substr(0, std::ranges::find_if_not(text, is_letter) - text.begin());
    text.remove_prefix(word.size());
    return {word, gap};
}

bool names_side(std::string_view word, char letter, std::string_view endings) {
    const std::string name = lower_case(word);
    const bool is_initial =
        name.back() == letter &&
        (name.size() == 1 || name[name.size() - 2] == '_' ||
         (word.back() != letter && word[word.size() - 2] == name[name.size() - 2]));
    return !contains(name, "tilew") && !contains(name, "tileh") && !name.starts_with("tile_") &&
           (is_initial || std::ranges::any_of(split(endings, ' '), [&](std::string_view each) {
                return name.ends_with(each);
            }));
}

}  // namespace

std::string stated_width_remark(int width) {
    return fmt::format("took the width of {} that the file states; --width N gives another", width);
}

void StatedSizes::read() const {
    std::string_view text = std::exchange(unread_, {});
    std::string_view name;
    while (!text.empty()) {
        const auto [word, gap] = take_word_and_gap(text);
        const bool is_joined = gap.find_first_not_of(" \t=:\"'>") == std::string_view::npos;
        if (const auto value = parse_number(word); value && is_joined && !name.empty()) {
            if (names_side(name, 'w', "width cols columns")) {
                widths_.push_back({word, *value});
            } else if (names_side(name, 'h', "height rows")) {
                heights_.push_back({word, *value});
            }
        }
        if (const auto sides = split(word, 'x');
            sides.size() == 2 && parse_number(sides[0]) > 0 && parse_number(sides[1]) > 0) {
            widths_.push_back({sides[0], parse_number(sides[0]).value_or(0)});
            heights_.push_back({sides[1], parse_number(sides[1]).value_or(0)});
        }
        // In `WIDTH: usize = 20` the type stands between.
        const bool is_type =
            is_joined && contains(gap, ":") && trimmed(text.substr(0, 3)).starts_with('=');
        name = is_type ? name : word;
    }
}

std::vector<StatedSizes::Number> StatedSizes::near(bool is_width, std::string_view place) const {
    read();
    const std::vector<Number>& all = is_width ? widths_ : heights_;
    constexpr std::ptrdiff_t few = 8;
    const auto next = std::ranges::lower_bound(
        all, place.data(), {}, [](const Number& each) { return each.digits.data(); });
    std::vector<Number> found(next - std::min(next - all.begin(), few), next);
    found.insert(found.end(), next, next + std::min(all.end() - next, few));
    std::ranges::stable_sort(found, {}, [&](const Number& each) {
        return each.digits.data() < place.data()
                   ? place.data() - each.digits.data()
                   : each.digits.data() - (place.data() + place.size());
    });
    return found;
}

std::optional<StatedSizes::Number> StatedSizes::width_for(std::size_t cells,
                                                          std::string_view place) const {
    for (const Number& width : near(true, place)) {
        if (width.value >= 3 && cells % width.value == 0 && cells / width.value >= 3) {
            return width;
        }
    }
    return std::nullopt;
}

std::string_view StatedSizes::digits_of(bool is_width, int value, std::string_view place) const {
    const std::vector<Number> all = near(is_width, place);
    const auto found = std::ranges::find(all, value, &Number::value);
    return found != all.end() ? found->digits : "";
}

}  // namespace glyphmap
