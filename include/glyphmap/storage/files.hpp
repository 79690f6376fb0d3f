// Reading files and folders, with errors that name the path and the cause.
#pragma once

#include "glyphmap/base/diagnostic.hpp"
#include "glyphmap/base/progress.hpp"
#include "glyphmap/level/limits.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

/// The path that stands for standard input or output.
inline constexpr std::string_view standard_stream = "-";

/// All bytes of a file, or of standard input. Refuses a folder, and a file past the size limit.
/// Waiting for a pipe can be cancelled through `progress`.
std::string read_file(const std::filesystem::path& path, const Progress& progress = {},
                      std::size_t limit = max_file_bytes);

/// For a file that the user did not name: refuses a pipe or a device, which could block for ever.
std::string read_ordinary_file(const std::filesystem::path& path);

/// The first bytes of an ordinary file.
std::string read_head(const std::filesystem::path& path, std::size_t most);

/// Unlike `std::filesystem::is_directory`, never throws.
bool is_folder(const std::filesystem::path& path);

/// The program's own descriptor that a path such as `-` or `/dev/stdout` stands for in writing.
std::optional<int> own_descriptor(const std::filesystem::path& path);

/// Whether writing goes straight into it, as into a pipe, a device or such a descriptor.
bool is_stream(const std::filesystem::path& path);

/// Unlike `std::filesystem::canonical`, also follows a link whose target does not exist yet.
std::filesystem::path behind_links(std::filesystem::path path);

/// A new name in a folder is safe from a power cut only once the folder is synced too.
void sync_folder(const std::filesystem::path& folder);

/// Unlike `std::filesystem::exists`, never throws.
bool path_exists(const std::filesystem::path& path);

/// Throws unless the folder that `path` would lie in exists.
void require_folder_of(const std::filesystem::path& path);

/// Creates a folder and those above it. New ones are private to the user, as XDG asks.
void make_folders(const std::filesystem::path& folder);

/// Whether a file exists and is not meant to be changed. Root too is held to its mode bits.
bool is_read_only(const std::filesystem::path& path);

/// The sorted names in a folder, folders ending in `/`. None if it cannot be read.
std::vector<std::string> folder_entries(const std::filesystem::path& folder);

/// The nearest file called `name` in `folder` or above it; empty if there is none.
std::filesystem::path find_upwards(const std::filesystem::path& folder, std::string_view name);

/// An error about `path` whose cause is `errno`, as in "cannot read: permission denied".
Error system_failure(const std::filesystem::path& path, std::string_view action);

}  // namespace glyphmap
