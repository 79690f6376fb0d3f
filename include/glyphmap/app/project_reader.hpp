// Lists the maps of a project on other threads, so that the editor answers keys meanwhile.
#pragma once

#include "glyphmap/base/progress.hpp"
#include "glyphmap/files/listing.hpp"

#include <map>
#include <mutex>
#include <thread>

namespace glyphmap {

class ProjectReader {
public:
    /// Begins to read, and drops any reading that is under way. Files that have not changed since
    /// the last one are not read again.
    void start(Project project);

    /// Whether `take_news` has yet to give the whole project.
    bool is_reading() const { return thread_.joinable(); }

    /// The project as far as it is read; null if nothing has been added since this was last asked.
    /// One that was whole before stays as it was until it is whole again.
    SharedProject take_news();

    /// Waits for the whole project, for as long as `progress` allows.
    SharedProject wait(const Progress& progress);

private:
    struct Known {
        std::pair<std::filesystem::file_time_type, std::uintmax_t> stamp;
        SharedListing listing;  ///< Null if it holds no map.
    };
    using KnownFiles = std::map<std::string, Known>;

    void read(const Project& project, const Progress& progress);

    KnownFiles known_;  ///< Only the thread uses it.
    std::mutex mutex_;
    Project read_;
    bool has_news_ = false;
    bool shows_parts_ = true;
    std::jthread thread_;
};

}  // namespace glyphmap
