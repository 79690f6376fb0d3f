// The entities of a level.
#pragma once

#include "glyphmap/level/entity.hpp"
#include "glyphmap/level/grid.hpp"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace glyphmap {

/// A list in the order of drawing. Copies share it until one of them is changed.
class Entities {
public:
    /// What drawing needs of an entity. These lie side by side, since every frame goes through them
    /// all.
    struct Figure {
        Rect cover;
        Cell look;
        Identity identity;
    };

    Entities() = default;
    explicit Entities(std::vector<Entity> list);

    std::span<const Entity> all() const {
        return shared_ ? shared_->list : std::span<const Entity>();
    }
    auto begin() const { return all().begin(); }
    auto end() const { return all().end(); }
    std::size_t size() const { return all().size(); }
    bool empty() const { return all().empty(); }
    const Entity& operator[](std::size_t position) const { return all()[position]; }

    const Figure& figure(std::size_t position) const { return shared_->figures[position]; }

    std::optional<std::size_t> position_of(Identity identity) const;
    std::optional<std::size_t> position_of_id(int id) const;
    /// The positions of those whose cover reaches into an area, in order.
    std::vector<std::size_t> touching(Rect area) const;
    /// Those at a cell: the smallest first, and of equals the one that is drawn on top.
    std::vector<std::size_t> at(Point cell) const;
    /// The box around them all.
    Rect bounds() const;
    /// Above every id that one has or links to.
    int next_id() const;

    void insert(std::size_t position, Entity entity);
    void replace(std::size_t position, Entity entity);
    void erase(std::size_t position);

    bool shares_list_with(const Entities& other) const { return shared_ == other.shared_; }
    /// The order does not count, since a file puts a new entity where its own syntax wants it.
    friend bool operator==(const Entities& a, const Entities& b);

private:
    struct Shared {
        std::vector<Entity> list;
        std::vector<Figure> figures;
    };

    Shared& own();
    std::span<const Figure> figures() const {
        return shared_ ? shared_->figures : std::span<const Figure>();
    }

    std::shared_ptr<Shared> shared_;
};

Entities moved(const Entities& entities, Point by);

/// `1 entity`, `2 entities`.
std::string entity_count(std::size_t count);

/// Their number, and as many labels as a notice has room for.
std::string few_of(std::vector<std::string> labels);

/// By its name, or else by its number in the list, from 1. Throws an `Error` if there is none or if
/// several have the name.
std::size_t entity_named(const Entities& entities, std::string_view name);

/// A mark at each spot within `extent`, which differs from kind to kind. As one more layer, it
/// tells where a line was inserted among lines that are alike.
Grid entity_marks(const Entities& entities, Rect extent);

/// The entity that a link leads to; none if it is no such link, or leads nowhere.
std::optional<std::size_t> link_target(const Property& link, const Entities& entities);

}  // namespace glyphmap
