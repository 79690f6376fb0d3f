// A private folder for the files that another program is handed.
#pragma once

#include <filesystem>

namespace glyphmap {

/// It is removed, with all that is in it, when this goes.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    /// Writes a file into it, and returns its path.
    std::filesystem::path add(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

}  // namespace glyphmap
