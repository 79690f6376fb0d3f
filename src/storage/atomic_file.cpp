#include "glyphmap/storage/atomic_file.hpp"

#include "glyphmap/storage/files.hpp"
#include "storage/permissions.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <chrono>
#include <cstdlib>
#include <system_error>
#include <thread>

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

/// A pipe cannot be opened until it has a reader.
Descriptor open_stream(const fs::path& path, bool is_pipe, const Progress& progress) {
    while (true) {
        Descriptor stream(::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
        if (stream || !is_pipe || errno != ENXIO) {
            return stream;
        }
        progress.report(0, 1);
        std::this_thread::sleep_for(std::chrono::milliseconds(wait_milliseconds));
    }
}

}  // namespace

AtomicFile::AtomicFile(fs::path path, Progress progress)
    : path_(std::move(path)), progress_(std::move(progress)) {
    struct stat old {};
    const bool exists = ::stat(path_.c_str(), &old) == 0;
    if (const auto number = own_descriptor(path_)) {
        file_ = Descriptor(::dup(*number));
    } else if (exists && S_ISDIR(old.st_mode)) {
        throw Error(Place{path_}, "this is a folder; name a file in it");
    } else if (exists && !S_ISREG(old.st_mode)) {
        file_ = open_stream(path_, S_ISFIFO(old.st_mode), progress_);
    } else {
        target_ = behind_links(path_);
        require_folder_of(target_);
        temporary_ = target_.parent_path() / ".glyphmap-XXXXXX";
        file_ = Descriptor(::mkostemp(temporary_.data(), O_CLOEXEC));
    }
    if (!file_) {
        throw system_failure(path_, target_.empty() ? "write" : "write in its folder");
    }
    if (!temporary_.empty() && exists) {
        copy_permissions(target_, old, file_);
    } else if (!temporary_.empty()) {
        give_usual_permissions(file_);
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
    if (!file_.write_all(buffer_, progress_)) {
        throw system_failure(path_, "write");
    }
    buffer_.clear();
}

void AtomicFile::sync() {
    flush();
    if (!temporary_.empty() && file_ && ::fsync(std::exchange(file_, {}).number()) != 0) {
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
