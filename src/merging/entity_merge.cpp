#include "merging/entity_merge.hpp"

#include "glyphmap/base/text.hpp"
#include "merging/list_merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace glyphmap {
namespace {

/// Where one version's rows or columns are in the result.
class LinePlaces {
public:
    LinePlaces(const MergedLines& merged, LineSide side) {
        for (int at = merged.first; at < merged.end(); ++at) {
            if (const std::optional<int> own = merged.at(at).*side) {
                places_.emplace(*own, at);
            }
        }
    }

    /// A line that is gone gives the next one, or for the end of a region the one before.
    int of(int line, bool is_end) const {
        if (places_.empty()) {
            return line;
        }
        const auto next = places_.lower_bound(line);
        if (next == places_.end() || next == places_.begin()) {
            const auto& [own, at] = next == places_.end() ? *places_.rbegin() : *next;
            return at + line - own;
        }
        return next->first != line && is_end ? std::prev(next)->second : next->second;
    }

private:
    std::map<int, int> places_;
};

struct PlacedEntities {
    std::vector<Identity> order;
    std::map<Identity, Entity> by_identity;

    const Entity* find(Identity identity) const {
        const auto found = by_identity.find(identity);
        return found == by_identity.end() ? nullptr : &found->second;
    }
};

PlacedEntities placed(const Entities& entities, const MergedLayout& layout, LineSide side) {
    const LinePlaces columns(layout.columns, side);
    const LinePlaces rows(layout.rows, side);
    const auto place = [&](Point cell, bool is_end) {
        return Point{columns.of(cell.x, is_end), rows.of(cell.y, is_end)};
    };
    PlacedEntities all;
    for (Entity entity : entities) {
        if (const Rect box = entity.box(); entity.keeps_size) {
            const Point foot{box.x, box.bottom() - 1};
            entity = moved(std::move(entity), place(foot, false) - foot);
        } else if (entity.has_corners()) {
            const Point first = place(box.top_left(), false);
            const Point last = place(box.bottom_right(), true);
            entity.spots[0].cell = first;
            entity.spots[1].cell = {std::max(first.x, last.x), std::max(first.y, last.y)};
        } else {
            for (Spot& spot : entity.spots) {
                spot.cell = place(spot.cell, false);
            }
        }
        all.order.push_back(entity.identity);
        all.by_identity.emplace(entity.identity, std::move(entity));
    }
    return all;
}

/// Both have resized a region, at different edges.
std::optional<std::vector<Spot>> merged_corners(const Entity& base, const Entity& ours,
                                                const Entity& theirs) {
    for (const Entity* side : {&ours, &theirs}) {
        if (!base.has_corners() || side->shape != base.shape ||
            side->box().size() == base.box().size()) {
            return std::nullopt;
        }
    }
    std::vector<Spot> spots = ours.spots;
    for (std::size_t corner = 0; corner < spots.size(); ++corner) {
        for (int Point::*axis : {&Point::x, &Point::y}) {
            const int* line =
                changed_side(base.spots[corner].cell.*axis, ours.spots[corner].cell.*axis,
                             theirs.spots[corner].cell.*axis);
            if (line == nullptr) {
                return std::nullopt;
            }
            spots[corner].cell.*axis = *line;
        }
    }
    return spots[0].cell.x <= spots[1].cell.x && spots[0].cell.y <= spots[1].cell.y
               ? std::optional(spots)
               : std::nullopt;
}

std::vector<std::string> lines_about(const Entity* entity) {
    if (entity == nullptr) {
        return {"removed"};
    }
    std::vector<std::string> lines{
        fmt::format("{} at {}", label_of(*entity), place_in_words(*entity))};
    for (const Property& property : entity->properties) {
        lines.push_back(fmt::format("{}: {}", property.name, property.value));
    }
    return lines;
}

Conflict conflict_about(const Entity* ours, const Entity* theirs, std::string text) {
    const Entity& either = ours != nullptr ? *ours : *theirs;
    return {.key = {Conflict::Key::Kind::entity, either.identity.number()},
            .text = std::move(text),
            .cells = Rect::at(either.cell()),
            .ours = lines_about(ours),
            .theirs = lines_about(theirs)};
}

Entity merged_entity(const Entity& base, const Entity& ours, const Entity& theirs,
                     Conflicts& conflicts) {
    std::optional<bool> takes_theirs;
    const auto merged = [&](std::string_view what, const auto& part_of) {
        const Versions<decltype(part_of(base))> parts{part_of(base), part_of(ours),
                                                      part_of(theirs)};
        if (const auto* part = changed_side(parts.base, parts.ours, parts.theirs)) {
            return *part;
        }
        if (!takes_theirs) {
            takes_theirs = conflicts.takes_theirs(conflict_about(
                &ours, &theirs, fmt::format("both changed the {} of {}", what, label_of(base))));
        }
        return *takes_theirs ? parts.theirs : parts.ours;
    };
    Entity entity = theirs;
    if (auto corners = merged_corners(base, ours, theirs)) {
        entity.spots = std::move(*corners);
    } else {
        std::tie(entity.shape, entity.spots) =
            merged("place", [](const Entity& each) { return std::pair(each.shape, each.spots); });
    }
    entity.kind = merged("kind", [](const Entity& each) { return each.kind; });
    entity.name = merged("name", [](const Entity& each) { return each.name; });
    entity.look = merged("look", [](const Entity& each) { return each.look; });
    std::tie(entity.id, entity.keeps_size, entity.unknown_fields) =
        merged("other fields", [](const Entity& each) {
            return std::tuple(each.id, each.keeps_size, each.unknown_fields);
        });

    entity.properties.clear();
    std::set<std::string> names;
    for (const Entity* side : {&theirs, &ours}) {
        for (const Property& known : side->properties) {
            const auto property_in = [&](const Entity& each) {
                const Property* found = each.find(known.name);
                return found != nullptr ? std::optional(*found) : std::nullopt;
            };
            if (auto property = names.insert(known.name).second
                                    ? merged("property " + known.name, property_in)
                                    : std::nullopt) {
                entity.properties.push_back(std::move(*property));
            }
        }
    }
    return entity;
}

/// What both sides have added alike is one entity. Other new ones of ours give up an id that theirs
/// has taken too.
void part_new_entities(const PlacedEntities& base, PlacedEntities& ours,
                       const PlacedEntities& theirs, int free_id) {
    std::multimap<Point, const Entity*> their_new;
    std::set<int> their_ids;
    for (const auto& [identity, entity] : theirs.by_identity) {
        if (base.find(identity) == nullptr && ours.find(identity) == nullptr) {
            their_new.emplace(entity.cell(), &entity);
            their_ids.insert(entity.id);
        }
    }
    std::map<std::string, std::string> renumbered;
    std::erase_if(ours.order, [&](Identity identity) {
        if (base.find(identity) != nullptr || theirs.find(identity) != nullptr) {
            return false;
        }
        Entity& entity = ours.by_identity.at(identity);
        const auto [first, end] = their_new.equal_range(entity.cell());
        if (const auto twin =
                std::find_if(first, end, [&](const auto& each) { return *each.second == entity; });
            twin != end) {
            their_new.erase(twin);
            return true;
        }
        if (entity.id != 0 && their_ids.contains(entity.id)) {
            renumbered[std::to_string(entity.id)] = std::to_string(free_id);
            entity.id = free_id++;
        }
        return false;
    });
    for (auto& [identity, entity] : ours.by_identity) {
        for (Property& link : entity.properties) {
            if (link.type == Property::Type::entity && renumbered.contains(link.value)) {
                link.value = renumbered.at(link.value);
            }
        }
    }
}

}  // namespace

