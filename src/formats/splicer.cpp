#include "glyphmap/formats/splicer.hpp"

#include <algorithm>

namespace glyphmap {

void Splicer::replace(std::string_view part, std::string text) {
    if (part != text) {
        splices_.push_back({part, std::move(text)});
    }
}

std::vector<const Splicer::Splice*> Splicer::in_order() const {
    std::vector<const Splice*> all(splices_.size());
    std::ranges::transform(splices_, all.begin(), [](const Splice& splice) { return &splice; });
    std::ranges::stable_sort(all, {}, [](const Splice* splice) {
        return std::pair(splice->part.data(), splice->part.size());
    });
    return all;
}

std::vector<std::size_t> Splicer::offsets_of(std::span<const std::string_view> parts) const {
    const std::vector<const Splice*> splices = in_order();
    std::vector<std::size_t> offsets;
    std::size_t growth = 0;
    auto next = splices.begin();
    for (const std::string_view part : parts) {
        for (; next != splices.end() && (*next)->part.data() < part.data(); ++next) {
            growth += (*next)->text.size() - (*next)->part.size();
        }
        offsets.push_back(part.data() - original_.data() + growth);
    }
    return offsets;
}

std::string Splicer::result() const {
    std::size_t size = original_.size();
    for (const Splice& splice : splices_) {
        size += splice.text.size() - splice.part.size();
    }
    std::string text;
    text.reserve(size);
    std::string_view done = original_.substr(0, 0);
    for (const Splice* splice : in_order()) {
        text.append(view_between(done, splice->part)).append(splice->text);
        done = splice->part;
    }
    return text.append(view_between(done, original_.substr(original_.size())));
}

std::string with_part(std::string_view whole, std::string_view part, std::string text) {
    Splicer splicer(whole);
    splicer.replace(part, std::move(text));
    return splicer.result();
}

std::string_view view_across(std::string_view first, std::string_view last) {
    return {first.data(), last.data() + last.size()};
}

std::string_view view_between(std::string_view first, std::string_view last) {
    return {first.data() + first.size(), last.data()};
}

std::string relisted(std::string_view whole, std::span<const std::string_view> old_items,
                     std::span<const std::string> new_items, std::string_view separator,
                     int added_before) {
    std::string list;
    for (int i = 0; i < std::ssize(new_items); ++i) {
        if (const int old = i - added_before; i > 0) {
            list += old > 0 && old < std::ssize(old_items)
                        ? view_between(old_items[old - 1], old_items[old])
                        : separator;
        }
        list += new_items[i];
    }
    Splicer splicer(whole);
    splicer.replace(
        old_items.empty() ? whole.substr(0, 0) : view_across(old_items.front(), old_items.back()),
        std::move(list));
    return splicer.result();
}

}  // namespace glyphmap
