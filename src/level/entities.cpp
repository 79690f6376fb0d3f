#include "glyphmap/level/entities.hpp"

#include "glyphmap/base/diagnostic.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <tuple>

namespace glyphmap {
namespace {

Entities::Figure figure_of(const Entity& entity) {
    return {entity.cover(), look_of(entity), entity.identity};
}

template <typename Item, typename Value>
std::optional<std::size_t> position_with(std::span<const Item> list, Value Item::*field,
                                         Value value) {
    const auto found = std::ranges::find(list, value, field);
    return found == list.end() ? std::nullopt : std::optional<std::size_t>(found - list.begin());
}

auto sorting_key(const Entity& entity) {
    const Point cell = entity.cell();
    return std::tuple(cell.y, cell.x, entity.id, std::string_view(entity.kind),
                      std::string_view(entity.name));
}

std::vector<std::reference_wrapper<const Entity>> by_place(const Entities& entities) {
    std::vector<std::reference_wrapper<const Entity>> sorted(entities.begin(), entities.end());
    std::ranges::stable_sort(sorted, {}, sorting_key);
    return sorted;
}

}  // namespace

Entities::Entities(std::vector<Entity> list) {
    if (!list.empty()) {
        own().figures.reserve(list.size());
        std::ranges::transform(list, std::back_inserter(shared_->figures), figure_of);
        shared_->list = std::move(list);
    }
}

Entities::Shared& Entities::own() {
    if (shared_.use_count() != 1) {
        shared_ = shared_ ? std::make_shared<Shared>(*shared_) : std::make_shared<Shared>();
    }
    return *shared_;
}

std::optional<std::size_t> Entities::position_of(Identity identity) const {
    return position_with(figures(), &Figure::identity, identity);
}

std::optional<std::size_t> Entities::position_of_id(int id) const {
    return id == 0 ? std::nullopt : position_with(all(), &Entity::id, id);
}

std::vector<std::size_t> Entities::touching(Rect area) const {
    std::vector<std::size_t> found;
    const std::span<const Figure> all = figures();
    for (const Figure& figure : all) {
        // One comparison in the place of four, whose outcomes the processor could not foresee.
        const Rect& cover = figure.cover;
        if (std::min({area.bottom() - cover.y, cover.bottom() - area.y, area.right() - cover.x,
                      cover.right() - area.x, area.width}) > 0) {
            found.push_back(&figure - all.data());
        }
    }
    return found;
}

std::vector<std::size_t> Entities::at(Point cell) const {
    std::vector<std::size_t> found = touching(Rect::at(cell));
    std::erase_if(found, [&](std::size_t position) { return !all()[position].is_at(cell); });
    std::ranges::sort(found, {}, [&](std::size_t position) {
        return std::pair(figure(position).cover.area(), size() - position);
    });
    return found;
}

Rect Entities::bounds() const {
    Rect box;
    for (const Entity& entity : all()) {
        box = box.united(entity.cover());
    }
    return box;
}

int Entities::next_id() const {
    int highest = 0;
    for (const Entity& entity : all()) {
        highest = std::max(highest, entity.id);
        for (const Property& property : entity.properties) {
            if (property.type == Property::Type::entity) {
                highest = std::max(highest, parse_number(property.value).value_or(0));
            }
        }
    }
    return std::min(highest, max_entity_id) + 1;
}

void Entities::insert(std::size_t position, Entity entity) {
    auto& [list, figures] = own();
    figures.insert(figures.begin() + static_cast<std::ptrdiff_t>(position), figure_of(entity));
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(position), std::move(entity));
}

void Entities::replace(std::size_t position, Entity entity) {
    auto& [list, figures] = own();
    figures[position] = figure_of(entity);
    list[position] = std::move(entity);
}

void Entities::erase(std::size_t position) {
    auto& [list, figures] = own();
    figures.erase(figures.begin() + static_cast<std::ptrdiff_t>(position));
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(position));
}

bool operator==(const Entities& a, const Entities& b) {
    if (a.size() != b.size()) {
        return false;
    }
    if (a.shares_list_with(b) || std::ranges::equal(a, b)) {
        return true;
    }
    const auto ours = by_place(a);
    const auto theirs = by_place(b);
    for (auto first = ours.begin(); first != ours.end();) {
        const auto end =
            std::ranges::upper_bound(first, ours.end(), sorting_key(*first), {}, sorting_key);
        if (!std::is_permutation(first, end, theirs.begin() + (first - ours.begin()),
                                 [](const Entity& x, const Entity& y) { return x == y; })) {
            return false;
        }
        first = end;
    }
    return true;
}

Entities moved(const Entities& entities, Point by) {
    if (by == Point{}) {
        return entities;
    }
    std::vector<Entity> list;
    list.reserve(entities.size());
    for (const Entity& entity : entities) {
        list.push_back(moved(entity, by));
    }
    return Entities(std::move(list));
}

std::string entity_count(std::size_t count) {
    return std::to_string(count) + (count == 1 ? " entity" : " entities");
}

std::string few_of(std::vector<std::string> labels) {
    constexpr std::size_t most = 3;
    const std::size_t count = labels.size();
    if (count > most) {
        labels.resize(most - 1);
        labels.push_back(fmt::format("{} more", count - labels.size()));
    }
    return fmt::format("{} ({})", entity_count(count), listed(labels, "and"));
}

std::size_t entity_named(const Entities& entities, std::string_view name) {
    const auto numbers_of = [&](const auto& fits) {
        std::vector<std::size_t> numbers;
        for (std::size_t position = 0; position < entities.size(); ++position) {
            if (fits(entities[position])) {
                numbers.push_back(position + 1);
            }
        }
        return numbers;
    };
    std::vector<std::size_t> found =
        numbers_of([&](const Entity& each) { return !name.empty() && each.name == name; });
    if (const auto number = parse_number<std::size_t>(name);
        found.size() != 1 && number && *number >= 1 && *number <= entities.size()) {
        return *number - 1;
    }
    if (found.empty()) {
        found = numbers_of(
            [&](const Entity& each) { return each.kind == name || label_of(each) == name; });
    }
    if (found.size() > 1) {
        throw Error("{} entities answer to {}, such as numbers {} and {}; choose one by its number",
                    found.size(), name, found[0], found[1]);
    }
    if (found.empty()) {
        std::vector<std::string> names;
        for (const Entity& entity : entities) {
            names.push_back(entity.name.empty() ? entity.kind : entity.name);
        }
        const std::string count = fmt::format("this map has {}", entity_count(entities.size()));
        throw Error("there is no entity {}; {}", name,
                    parse_number(name) ? count : suggestion(name, names, count));
    }
    return found[0] - 1;
}

Grid entity_marks(const Entities& entities, Rect extent) {
    Grid marks;
    for (const Entity& entity : entities) {
        const auto letter =
            static_cast<char32_t>(U'A' + std::hash<std::string>()(label_of(entity)) % 26);
        for (const Spot& spot : entity.spots) {
            if (extent.contains(spot.cell)) {
                marks.set(spot.cell, {std::max(letter, marks.at(spot.cell).glyph)});
            }
        }
    }
    return marks;
}

std::optional<std::size_t> link_target(const Property& link, const Entities& entities) {
    return link.type == Property::Type::entity
               ? entities.position_of_id(parse_number(link.value).value_or(0))
               : std::nullopt;
}

}  // namespace glyphmap
