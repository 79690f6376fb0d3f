// Makes, copies, renames and deletes a map that is a file by itself. Each is done on disk at once.
#pragma once

#include "glyphmap/game/game_data.hpp"
#include "glyphmap/game/message.hpp"

namespace glyphmap {

/// Each is about the file in view. A name gets its folder and its extension.
Message with_new_file(const GameData& data, const std::string& name, Size size);
Message with_copied_file(const GameData& data, const std::string& name);
Message with_renamed_file(const GameData& data, const std::string& name);
Message without_file(const GameData& data, bool asks);

/// What undoes or redoes one of those; none unless that is the nearest step from here.
std::optional<Message> file_step_undone(const GameData& data);
std::optional<Message> file_step_redone(const GameData& data);

}  // namespace glyphmap
