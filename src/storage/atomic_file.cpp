#include "glyphmap/storage/atomic_file.hpp"

#include "glyphmap/storage/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cstdlib>
#include <system_error>

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

/// Unlike `fs::canonical`, also follows a link whose target does not exist yet.
fs::path behind_links(fs::path path) {
    constexpr int max_links = 40;
    std::error_code ignored;
    for (int links = 0; fs::is_symlink(path, ignored); ++links) {
        if (links == max_links) {
            throw Error(Place{path}, "cannot write: its symbolic links form a loop");
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

mode_t mode_of_new_files() {
    const mode_t mask = ::umask(0);
    ::umask(mask);
    return 0666 & ~mask;
}

}  // namespace

AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)) {
    struct stat old {};
    const bool exists = ::stat(path_.c_str(), &old) == 0;
    if (path_ == standard_stream) {
        file_ = Descriptor(::dup(STDOUT_FILENO));
    } else if (exists && S_ISDIR(old.st_mode)) {
        throw Error(Place{path_}, "this is a folder; name a file in it");
    } else if (exists && !S_ISREG(old.st_mode)) {
        file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
    } else {
        target_ = behind_links(path_);
        require_folder_of(target_);
        temporary_ = target_.parent_path() / ".glyphmap-XXXXXX";
        file_ = Descriptor(::mkostemp(temporary_.data(), O_CLOEXEC));
    }
    if (!file_) {
        throw system_failure(path_, target_.empty() ? "write" : "write in its folder");
    }
    if (!temporary_.empty()) {
        // Only root can give a file away, and some file systems have no modes. Neither is a
        // reason not to save.
        if (exists && ::fchown(file_.number(), old.st_uid, old.st_gid) != 0) {
            [[maybe_unused]] const int ignored = ::fchown(file_.number(), -1, old.st_gid);
        }
        ::fchmod(file_.number(), exists ? old.st_mode & 07777 : mode_of_new_files());
    }
}

AtomicFile::~AtomicFile() {
    if (!temporary_.empty()) {
        ::unlink(temporary_.c_str());
    }
}

void AtomicFile::write(std::string_view bytes) {
    constexpr std::size_t block_size = std::size_t{256} << 10;
    for (; !bytes.empty(); bytes.remove_prefix(std::min(bytes.size(), block_size))) {
        buffer_ += bytes.substr(0, block_size);
        if (buffer_.size() >= block_size) {
            flush();
        }
    }
}

void AtomicFile::flush() {
    if (!file_.write_all(buffer_)) {
        throw system_failure(path_, "write");
    }
    buffer_.clear();
}

void AtomicFile::sync() {
    flush();
    if (!temporary_.empty() && ::fsync(file_.number()) != 0) {
        throw system_failure(path_, "write");
    }
}

void AtomicFile::commit() {
    sync();
    if (temporary_.empty()) {
        return;
    }
    if (::rename(temporary_.c_str(), target_.c_str()) != 0) {
        throw system_failure(path_, "replace it");
    }
    temporary_.clear();
    sync_folder(target_.parent_path());
}

void write_file(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace glyphmap
