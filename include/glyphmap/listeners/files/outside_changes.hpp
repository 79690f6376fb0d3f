// What becomes of the open document when its file is changed by something else.
#pragma once

#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// Loads the file's version, merges it or asks, as the unsaved work requires.
Message file_changed(const GameData& data);

/// Merges the file's version with the unsaved work, and asks only where they conflict.
Message merging_file(const GameData& data);

/// Takes a version that differs in what the user has just chosen. Their other unsaved work stays.
Message with_chosen_version(const GameData& data, const SharedDocument& version);

/// Takes this version of the file together with the unsaved work; none unless all of both is kept.
std::optional<Message> merged_cleanly(const GameData& data, const SharedDocument& version);

}  // namespace glyphmap
