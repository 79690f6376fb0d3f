// The JSON of the game or of a mod, with its objects by type and id.
#pragma once

#include "glyphmap/formats/json/json_value.hpp"

#include <deque>
#include <map>
#include <mutex>
#include <set>

namespace glyphmap {

/// A file is parsed only when one of its types is asked for, since most are not. It may be shared
/// by threads.
class DataFolder {
public:
    /// The last one first, since that is the one that the game keeps.
    using Objects = std::vector<JsonValue>;

    void add(std::filesystem::path path, std::string text);

    /// A `mapgen` goes by each of its `om_terrain`, a chunk has the type `nested`, and a special or
    /// a city building has the type `building` and goes by each terrain in it.
    const Objects& find(std::string_view type, const std::string& id) const;
    bool has_any(std::string_view type) const;
    /// Whether an object of any type has this id.
    bool has_id(std::string_view id) const;
    /// The letters with combining marks, side by side, of the palettes that a text mentions.
    std::string marked_letters_for(std::string_view text) const;
    const Source* source_at(const std::filesystem::path& path) const;

private:
    struct File {
        std::string text;
        Source source;
        std::set<std::string_view> types;
    };
    using Index = std::map<std::string, Objects, std::less<>>;

    std::vector<const Source*> sources_of(std::string_view type) const;
    const Index& index_of(std::string_view type) const;

    std::deque<File> files_;
    std::vector<std::pair<std::string, std::string>> marked_letters_;  ///< By a palette's id.
    mutable std::vector<std::size_t> ids_;  ///< As hashes, sorted once they are needed.
    mutable bool are_ids_sorted_ = false;
    mutable std::map<std::string, Index, std::less<>> indexes_;
    mutable std::mutex mutex_;
};

/// A folder that this program has read before is read again only if its files have changed.
std::shared_ptr<const DataFolder> read_data_folder(const std::filesystem::path& folder,
                                                   const Source& source);

/// The strings in a value: itself, or those in its lists, however deep.
std::vector<std::string> strings_in(const JsonValue& value);

/// `house_01` and a quarter turn, for `house_01_east`.
std::pair<std::string, int> without_direction(std::string_view terrain);

}  // namespace glyphmap
