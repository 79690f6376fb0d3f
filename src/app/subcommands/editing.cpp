#include "app/disk.hpp"
#include "app/progress_bar.hpp"
#include "app/project_files.hpp"
#include "app/subcommands/starting.hpp"
#include "glyphmap/app/subcommands/subcommands.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/listeners/tutor/lessons.hpp"
#include "glyphmap/listeners/tutor/tutor.hpp"
#include "glyphmap/storage/files.hpp"

namespace glyphmap {
namespace {

int edit_document(Document&& document, const Request& request, Game&& game) {
    return edit_in_terminal(request, std::move(game), [&](Manager& manager) {
        open_as_requested(manager, std::move(document), request);
    });
}

int edit_project(const Request& request) {
    if (const std::string& first = request.operands[0]; !path_exists(first)) {
        std::vector<std::string> names;
        for (const Subcommand& subcommand : subcommands().subspan(1)) {
            names.emplace_back(subcommand.name);
        }
        throw Error("unknown command {}; {}, and no file has that name", first,
                    suggestion(first, names, "glyphmap --help lists the commands"));
    }
    require_project(request.paths(), request.options.read);
    return edit_in_terminal(request, make_game(),
                            [&](Manager& manager) { open_project_as_requested(manager, request); });
}

}  // namespace

int edit_subcommand(const Request& request) {
    if (is_project(request.paths())) {
        return edit_project(request);
    }
    const std::string file = request.operands.empty() ? "" : request.operands[0];
    Document document =
        file.empty() ? new_document(request.options.read)
                     : open_document(file, request.options.read, true, ProgressBar().progress());
    if (is_read_only(document.path)) {
        document.warnings.push_back({{document.path}, "the file is read-only"});
    }
    return edit_document(std::move(document), request, make_game());
}

int tutor_subcommand(const Request& request) {
    std::string name = "tutor.json";
    for (int number = 2; path_exists(name); ++number) {
        name = fmt::format("tutor-{}.json", number);
    }
    Document document = open_document(name, {}, true);
    document.map().level = first_lesson_level();
    take_as_opened(document.map());
    return edit_document(std::move(document), request, make_tutor_game());
}

}  // namespace glyphmap
