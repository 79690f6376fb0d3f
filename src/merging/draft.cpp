#include "merging/draft.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/files/entry_list.hpp"
#include "glyphmap/files/reading.hpp"

#include <algorithm>

namespace glyphmap {

Draft::Draft(const Document& like, std::vector<Identity> maps, std::string bytes)
    : maps_(std::move(maps)) {
    rewrite(like, std::move(bytes));
}

std::size_t Draft::position_of(Identity map) const {
    return std::ranges::find(maps_, map) - maps_.begin();
}

void Draft::rewrite(const Document& like, std::string bytes) {
    document_ = read_likewise(like, std::move(bytes));
    if (document_.maps.size() != maps_.size()) {
        throw Error("it would hold {}", counted(std::ssize(document_.maps), "map"));
    }
}

void Draft::remove(Identity map) {
    std::string text = EntryList(document_).without(position_of(map));
    std::erase(maps_, map);
    rewrite(document_, std::move(text));
}

void Draft::rename(Identity map, const std::string& name) {
    const std::size_t position = position_of(map);
    const EntryList entries(document_);
    if (entries.allows(Arrangement::rename, position) && !name.empty()) {
        rewrite(document_, entries.with_replaced(position, entries[position].named(name, false)));
    }
}

void Draft::sort_as(const std::vector<Identity>& wanted) {
    std::vector<std::size_t> order;
    std::vector<Identity> sorted;
    for (const Identity map : wanted) {
        if (has(map)) {
            order.push_back(position_of(map));
            sorted.push_back(map);
        }
    }
    if (sorted != maps_) {
        std::string text = EntryList(document_).in_order(order);
        maps_ = std::move(sorted);
        rewrite(document_, std::move(text));
    }
}

std::vector<Draft::Addition> Draft::take_out_all_but(const std::vector<Identity>& kept) {
    std::vector<Addition> additions;
    for (const Identity map : std::vector(maps_)) {
        if (std::ranges::count(kept, map) > 0) {
            continue;
        }
        const std::size_t position = position_of(map);
        const EntryList entries(document_);
        const bool is_after = position > 0 && entries.touches_next(position - 1);
        if (is_after || entries.touches_next(position)) {
            additions.push_back({map, std::string(entries[position].text),
                                 maps_[is_after ? position - 1 : position + 1], is_after});
            remove(map);
        }
    }
    return additions;
}

void Draft::put_back(const Addition& addition) {
    const auto position = static_cast<std::ptrdiff_t>(position_of(addition.neighbour));
    std::string text = EntryList(document_).with_added(position, addition.text);
    maps_.insert(maps_.begin() + position + 1, addition.map);
    rewrite(document_, std::move(text));
    if (!addition.is_after) {
        std::vector<Identity> wanted = maps_;
        std::swap(wanted[position], wanted[position + 1]);
        sort_as(wanted);
    }
}

}  // namespace glyphmap
