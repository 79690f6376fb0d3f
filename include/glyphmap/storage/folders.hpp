// The user's own folders, as the XDG Base Directory specification places them.
#pragma once

#include <filesystem>
#include <string>

namespace glyphmap {

/// `$XDG_CONFIG_HOME/glyphmap`; empty if there is no home folder either.
std::filesystem::path config_folder();

/// The same under `$XDG_DATA_HOME` and `$XDG_STATE_HOME`.
std::filesystem::path data_folder();
std::filesystem::path state_folder();

/// The path with a leading `~/` replaced by the home folder.
std::filesystem::path with_home(const std::filesystem::path& path);

}  // namespace glyphmap
