// The web editor's project file, which holds the JSON of each level in a string.
#pragma once

#include "glyphmap/formats/json/json_value.hpp"

namespace glyphmap {

/// None for any other JSON.
std::vector<JsonObject> project_levels(const JsonValue& top);

/// Runs `work` on the JSON that a level's `data` holds.
void inside_project(const JsonValue& data, const std::function<void(const Source&)>& work);

/// The JSON string changed to say `text`, with its own escapes before and after the change.
std::string restrung(const JsonValue& string, std::string_view text);

std::vector<MapEntry> project_entries(const Source& source);

}  // namespace glyphmap
