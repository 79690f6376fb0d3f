// One item of a list such as `place_loot`, as an entity.
#pragma once

#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/level/entity.hpp"

#include <optional>
#include <string>
#include <vector>

namespace glyphmap {

class CddaItem {
public:
    /// None unless it has an `x` and a `y` that are numbers or ranges.
    static std::optional<CddaItem> read(const JsonValue& item, const std::string& kind);

    const Entity& entity() const { return entity_; }
    /// Its text with what differs in `after`, which is of its kind.
    std::string respelt(const Entity& after) const;

private:
    explicit CddaItem(const JsonValue& item) : object_(item) {}

    void move_along(JsonObjectEdit& edit, const std::string& name, int Point::*axis,
                    const Entity& after) const;

    JsonObject object_;
    Entity entity_;
    std::string name_key_;
};

/// The text of an item that says what an entity does. A copy is spelt as its original was. Throws
/// an `Error` for a kind that the game does not have.
std::string item_text(const Entity& entity);

/// Whether its `x` or its `y` is written with the greater number first.
bool runs_backwards(const Entity& entity);

std::vector<std::string> cdda_kinds();
std::string kind_of_list(std::string_view list);
std::string list_of_kind(const std::string& kind);

}  // namespace glyphmap
