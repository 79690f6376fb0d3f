// All the maps that the editor can go to: those of the project, and those of the open documents.
#pragma once

#include "glyphmap/game/game_data.hpp"
#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// In the project's order. A file that is open is listed as it is in the editor.
std::vector<SharedListing> catalogue_of(const GameData& data);

struct CatalogueEntry {
    SharedListing file;
    std::size_t map = 0;

    /// Its name, or for a map that has none its file's.
    std::string label() const;
};

/// Goes on once every file of the project, if there is one, has been read.
Message with_whole_project(const GameData& data, Continuation next);

/// Reads again the files of the project that have changed, and then goes on.
Message with_project_reread(const GameData& data, Continuation next);

/// By name or number in the file in view, or else by name or path anywhere. Throws an `Error` if
/// there is none, or several.
CatalogueEntry entry_named(const GameData& data, const std::string& name);

/// What goes to a map. The file in view stays open.
Invocation going_to(const GameData& data, const CatalogueEntry& entry);

}  // namespace glyphmap
