// Hands the text around a map to the user's own editor.
#pragma once

#include "app/shell.hpp"

namespace glyphmap {

/// Runs a command on the program's terminal.
using AttachedRunner =
    std::function<RunShell::Ended(const std::string& command, const ShellPlace& place)>;

/// Throws an `Error` if the editor fails and has changed nothing.
EditText::Edited edit_text(const EditText& effect, const GameData& data, const AttachedRunner& run);

}  // namespace glyphmap
