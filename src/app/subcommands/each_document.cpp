#include "app/subcommands/each_document.hpp"

#include "app/progress_bar.hpp"
#include "app/project_files.hpp"
#include "glyphmap/app/program.hpp"
#include "glyphmap/formats/json/json_legend.hpp"
#include "glyphmap/hosts/hosts.hpp"
#include "glyphmap/storage/files.hpp"

namespace glyphmap {

FileTally for_each_document(std::span<const std::filesystem::path> paths,
                            const ReadOptions& options, Detail detail,
                            const std::function<Finish(const Document&, const Progress&)>& work) {
    if (options.lines && std::ranges::any_of(paths, is_folder)) {
        throw Error("--lines is about a file, and not about a folder");
    }
    const ProgressBar bar;
    const std::vector<ProjectFile> files = project_files(paths, bar.progress());
    FileTally tally;
    const auto work_on = [&](std::size_t index, const Progress& progress) -> Finish {
        const std::filesystem::path& path = files[index].path;
        try {
            const std::optional<Document> document =
                open_in_project(files[index], options, progress, detail);
            return document ? work(*document, progress) : [] {};
        } catch (const Error& error) {
            if (paths.size() > 1 &&
                (dynamic_cast<const NoMapFound*>(&error) != nullptr ||
                 (path.native().ends_with(legend_file_name) && path_exists(path)))) {
                return [&] { ++tally.without_maps; };
            }
            return [&tally, line = std::string(error.at({path}).what())] {
                ++tally.broken;
                complain(line);
            };
        }
    };
    in_parallel(files.size(), work_on, bar.progress());
    return tally;
}

}  // namespace glyphmap
