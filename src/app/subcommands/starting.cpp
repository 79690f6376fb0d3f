#include "app/subcommands/starting.hpp"

#include "glyphmap/app/program.hpp"
#include "glyphmap/app/subcommands/subcommands.hpp"
#include "glyphmap/base/environment.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/game/language.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/storage/folders.hpp"

namespace glyphmap {
namespace {

void take_walking_flags(Manager& manager, const Request& request) {
    Settings settings = manager.game().data().settings;
    settings.walking = request.checking.rules.over(settings.walking);
    manager.run(sending({.update = settings}));
}

}  // namespace

bool run_config(Manager& manager, const std::filesystem::path& path, bool go_on) {
    std::vector<std::string> errors;
    for (Invocation& line : script_lines(read_file(path), path)) {
        if (!manager.run(std::move(line))) {
            if (!go_on) {
                return false;
            }
            errors.push_back(manager.game().data().notices.back().text);
        }
    }
    if (errors.size() > 1) {
        throw Error("{} (and {} more; :messages lists them)", errors[0], errors.size() - 1);
    }
    return true;
}

void run_user_config(Manager& manager, const std::optional<std::string>& named) {
    // ncurses' own variable for the same thing.
    if (const std::string delay = environment("ESCDELAY"); parse_number(delay)) {
        manager.run({.name = "set", .arguments = {"escape-time", delay}, .place = {"ESCDELAY"}});
    }
    try {
        if (named) {
            run_config(manager, *named, true);
        } else if (const auto folder = config_folder();
                   !folder.empty() && path_exists(folder / "config")) {
            run_config(manager, folder / "config", true);
        }
    } catch (const Error&) {
        manager.run(failing_likewise());
    }
}

bool open_as_requested(Manager& manager, Document document, const Request& request) {
    take_walking_flags(manager, request);
    return manager.open(std::move(document));
}

bool open_project_as_requested(Manager& manager, const Request& request) {
    take_walking_flags(manager, request);
    Project project{request.paths(), request.options.read};
    const std::optional<std::string> map = std::exchange(project.options.map, {});
    return manager.open(std::move(project), !request.parts.empty()) &&
           (!map || manager.run({"map", {*map}}));
}

int edit_in_terminal(const Request& request, Game game, const std::function<void(Manager&)>& open,
                     const std::function<int(const GameData&)>& verdict) {
    std::optional<Notice> last;
    const int status = [&] {
        Terminal terminal(!request.operands.empty() && request.operands[0] == standard_stream);
        Manager manager(&terminal, {}, std::move(game));
        manager.keep_journals();
        run_user_config(manager, request.config);
        open(manager);
        if (!terminal.display().remark().empty()) {
            manager.run(warning(terminal.display().remark()));
        }
        run_parts(manager, request.parts);
        manager.interact();
        last = manager.has_quit() ? manager.game().data().shown_notice : std::nullopt;
        return manager.has_quit() ? verdict(manager.game().data()) : exit_failure;
    }();
    // What the save of `:wq` had to say was never on the screen.
    if (last && last->kind == Notice::Kind::warning) {
        complain(last->text);
    }
    return status;
}

bool run_parts(Manager& manager, const std::vector<ScriptPart>& parts) {
    int commands = 0;
    int presses = 0;
    for (const ScriptPart& part : parts) {
        std::vector<Invocation> lines;
        if (part.kind == ScriptPart::Kind::command) {
            lines = script_lines(part.text, "-c");
            for (Invocation& line : lines) {
                line.place.line = ++commands;
            }
        } else if (part.kind == ScriptPart::Kind::script) {
            lines = script_lines(read_file(part.text), part.text);
        }
        const Keys keys = part.kind == ScriptPart::Kind::keys ? parse_keys(part.text) : Keys();
        if (!std::ranges::all_of(
                lines,
                [&](const Invocation& line) { return manager.has_quit() || manager.run(line); }) ||
            !std::ranges::all_of(keys, [&](Key key) {
                return manager.has_quit() || manager.press({key}, {"--keys", ++presses});
            })) {
            return false;
        }
    }
    return true;
}

}  // namespace glyphmap