Entities merged_entities(const Versions<Entities>& versions, const MergedLayout& layout,
                         int free_id, Conflicts& conflicts) {
    const PlacedEntities base = placed(versions.base, layout, &MergedLine::base);
    PlacedEntities ours = placed(versions.ours, layout, &MergedLine::ours);
    const PlacedEntities theirs = placed(versions.theirs, layout, &MergedLine::theirs);
    part_new_entities(base, ours, theirs,
                      std::max({free_id, versions.ours.next_id(), versions.theirs.next_id()}));

    std::vector<Entity> list;
    for (const Identity identity : merged_order<Identity>({base.order, ours.order, theirs.order})) {
        const Entity* old = base.find(identity);
        const Entity* own = ours.find(identity);
        const Entity* other = theirs.find(identity);
        const bool is_ours = own != nullptr;
        const Entity& kept = is_ours ? *own : *other;
        if (is_ours && other != nullptr) {
            list.push_back(merged_entity(old != nullptr ? *old : *other, *own, *other, conflicts));
        } else if (old == nullptr ||
                   (*old != kept &&
                    is_ours != conflicts.takes_theirs(conflict_about(
                                   own, other,
                                   fmt::format("{} removed {}, and {} changed it",
                                               is_ours ? "theirs" : "ours", label_of(*old),
                                               is_ours ? "ours" : "theirs"))))) {
            list.push_back(kept);
        }
    }
    return Entities(std::move(list));
}

}  // namespace glyphmap
