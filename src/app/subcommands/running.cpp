#include "app/disk.hpp"
#include "app/outputs.hpp"
#include "app/progress_bar.hpp"
#include "app/project_files.hpp"
#include "app/subcommands/starting.hpp"
#include "glyphmap/app/program.hpp"
#include "glyphmap/app/subcommands/subcommands.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/hosts/hosts.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"

namespace glyphmap {
namespace {

/// Has it print what must not be missed, and read the config file that the flags name.
bool set_up(Manager& manager, const Request& request, const Progress& progress) {
    manager.progress_without_terminal = progress;
    manager.on_notice = [](const Notice& notice) {
        if (notice.kind != Notice::Kind::information) {
            std::ranges::for_each(notice.lines(), complain);
        }
    };
    return !request.config || run_config(manager, *request.config, false);
}

/// Runs the commands on each map of one file. `write` only takes note, and the file is spliced
/// once, after its last map.
class FileRun {
public:
    FileRun(const Request& request, const Progress& progress)
        : request_(request), progress_(progress) {
        manager_.intercept = [this](const Effect& effect) { return answer_to(effect); };
    }

    /// Returns whether all went well. What did not has been printed.
    bool run(Document document) {
        std::vector<Identity> maps;
        for (const std::size_t index : wanted_maps(document)) {
            maps.push_back(document.maps[index].identity);
        }
        document.is_map_chosen = true;
        if (!set_up(manager_, request_, progress_) ||
            !open_as_requested(manager_, std::move(document), request_)) {
            return false;
        }
        const Identity own = now().identity;
        for (const Identity map : maps) {
            const std::size_t index =
                std::ranges::find(now().maps, map, &Map::identity) - now().maps.begin();
            if (index == now().maps.size()) {
                continue;
            }
            const std::string label = numbered_label(now().maps[index].name, index);
            if (!manager_.run({"map", {std::to_string(index + 1)}}) ||
                !run_parts(manager_, request_.parts)) {
                complain(to_string(Diagnostic{
                    {now().path}, fmt::format("that was in {}; no file was written", label)}));
                return false;
            }
            if (now().identity != own) {
                throw Error("with --all-maps, the commands cannot open another file");
            }
        }
        save();
        return true;
    }

    bool has_unsaved_edits() const {
        return now().modified() && !manager_.game().data().documents[0].is_exported;
    }

private:
    const Document& now() const { return manager_.game().data().document(); }

    std::optional<Invocation> answer_to(const Effect& effect) {
        if (std::holds_alternative<ChangeFile>(effect) ||
            std::holds_alternative<EditText>(effect)) {
            throw Error("that changes a file at once, which --all-maps does not");
        }
        if (std::holds_alternative<Quit>(effect)) {
            return sending({});
        }
        const auto* save = std::get_if<SaveFile>(&effect);
        if (save == nullptr || !same_file(save->path, now().path)) {
            return std::nullopt;
        }
        wanted_ = *save;
        const SavePlan plan = plan_save(now(), save->path, save->options);
        return sending({.update = MarkSaved{
                            now().identity,
                            {save->path, {plan.format, true}, {now().on_disk, now().options}}}});
    }

    void save() const {
        if (!wanted_) {
            return;
        }
        Document document = now();
        for (Map& map : document.maps) {
            map.level = std::exchange(map.saved, map.opened);
        }
        const SavePlan plan = plan_save(document, document.path, wanted_->options);
        // A file that stays as it is keeps its date, and may be read-only.
        if (plan.patch && spliced_bytes(document) == *document.on_disk) {
            return;
        }
        for (const std::string& note : save_to(document, plan, document.path, wanted_->options,
                                               progress_, {.read_only = wanted_->force})
                                           .notes) {
            complain_of({{document.path}, note});
        }
    }

    const Request& request_;
    const Progress& progress_;
    Manager manager_{nullptr};
    std::optional<SaveFile> wanted_;
};

int run_on_all_maps(const Request& request) {
    if (request.output || request.screen) {
        throw Error(
            "--all-maps changes files in place, with -c write; it takes neither -o nor --screen");
    }
    const ProgressBar bar;
    const Progress progress = bar.progress();
    const std::vector<ProjectFile> files = project_files(request.paths(), progress);
    HeldOutputs outputs;
    int ran = 0;
    int unsaved = 0;
    for (const ProjectFile& file : files) {
        std::optional<Document> document;
        try {
            document = open_in_project(file, request.options.read, progress);
        } catch (const NoMapFound&) {
            if (files.size() == 1) {
                throw;
            }
        }
        if (document) {
            FileRun run(request, progress);
            if (!run.run(std::move(*document))) {
                return exit_failure;
            }
            ++ran;
            unsaved += run.has_unsaved_edits() ? 1 : 0;
        }
    }
    if (ran == 0) {
        throw Error("found no map to run the commands on");
    }
    outputs.commit();
    if (unsaved > 0) {
        complain(fmt::format("warning: the edits to {} were not saved; add -c write",
                             counted(unsaved, "file")));
    }
    return 0;
}

}  // namespace

int run_subcommand(const Request& request) {
    const bool is_many = is_project(request.paths());
    if (is_many) {
        require_project(request.paths(), request.options.read);
    }
    if (request.all_maps) {
        return run_on_all_maps(request);
    }
    const std::string output = request.output.value_or("");
    if (!output.empty() && output != standard_stream && same_file(output, request.operands[0])) {
        throw Error(Place{output}, "-o names the input; to change it in place, end with -c write");
    }
    Manager manager(nullptr, request.screen.value_or(Size{80, 24}));
    const ProgressBar bar;
    const bool succeeded =
        set_up(manager, request, bar.progress()) &&
        (is_many ? open_project_as_requested(manager, request)
                 : open_as_requested(manager,
                                     open_document(request.operands[0], request.options.read, true,
                                                   bar.progress()),
                                     request)) &&
        run_parts(manager, request.parts);
    if (request.screen) {
        write_file(standard_stream, manager.screen().text());
    }
    if (!succeeded) {
        return exit_failure;
    }
    const GameData& data = manager.game().data();
    if (!output.empty()) {
        require_map_in_view(data);
        std::ranges::for_each(
            export_document(data.document(), output, request.options.write, bar.progress()),
            complain);
    }
    for (const OpenDocument& open : data.documents) {
        const bool is_shown =
            &open.document == &data.document() && (!output.empty() || request.screen);
        if (open.document.modified() && !manager.has_quit() && !open.is_exported && !is_shown) {
            complain(
                fmt::format("{}: warning: the edits were not saved; add {}",
                            is_many || data.documents.size() > 1 ? open.document.path.string()
                                                                 : request.operands[0],
                            data.documents.size() > 1 ? "-c write-all" : "-c write, or -o OUT"));
        }
    }
    return 0;
}

}  // namespace glyphmap
