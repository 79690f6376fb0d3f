// What a journal holds for a document, and the levels that come of it.
#pragma once

#include "glyphmap/document/matching.hpp"

namespace glyphmap {

struct UnsavedWork {
    std::vector<Map> maps;            ///< Those that changed: `name`, `level` and `saved` alone.
    std::vector<std::string> labels;  ///< What to call each.
    /// If the text around the maps had changed too, the document with that text. The matches are
    /// then about this.
    std::shared_ptr<const Document> with_text;
    bool is_text_stale = false;
    MapMatches matches;  ///< Which of the document's each is.
    int changes = 0;
    bool file_has_changed = false;
    bool has_entities = true;  ///< If not, the file's own follow the recovered cells.
};

struct RecoveredLevels {
    std::map<std::size_t, Level> levels;  ///< By map, where they differ from the document's.
    bool is_stale = false;                ///< They lack what has changed in the file since.
};

/// In a host file that has changed since, both changes are kept if they can be. Throws an `Error`
/// for a map that has no sure match.
RecoveredLevels recovered_levels(const UnsavedWork& work, const Document& opened);

}  // namespace glyphmap
