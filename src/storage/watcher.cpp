#include "glyphmap/storage/watcher.hpp"

#include "glyphmap/storage/files.hpp"

#include <sys/inotify.h>

#include <array>
#include <cerrno>
#include <cstring>

namespace glyphmap {

void Watcher::watch(const std::filesystem::path& file) {
    if (file != file_ && !file.empty()) {
        events_ =
            events_ ? std::move(events_) : Descriptor(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
        file_ = file;
        watch_nearest_folder();
    }
}

/// A checkout may remove the folder and bring it back. Meanwhile the one above is watched.
void Watcher::watch_nearest_folder() {
    const auto nearest = [this] {
        std::filesystem::path folder = file_.parent_path();
        while (!path_exists(folder) && folder.has_relative_path()) {
            folder = folder.parent_path();
        }
        return folder;
    };
    // A folder that comes or goes between looking and watching would never be heard of.
    for (bool is_settled = false; !is_settled;) {
        const std::filesystem::path folder = nearest();
        folder_is_gone_ = folder != file_.parent_path();
        const int previous = std::exchange(
            watch_, ::inotify_add_watch(events_.number(), folder.c_str(),
                                        IN_MOVED_TO | IN_MOVE_SELF |
                                            (folder_is_gone_ ? IN_CREATE : IN_CLOSE_WRITE)));
        const bool has_vanished = watch_ < 0 && errno == ENOENT && folder.has_relative_path();
        if (previous != watch_) {
            ::inotify_rm_watch(events_.number(), previous);
        }
        is_settled = !has_vanished && nearest() == folder;
    }
}

bool Watcher::take_news() {
    bool concerns_file = false;
    bool concerns_folder = false;
    std::array<char, 4096> bytes{};
    for (ssize_t count = 0;
         events_ && (count = ::read(events_.number(), bytes.data(), bytes.size())) > 0;) {
        for (const char* at = bytes.data(); at < bytes.data() + count;) {
            inotify_event event{};
            std::memcpy(&event, at, sizeof event);
            at += sizeof event;
            concerns_file = concerns_file || (event.mask & IN_Q_OVERFLOW) != 0 ||
                            (event.len > 0 && file_.filename() == at);
            concerns_folder =
                concerns_folder ||
                (event.wd == watch_ &&
                 (folder_is_gone_ || (event.mask & (IN_IGNORED | IN_MOVE_SELF)) != 0));
            at += event.len;
        }
    }
    if (concerns_folder) {
        watch_nearest_folder();
    }
    return concerns_file || concerns_folder;
}

}  // namespace glyphmap
