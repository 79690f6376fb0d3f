// Entities that go along with cells which are turned, moved, copied or pasted.
#pragma once

#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// A change to the entities, and what the user should know of it.
struct Carried {
    Delta delta;
    std::vector<std::string> notes;
};

/// Turns those that lie wholly in the selection, or without one all, as the cells of `area` are.
Carried turned_along(const GameData& data, const Invocation& call, Rect area, Flip flip,
                     Point corner);

/// Those that lie wholly in a box, with its top left as 0,0.
Entities entities_within(Rect box, const GameData& data, const Invocation& call);

/// Removes from the map those that these are copies of, unless other code needs them.
Carried cut_along(const GameData& data, const Entities& entities);

/// Puts a piece's entities down at the cursor. What was cut or lifted from this map stays itself,
/// so that links to it hold. All else is a copy.
Carried pasted_along(const GameData& data, const Level& piece);

/// Brings in the entities of another file's level, beside the map's own or in their place. A level
/// that has none leaves the map's own.
Carried imported_along(const GameData& data, const Level& other, bool replaces);

/// A copy that is no longer tied to its original.
Entity as_copy(Entity entity, int id);

/// Where the next new entity's id comes from: it counts up, or stays 0 in a file that has no ids.
class NewIds {
public:
    explicit NewIds(const Map& map) : next_(map.host ? 0 : map.next_entity_id()) {}
    int take() { return next_ == 0 ? 0 : next_++; }

private:
    int next_;
};

}  // namespace glyphmap
