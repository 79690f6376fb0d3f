// Merges the order of a list, such as a level's layers or a file's maps.
#pragma once

#include "glyphmap/merging/conflict.hpp"

#include <algorithm>

namespace glyphmap {

/// Every item that either side has: in their order if they alone have changed the order, and else
/// in ours. One that only the other side has follows its neighbour there, and ours come first.
template <typename Item>
std::vector<Item> merged_order(const Versions<std::vector<Item>>& lists) {
    const std::set<Item> in_base(lists.base.begin(), lists.base.end());
    const std::set<Item> in_ours(lists.ours.begin(), lists.ours.end());
    const std::set<Item> in_theirs(lists.theirs.begin(), lists.theirs.end());
    const auto common = [&](std::vector<Item> list) {
        std::erase_if(list, [&](const Item& item) {
            return !in_base.contains(item) || !in_ours.contains(item) || !in_theirs.contains(item);
        });
        return list;
    };
    const bool theirs_leads =
        common(lists.ours) == common(lists.base) && common(lists.theirs) != common(lists.base);
    std::vector<Item> order = theirs_leads ? lists.theirs : lists.ours;
    auto next = order.begin();
    for (const Item& item : theirs_leads ? lists.ours : lists.theirs) {
        if ((theirs_leads ? in_theirs : in_ours).contains(item)) {
            next =
                (next != order.end() && *next == item ? next : std::ranges::find(order, item)) + 1;
            continue;
        }
        while (!theirs_leads && next != order.end() && !in_theirs.contains(*next)) {
            ++next;
        }
        next = order.insert(next, item) + 1;
    }
    return order;
}

}  // namespace glyphmap
