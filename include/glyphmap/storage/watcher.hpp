// Notices that a file has been written, with no wake-ups until it is.
#pragma once

#include "glyphmap/storage/descriptor.hpp"

#include <filesystem>

namespace glyphmap {

/// It watches the file's folder, since git and most editors replace a file and do not write into
/// it.
class Watcher {
public:
    /// An empty path watches nothing.
    void watch(const std::filesystem::path& file);

    /// Readable when there is news; negative if nothing is watched.
    int descriptor() const { return events_.number(); }

    /// Takes the news, and returns whether any of it may be about the file.
    bool take_news();

private:
    void watch_nearest_folder();

    Descriptor events_;
    std::filesystem::path file_;
    int watch_ = -1;
    bool folder_is_gone_ = false;
};

}  // namespace glyphmap
