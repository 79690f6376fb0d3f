// What the two sides of a merge have changed in different ways.
#pragma once

#include "glyphmap/base/geometry.hpp"
#include "glyphmap/base/identity.hpp"
#include "glyphmap/level/grid.hpp"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace glyphmap {

/// The version that both sides started from, and what each made of it.
template <typename Value>
struct Versions {
    Value base;
    Value ours;
    Value theirs;
};

/// The side that has changed it; none if both have, and not alike.
template <typename Value>
const Value* changed_side(const Value& base, const Value& ours, const Value& theirs) {
    if (ours == theirs || theirs == base) {
        return &ours;
    }
    return ours == base ? &theirs : nullptr;
}

struct Conflict {
    /// What finds it again when the same merge is made with other choices.
    struct Key {
        enum class Kind { map, tilesets, layer, entry, row, column, cells, entity, text, clash };
        Kind kind = Kind::cells;
        std::int64_t subject = 0;  ///< The number of a layer, a glyph, a line, an entity or a hunk.
        int x = 0;
        int y = 0;
        std::int64_t map = 0;
        friend auto operator<=>(const Key&, const Key&) =
            default;  // NOLINT(modernize-use-nullptr,readability-implicit-bool-conversion)
    };

    Key key;
    std::string text;  ///< What each side did, in words.
    /// Where it is in the result, as far as it has a place.
    std::optional<std::size_t> map;
    Rect cells;
    int line = 0;
    /// What each side has there: cells, or lines of text.
    std::vector<std::string> ours;
    std::vector<std::string> theirs;
};

/// The conflicts in which their side is taken. In all others it is ours.
using Choices = std::set<Conflict::Key>;

/// Gathers the conflicts of one merge.
struct Conflicts {
    Choices choices;
    std::int64_t map = 0;  ///< Tells the map that is being merged from the others.
    std::vector<Conflict> found;

    /// Notes a conflict, and returns whether their side is to be taken.
    bool takes_theirs(Conflict conflict) {
        conflict.key.map = map;
        found.push_back(std::move(conflict));
        return choices.contains(found.back().key);
    }
};

}  // namespace glyphmap
