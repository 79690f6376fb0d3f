#include "glyphmap/app/project_reader.hpp"

#include "app/parallel.hpp"
#include "app/project_files.hpp"

namespace glyphmap {
namespace {

SharedListing listing_of(const ProjectFile& file, const ReadOptions& options,
                         const Progress& progress) {
    const auto broken = [&](Diagnostic error) {
        return std::make_shared<const ListedFile>(
            ListedFile{.path = file.path, .error = std::move(error)});
    };
    try {
        const std::optional<Document> document = open_in_project(file, options, progress);
        return document ? std::make_shared<const ListedFile>(listed_file(*document)) : nullptr;
    } catch (const Error& error) {
        return broken(error.diagnostic());
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        return broken({{file.path}, failure.what()});
    }
}

}  // namespace

void ProjectReader::start(Project project) {
    thread_ = {};
    if (project.roots != read_.roots) {
        known_.clear();
    }
    shows_parts_ = !project.is_whole;
    project.files.clear();
    project.is_whole = false;
    read_ = project;
    has_news_ = false;
    thread_ = std::jthread([this, project = std::move(project)](const std::stop_token& stop) {
        std::optional<Diagnostic> error;
        try {
            read(project, Progress([&](double) {
                     if (stop.stop_requested()) {
                         throw Cancelled();
                     }
                 }));
        } catch (const std::exception& failure) {
            error = {{project.roots[0]}, failure.what()};
        }
        const std::scoped_lock lock(mutex_);
        if (error) {
            read_.files.push_back(std::make_shared<const ListedFile>(
                ListedFile{.path = project.roots[0], .error = error}));
        }
        has_news_ = read_.is_whole = true;
    });
}

void ProjectReader::read(const Project& project, const Progress& progress) {
    const std::vector<ProjectFile> files = project_files(project.roots, progress);
    KnownFiles known;
    in_parallel(
        files.size(),
        [&](std::size_t index, const Progress& own) -> Finish {
            const std::filesystem::path& path = files[index].path;
            std::error_code ignored;
            Known file{{std::filesystem::last_write_time(path, ignored),
                        std::filesystem::file_size(path, ignored)}};
            const auto old = known_.find(path);
            file.listing = old != known_.end() && old->second.stamp == file.stamp
                               ? old->second.listing
                               : listing_of(files[index], project.options, own);
            return [this, &known, &path, file] {
                known[path] = file;
                const std::scoped_lock lock(mutex_);
                if (file.listing) {
                    read_.files.push_back(file.listing);
                    has_news_ = shows_parts_;
                }
            };
        },
        progress);
    known_ = std::move(known);
}

SharedProject ProjectReader::take_news() {
    std::unique_lock lock(mutex_);
    if (!std::exchange(has_news_, false)) {
        return nullptr;
    }
    SharedProject project = std::make_shared<const Project>(read_);
    lock.unlock();
    if (project->is_whole) {
        thread_ = {};
    }
    return project;
}

SharedProject ProjectReader::wait(const Progress& progress) {
    while (true) {
        if (SharedProject project = take_news(); project && project->is_whole) {
            return project;
        }
        progress.report(0, 1);
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

}  // namespace glyphmap
