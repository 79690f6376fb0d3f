// Replaces a file all at once, or not at all.
#pragma once

#include "glyphmap/storage/descriptor.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace glyphmap {

/// Bytes go to a temporary file beside the target, which `commit` renames over it. The target's
/// permissions and owner are kept, and a symbolic link is followed. Standard output, a pipe or a
/// device cannot be replaced, and is written directly; waiting for a pipe can be cancelled.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path path, Progress progress = {});
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    /// Without `commit`, leaves the target as it was.
    ~AtomicFile();

    void write(std::string_view bytes);
    /// Gets every byte onto the disk, and takes no more. Of several files, sync all before
    /// committing the first.
    void sync();
    void commit();

private:
    void flush();

    std::filesystem::path path_;
    Progress progress_;
    std::filesystem::path target_;
    std::string temporary_;
    Descriptor file_;
    std::string buffer_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace glyphmap
