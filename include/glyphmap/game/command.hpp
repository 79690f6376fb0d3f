// A command, and the table in which all are found.
#pragma once

#include "glyphmap/game/invocation.hpp"

#include <map>
#include <span>
#include <string_view>
#include <type_traits>

namespace glyphmap {

class EventListener;
struct GameData;
struct Message;

enum class CommandKind {
    /// What `.` and macros record.
    action,
    /// Only leads to other commands, as a prompt does. Those are recorded instead.
    relay,
    /// The result of an effect or an event. Users can neither see nor call it.
    internal,
};

struct Command {
    using Function = Message (*)(const GameData&, const Invocation&);
    /// For a command that needs the scratch of the listener on top; see `method`.
    using Method = Message (*)(EventListener&, const GameData&, const Invocation&);

    std::string_view name;
    /// What follows the name. Help shows it, and parsing and completion follow it:
    ///     GLYPH   [N]   up|down   [--to FORMAT]   [--add]   TEXT... (the rest of the line)
    std::string_view usage;
    std::string_view help;
    std::variant<Function, Method> run;
    CommandKind kind = CommandKind::action;
    std::string_view alias;
};

/// The commands of one file, under the heading that help gives them.
struct CommandGroup {
    std::string_view title;
    std::span<const Command> commands;
};

class CommandTable {
public:
    explicit CommandTable(std::vector<CommandGroup> groups);

    const std::vector<CommandGroup>& groups() const { return groups_; }
    /// By name or alias.
    const Command* find(std::string_view name) const;
    /// The names that users can call, sorted.
    std::vector<std::string> names() const;

private:
    std::vector<CommandGroup> groups_;
    std::map<std::string_view, const Command*> by_name_;
};

}  // namespace glyphmap
