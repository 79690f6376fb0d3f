#include "app/project_files.hpp"

#include "app/git.hpp"
#include "glyphmap/files/listing.hpp"
#include "glyphmap/files/sifting.hpp"
#include "glyphmap/formats/json/json_legend.hpp"
#include "glyphmap/storage/files.hpp"

#include <algorithm>
#include <numeric>

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

class FolderWalker {
public:
    explicit FolderWalker(const Progress& progress) : progress_(progress) {}

    std::vector<ProjectFile> files_in(const fs::path& root) {
        walk(root,
             find_upwards(root, ".git").empty() ? std::set<std::string>() : ignored_by_git(root),
             "");
        // A link to a file that is there anyway would list its maps twice.
        for (const fs::path& link : links_) {
            if (std::ranges::none_of(
                    files_, [&](const ProjectFile& file) { return same_file(file.path, link); })) {
                files_.push_back({link});
            }
        }
        std::ranges::sort(files_, is_listed_before, &ProjectFile::path);
        return std::move(files_);
    }

private:
    /// `ignored` is relative to a folder that lies `prefix` above this one.
    void walk(const fs::path& folder, const std::set<std::string>& ignored,
              const std::string& prefix) {
        progress_.report(0, 1);
        std::error_code failure;
        for (fs::directory_iterator entry(folder, failure);
             !failure && entry != fs::directory_iterator(); entry.increment(failure)) {
            const std::string name = entry->path().filename();
            if (name.starts_with('.') || name.ends_with('~') || name.ends_with(legend_file_name) ||
                ignored.contains(prefix + name)) {
                continue;
            }
            std::error_code unknown;
            const fs::path path = folder == "." ? fs::path(name) : folder / name;
            if (entry->is_regular_file(unknown) && entry->is_symlink(unknown)) {
                links_.push_back(path);
            } else if (entry->is_regular_file(unknown)) {
                files_.push_back({path});
            } else if (entry->is_symlink(unknown) || !entry->is_directory(unknown)) {
                continue;
            } else if (path_exists(path / ".git")) {
                walk(path, ignored_by_git(path), "");
            } else {
                walk(path, ignored, prefix + name + '/');
            }
        }
        if (failure) {
            files_.push_back({folder, true});  // Opening it gives the error.
        }
    }

    const Progress& progress_;
    std::vector<ProjectFile> files_;
    std::vector<fs::path> links_;
};

std::optional<Document> open_if_map(const fs::path& path, const ReadOptions& options,
                                    const Progress& progress, Detail detail) {
    constexpr std::size_t head_size = 1 << 14;
    std::string head = read_head(path, head_size);
    if (options.from == nullptr && !may_be_map_file(path, head)) {
        return std::nullopt;
    }
    const auto bytes = std::make_shared<const std::string>(
        head.size() < head_size ? std::move(head) : read_file(path, progress));
    const Source source{.path = path, .text = *bytes, .options = options};
    if (!is_worth_parsing(source)) {
        return std::nullopt;
    }
    try {
        Document document = document_from(path, options, bytes, progress, detail);
        return holds_likely_map(document) ? std::optional(std::move(document)) : std::nullopt;
    } catch (const Error& error) {
        if (is_broken_map_file(source, error)) {
            throw;
        }
        return std::nullopt;
    }
}

}  // namespace

std::vector<ProjectFile> project_files(std::span<const fs::path> roots, const Progress& progress) {
    std::vector<ProjectFile> files;
    std::set<fs::path> seen;
    for (const fs::path& root : roots) {
        for (ProjectFile& file : is_folder(root) ? FolderWalker(progress).files_in(root)
                                                 : std::vector<ProjectFile>{{root, true}}) {
            if (roots.size() == 1 || seen.insert(file.path.lexically_normal()).second) {
                files.push_back(std::move(file));
            }
        }
    }
    return files;
}

bool is_project(std::span<const fs::path> roots) {
    return roots.size() > 1 || std::ranges::any_of(roots, is_folder);
}

void require_project(std::span<const fs::path> roots, const ReadOptions& options) {
    if (options.lines) {
        throw Error("--lines is about one file, and not about several");
    }
    for (const fs::path& root : roots) {
        if (!path_exists(root)) {
            throw system_failure(root, "read");
        }
    }
}

std::optional<Document> open_in_project(const ProjectFile& file, ReadOptions options,
                                        const Progress& progress, Detail detail) {
    if (file.is_named && is_folder(file.path)) {
        errno = EACCES;
        throw system_failure(file.path, "read");
    }
    try {
        if (file.is_named) {
            return open_document(file.path, options, false, progress,
                                 detail == Detail::cells ? detail : Detail::with_game);
        }
        const std::optional<std::string> wanted = std::exchange(options.map, {});
        std::optional<Document> document = open_if_map(file.path, options, progress, detail);
        if (!document || !wanted) {
            return document;
        }
        const auto map = std::ranges::find_if(
            document->maps, [&](const Map& each) { return answers_to(each, *wanted); });
        document->current = map - document->maps.begin();
        document->is_map_chosen = true;
        return map != document->maps.end() ? std::move(document) : std::nullopt;
    } catch (Error& error) {
        error.locate({file.path});
        throw;
    }
}

std::vector<std::size_t> wanted_maps(const Document& document) {
    std::vector<std::size_t> maps(document.is_map_chosen ? 1 : document.maps.size());
    std::iota(maps.begin(), maps.end(), document.is_map_chosen ? document.current : 0);
    return maps;
}

}  // namespace glyphmap
