#include "document/entity_matching.hpp"

#include "glyphmap/level/alignment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>

namespace glyphmap {
namespace {

std::string description_of(const Entity& entity) {
    std::string text = label_of(entity);
    for (const Property& property : entity.properties) {
        text += fmt::format("\n{}={}", property.name, property.value);
    }
    return text;
}

/// Beyond the extent, and on a line that is gone, it moves as the nearest line before it has.
int line_now(int line, int first, const LineMatches& matches) {
    for (int index = std::min(std::max(line - first, 0), static_cast<int>(matches.size()) - 1);
         index >= 0; --index) {
        if (const auto now = matches[index]) {
            return line + *now - (first + index);
        }
    }
    return line;
}

class EntityMatcher {
public:
    EntityMatcher(const Level& version, const Level& model)
        : version_(version), model_(model), is_taken_(model.entities.size()) {
        for (const Entity& entity : model.entities) {
            cells_.push_back(entity.cell());
        }
    }

    std::map<Identity, Identity> identities() && {
        pair_by([](const Entity& entity, Point) {
            return entity.id != 0 ? std::to_string(entity.id) : "";
        });
        if (found_.size() == std::min(version_.entities.size(), model_.entities.size())) {
            return std::move(found_);
        }
        align();
        pair_by([](const Entity& entity, Point cell) {
            return to_string(cell) + description_of(entity);
        });
        pair_by(
            [](const Entity& entity, Point cell) { return to_string(cell) + label_of(entity); });
        pair_by([](const Entity& entity, Point) { return description_of(entity); });
        pair_by([](const Entity& entity, Point cell) { return to_string(cell) + entity.kind; });
        pair_by([](const Entity& entity, Point) {
            return entity.name.empty() ? "" : label_of(entity);
        });
        return std::move(found_);
    }

private:
    /// Puts the model's entities where their cells now are.
    void align() {
        const auto drawing = [](const Level& level) {
            return Drawing{{flattened(level), entity_marks(level.entities, level.extent())},
                           level.extent()};
        };
        const Rect extent = model_.extent();
        if (extent.empty() || version_.extent().empty()) {
            return;
        }
        const Alignment lines = aligned(drawing(model_), drawing(version_));
        for (Point& cell : cells_) {
            cell = {line_now(cell.x, extent.x, lines.columns),
                    line_now(cell.y, extent.y, lines.rows)};
        }
    }

    /// Pairs those that are left and have the same key. An empty key is none.
    void pair_by(const std::function<std::string(const Entity&, Point cell)>& key_of) {
        struct Group {
            std::vector<std::size_t> old;
            std::vector<const Entity*> now;
        };
        std::map<std::string, Group> groups;
        for (std::size_t position = 0; position < is_taken_.size(); ++position) {
            if (!is_taken_[position]) {
                groups[key_of(model_.entities[position], cells_[position])].old.push_back(position);
            }
        }
        for (const Entity& entity : version_.entities) {
            if (!found_.contains(entity.identity)) {
                groups[key_of(entity, entity.cell())].now.push_back(&entity);
            }
        }
        groups.erase("");
        for (auto& [key, group] : groups) {
            pair_up(group.old, group.now);
        }
    }

    /// Files keep their order. Where some have come or gone, those are passed over that lie farther
    /// off.
    void pair_up(std::span<const std::size_t> old, std::span<const Entity* const> now) {
        const auto distance = [&](std::size_t from, std::size_t to) {
            const Point way = now[to]->cell() - cells_[old[from]];
            return std::abs(way.x) + std::abs(way.y);
        };
        while (!old.empty() && !now.empty()) {
            if (old.size() > now.size() && distance(1, 0) < distance(0, 0)) {
                old = old.subspan(1);
            } else if (now.size() > old.size() && distance(0, 1) < distance(0, 0)) {
                now = now.subspan(1);
            } else {
                const Entity& earlier = model_.entities[old[0]];
                // Two ids that differ belong to two entities.
                if (earlier.id == now[0]->id || earlier.id == 0 || now[0]->id == 0) {
                    found_.emplace(now[0]->identity, earlier.identity);
                    is_taken_[old[0]] = true;
                }
                old = old.subspan(1);
                now = now.subspan(1);
            }
        }
    }

    const Level& version_;
    const Level& model_;
    std::vector<Point> cells_;  ///< Of the model's entities.
    std::vector<bool> is_taken_;
    std::map<Identity, Identity> found_;
};

}  // namespace

void take_entity_identities(Level& level, const Level& version, const Level& model) {
    if (level.entities.empty() || model.entities.empty()) {
        return;
    }
    const std::map<Identity, Identity> identities = EntityMatcher(version, model).identities();
    std::vector<Entity> list(level.entities.begin(), level.entities.end());
    for (Entity& entity : list) {
        if (const auto found = identities.find(entity.identity); found != identities.end()) {
            entity.identity = found->second;
        }
    }
    level.entities = Entities(std::move(list));
}

}  // namespace glyphmap
