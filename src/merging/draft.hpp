// One version's text while its maps are taken out, renamed and put in order for a merge.
#pragma once

#include "glyphmap/document/document.hpp"

namespace glyphmap {

/// Each change throws an `Error` if it cannot be made safely.
class Draft {
public:
    /// A map that was taken out, and the one that it touched.
    struct Addition {
        Identity map;
        std::string text;
        Identity neighbour;
        bool is_after = true;
    };

    /// `maps` says which map each entry of `bytes` is. They are read as `like` was.
    Draft(const Document& like, std::vector<Identity> maps, std::string bytes);

    const std::string& bytes() const { return *document_.original.bytes; }
    const std::vector<Identity>& maps() const { return maps_; }
    bool has(Identity map) const { return position_of(map) < maps_.size(); }

    void remove(Identity map);
    void rename(Identity map, const std::string& name);
    /// Puts its maps in the order in which they are among these.
    void sort_as(const std::vector<Identity>& wanted);

    /// Takes out the other maps, as far as each touches a neighbour. They go back in reverse order.
    std::vector<Addition> take_out_all_but(const std::vector<Identity>& kept);
    void put_back(const Addition& addition);

private:
    std::size_t position_of(Identity map) const;
    void rewrite(const Document& like, std::string bytes);

    Document document_;
    std::vector<Identity> maps_;
};

}  // namespace glyphmap
