// All that a mapgen file can refer to: its own objects, those of its mod, and the game's.
#pragma once

#include "glyphmap/tools/check/game_rules.hpp"
#include "hosts/cdda/data_folder.hpp"

namespace glyphmap {

/// The folders that were found for a file, its mod's first.
class CddaFolders : public GameFiles {
public:
    std::vector<std::shared_ptr<const DataFolder>> list;
};

class CddaData {
public:
    /// Looks for the game, unless the source has it already. Throws an `Error` if `--game` names a
    /// folder that is none.
    explicit CddaData(const Source& source);

    bool has_game() const { return folders_ != nullptr; }
    const std::shared_ptr<const CddaFolders>& folders() const { return folders_; }
    const std::filesystem::path& own_path() const { return own_path_; }

    /// The one that counts first, and then those that it has replaced.
    std::vector<JsonValue> find(std::string_view type, const std::string& id) const;
    bool has_id(std::string_view id) const;
    const Source* source_at(const std::filesystem::path& path) const;

    /// The size of the largest chunk that an item of `place_nested` may put down.
    Size largest_chunk(const JsonObject& item) const;

private:
    std::filesystem::path own_path_;
    std::shared_ptr<const CddaFolders> folders_;
    std::vector<std::shared_ptr<const DataFolder>> all_;  ///< The file's own text, and then those.
};

}  // namespace glyphmap
