#include "hosts/source/outline.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"

#include <algorithm>

namespace glyphmap {

std::size_t Bracketed::item_at(const char* place) const {
    return std::ranges::lower_bound(commas, place, {}, start_of) - commas.begin();
}

const Bracketed* Outline::bracket_around(std::string_view part) const {
    const auto next = std::ranges::lower_bound(
        brackets, start_of(part), {}, [](const Bracketed& each) { return start_of(each.open); });
    auto index = next == brackets.begin() ? std::nullopt
                                          : std::optional<std::size_t>(next - brackets.begin() - 1);
    const auto next_close =
        std::ranges::lower_bound(closed, start_of(part), {},
                                 [&](std::size_t each) { return start_of(brackets[each].close); });
    // Where a pair has closed since, going up from there spares climbing out of all that it holds.
    if (index && next_close != closed.begin() &&
        start_of(brackets[next_close[-1]].close) > start_of(brackets[*index].open)) {
        index = brackets[next_close[-1]].parent;
    }
    while (index && !brackets[*index].close.empty() &&
           start_of(brackets[*index].close) < end_of(part)) {
        index = brackets[*index].parent;
    }
    // Around a pair that is never closed, none is.
    return index && !brackets[*index].close.empty() ? &brackets[*index] : nullptr;
}

std::string Outline::names_around(std::string_view part) const {
    constexpr int deepest = 4;
    constexpr std::size_t longest = 60;
    std::string names;
    const Bracketed* pair = bracket_around(part);
    for (int depth = 0; pair != nullptr && depth < deepest; ++depth) {
        if (!pair->name.empty() &&
            (pair->open != "{" ||
             !trimmed(view_between(pair->name, pair->open).substr(0, longest)).empty())) {
            names.append(pair->name.substr(0, longest)).append(" ");
        }
        pair = pair->parent ? &brackets[*pair->parent] : nullptr;
    }
    return names;
}

std::span<const std::string_view> Outline::comments_in(std::string_view text) const {
    return {std::ranges::lower_bound(comments, start_of(text), {}, start_of),
            std::ranges::lower_bound(comments, end_of(text), {}, start_of)};
}

std::string_view Outline::code_of(std::string_view text) const {
    const auto within = comments_in(text);
    text = trimmed(text);
    for (auto next = within.begin(); next != within.end() && start_of(*next) == start_of(text);
         ++next) {
        text = trimmed(text.substr(std::min(next->size(), text.size())));
    }
    for (auto last = within.rbegin();
         last != within.rend() && !text.empty() && end_of(*last) == end_of(text); ++last) {
        text = trimmed(text.substr(0, text.size() - last->size()));
    }
    return text;
}

std::string_view Outline::item_code(const Bracketed& list, std::size_t index) const {
    return code_of(view_between(index == 0 ? list.open : list.commas[index - 1],
                                index == list.commas.size() ? list.close : list.commas[index]));
}

}  // namespace glyphmap
