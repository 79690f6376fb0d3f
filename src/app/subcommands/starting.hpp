// What the command line has the editor do before the user takes over, or in their place.
#pragma once

#include "glyphmap/app/manager.hpp"
#include "glyphmap/app/subcommands/request.hpp"

namespace glyphmap {

/// Runs a config file. A line that fails is reported, and with `go_on` the others still run.
bool run_config(Manager& manager, const std::filesystem::path& path, bool go_on);
void run_user_config(Manager& manager, const std::optional<std::string>& named);

/// `--empty` and `--diagonal` are the settings of those names, and win over the config file.
bool open_as_requested(Manager& manager, Document document, const Request& request);

/// The same for the folders and files that the operands name. `--map` goes to a map among them.
bool open_project_as_requested(Manager& manager, const Request& request);

/// Runs `-c`, `--script` and `--keys` in order, up to the first error.
bool run_parts(Manager& manager, const std::vector<ScriptPart>& parts);

/// Runs the editor on the terminal until the user quits. `open` gives it something to edit, and
/// `verdict` the exit status.
int edit_in_terminal(
    const Request& request, Game game, const std::function<void(Manager&)>& open,
    const std::function<int(const GameData&)>& verdict = [](const GameData&) { return 0; });

}  // namespace glyphmap
