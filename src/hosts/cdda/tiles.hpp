// A terrain or a piece of furniture, as the game's data has it.
#pragma once

#include "glyphmap/level/cell.hpp"
#include "hosts/cdda/cdda_data.hpp"

namespace glyphmap {

struct CddaTile {
    std::string id;
    std::string name;
    Cell look{U'?'};
    bool is_solid = false;
    bool is_opaque = false;
    bool is_door = false;
    Passage passage = Passage::none;
    bool joins = false;  ///< It is drawn as a line to its like.
    std::vector<std::string> groups;
    std::vector<std::string> joins_groups;
};

/// Reads each tile once.
class CddaTiles {
public:
    explicit CddaTiles(std::shared_ptr<const CddaData> data) : data_(std::move(data)) {}

    /// A regional id gives the likeliest of what the default region has for it. Null if there is
    /// none.
    const CddaTile* find(std::string_view type, const std::string& id);

private:
    std::string regional(std::string_view type, const std::string& id) const;

    std::shared_ptr<const CddaData> data_;
    std::map<std::pair<std::string_view, std::string>, std::optional<CddaTile>> known_;
};

}  // namespace glyphmap
