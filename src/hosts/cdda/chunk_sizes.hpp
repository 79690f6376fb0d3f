// The sizes of Cataclysm's nested chunks, which may be defined in any of the game's files.
#pragma once

#include "glyphmap/formats/json/json_value.hpp"

#include <filesystem>
#include <map>
#include <string>

namespace glyphmap {

/// It looks in the file itself, and then below the nearest folder that is `mapgen` or a mod.
class ChunkSizes {
public:
    explicit ChunkSizes(const Source& source) : source_(source) {}

    /// Of the chunks among which an item of `place_nested` chooses. One cell if none is found.
    Size largest_in(const JsonObject& item);

private:
    void take_from(std::string_view text);
    void take_below(const std::filesystem::path& folder, int depth);
    Size size_of(const std::string& id);

    const Source& source_;
    std::map<std::string, Size> sizes_;
    bool has_read_own_ = false;
    bool has_searched_ = false;
};

}  // namespace glyphmap
