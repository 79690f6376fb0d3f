#include "glyphmap/storage/files.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/level/limits.hpp"
#include "glyphmap/storage/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

/// Asks for a large buffer's pages all at once, and for huge ones: a fault for each small page
/// would cost more than the reading.
void prepare_pages([[maybe_unused]] std::string& buffer) {
#ifdef MADV_POPULATE_WRITE
    const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
    void* start = buffer.data();
    std::size_t room = buffer.capacity();
    if (std::align(page, page, start, room) != nullptr) {
        ::madvise(start, room - room % page, MADV_HUGEPAGE);
        ::madvise(start, room - room % page, MADV_POPULATE_WRITE);
    }
#endif
}

bool names_a_descriptor(const fs::path& path) {
    std::error_code ignored;
    return parse_number(path.filename().native()) &&
           fs::equivalent(path.parent_path(), "/proc/self/fd", ignored);
}

}  // namespace

Error system_failure(const fs::path& path, std::string_view action) {
    const std::string cause = lower_case(std::generic_category().message(errno));
    return {Place{path}, "cannot {}: {}", action, cause};
}

void sync_folder(const fs::path& folder) {
    if (const Descriptor opened(::open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC)); opened) {
        ::fsync(opened.number());
    }
}

std::string read_ordinary_file(const fs::path& path) {
    std::error_code ignored;
    if (path_exists(path) && !fs::is_regular_file(path, ignored) &&
        !fs::is_directory(path, ignored)) {
        throw Error(Place{path}, "this is not an ordinary file");
    }
    return read_file(path);
}

fs::path behind_links(fs::path path) {
    constexpr int max_links = 40;
    std::error_code ignored;
    for (int links = 0; fs::is_symlink(path, ignored) && !names_a_descriptor(path); ++links) {
        if (links == max_links) {
            throw Error(Place{path}, "cannot write: its symbolic links form a loop");
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

std::optional<int> own_descriptor(const fs::path& path) {
    if (path == standard_stream) {
        return STDOUT_FILENO;
    }
    const fs::path target = behind_links(path);
    return names_a_descriptor(target) ? parse_number(target.filename().native()) : std::nullopt;
}

bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return own_descriptor(path) || fs::is_other(fs::status(path, ignored));
}

std::string read_file(const fs::path& path, const Progress& progress, std::size_t limit) {
    const bool is_input = path == standard_stream;
    const Descriptor file(is_input
                              ? ::dup(STDIN_FILENO)
                              : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
    struct stat status {};
    if (!file || ::fstat(file.number(), &status) != 0) {
        throw system_failure(path, "read");
    }
    if (S_ISDIR(status.st_mode)) {
        throw Error(Place{path}, "this is a folder; name a file in it");
    }
    const auto check_size = [&](std::size_t size) {
        if (size > limit) {
            throw Error(Place{path}, "the file is past the limit of {} MiB", limit >> 20);
        }
    };
    check_size(status.st_size);
    std::string bytes;
    bytes.reserve(status.st_size);
    if (constexpr off_t large = 1 << 21; status.st_size >= large) {
        prepare_pages(bytes);
    }
    std::array<char, std::size_t{64} << 10> block;  // Clearing it would touch all its pages.
    const bool may_block = !S_ISREG(status.st_mode);
    const bool is_typed = may_block && ::isatty(file.number()) != 0;
    if (is_typed && !is_input) {
        throw Error(Place{path}, "this is a terminal, not a file");
    }
    for (ssize_t count = -1; count != 0;) {
        if (may_block && !is_typed) {
            file.wait_for(POLLIN, progress);
        }
        count = ::read(file.number(), block.data(), block.size());
        if (count > 0) {
            check_size(bytes.size() + count);
            bytes.append(block.data(), count);
        } else if (count < 0 && errno != EINTR && errno != EAGAIN) {
            throw system_failure(path, "read");
        }
    }
    return bytes;
}

std::string read_head(const fs::path& path, std::size_t most) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
    std::string bytes(most, '\0');
    const ssize_t count = file ? ::read(file.number(), bytes.data(), most) : -1;
    if (count < 0) {
        throw system_failure(path, "read");
    }
    bytes.resize(count);
    return bytes;
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool path_exists(const fs::path& path) {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0;
}

void require_folder_of(const fs::path& path) {
    std::error_code ignored;
    if (path.has_parent_path() &&
        fs::status(path.parent_path(), ignored).type() != fs::file_type::directory) {
        throw Error(Place{path}, "there is no folder {}; create it first",
                    path.parent_path().string());
    }
}

void make_folders(const fs::path& folder) {
    if (folder.empty() || path_exists(folder)) {
        return;
    }
    make_folders(folder.parent_path());
    if (::mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) {
        throw system_failure(folder, "create the folder");
    }
}

bool is_read_only(const fs::path& path) {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 &&
           ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 ||
            ::access(path.c_str(), W_OK) != 0);
}

std::vector<std::string> folder_entries(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code failure;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, failure);
         !failure && entry != fs::directory_iterator(); entry.increment(failure)) {
        std::error_code ignored;
        names.push_back(entry->path().filename().string() +
                        (entry->is_directory(ignored) ? "/" : ""));
    }
    std::ranges::sort(names);
    return names;
}

fs::path find_upwards(const fs::path& folder, std::string_view name) {
    for (fs::path at = fs::absolute(folder.empty() ? "." : folder).lexically_normal();;
         at = at.parent_path()) {
        if (path_exists(at / name)) {
            return (at / name).lexically_proximate(fs::current_path());
        }
        if (!at.has_relative_path()) {
            return {};
        }
    }
}

}  // namespace glyphmap
