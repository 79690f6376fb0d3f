#include "glyphmap/base/text.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/manual/generated.hpp"
#include "glyphmap/tools/check/findings.hpp"
#include "glyphmap/tools/generate/generators.hpp"

namespace glyphmap {
namespace {

constexpr std::string_view written_by =
    "# Written by scripts/update-manual from the program's own tables.\n";

/// The words that a flag or an operand takes, with spaces between; empty if it takes any.
std::string choices_for(std::string_view name, std::string_view value) {
    if (value == "FORMAT") {
        return joined(format_names(name == "to" ? written_formats() : formats()), " ");
    }
    if (value == "PARTING") {
        return joined(parting_names(), " ");
    }
    if (value == "RULE" || value == "KIND") {
        return joined(value == "RULE" ? rule_names() : generator_names(), " ");
    }
    return value == lower_case(value) ? replaced(value, "|", " ") : "";
}

bool is_path(std::string_view value) {
    return has_word("FILE PATH PNG IN OUT OLD NEW PATTERN BASE OURS THEIRS", value);
}

std::vector<std::string> spellings_of(const FlagSpec& flag) {
    std::vector<std::string> spellings{"--" + flag.name};
    if (flag.letter != 0) {
        spellings.push_back(fmt::format("-{}", flag.letter));
    }
    return spellings;
}

std::string subcommand_names(std::string_view separator) {
    std::vector<std::string> names;
    for (const Subcommand& subcommand : subcommands().subspan(1)) {
        names.emplace_back(subcommand.name);
    }
    return joined(names, separator);
}

std::string zsh_quoted(std::string_view text) {
    return fmt::format("'{}'", replaced(text, "'", "'\\''"));
}

std::string zsh_action(std::string_view name, std::string_view value) {
    const std::string choices = choices_for(name, value);
    if (!choices.empty()) {
        return fmt::format(":{}:({})", value, choices);
    }
    return fmt::format(":{}:{}", value, is_path(value) ? "_files" : " ");
}

std::string bash_action(const FlagSpec& flag) {
    if (const std::string choices = choices_for(flag.name, flag.value); !choices.empty()) {
        return fmt::format("words='{}' files=", choices);
    }
    return is_path(flag.value) ? "words= files=1" : "words= files=";
}

std::string fish_action(const FlagSpec& flag) {
    if (flag.value.empty()) {
        return "";
    }
    return is_path(flag.value) ? " -r -F"
                               : fmt::format(" -x -a '{}'", choices_for(flag.name, flag.value));
}

std::string zsh_arguments(const Subcommand& subcommand) {
    std::string text = "_arguments '--help[Print the help]'";
    for (const FlagSpec& flag : subcommand.flags()) {
        for (const std::string& spelling : spellings_of(flag)) {
            text += " \\\n            " +
                    zsh_quoted(
                        fmt::format("{}{}[{}]{}", flag.repeats ? "*" : "", spelling,
                                    replaced(flag.help, ":", "\\:"),
                                    flag.value.empty() ? "" : zsh_action(flag.name, flag.value)));
        }
    }
    for (const OperandSpec& operand : subcommand.operands) {
        text += " \\\n            " +
                zsh_quoted((operand.repeats() ? "*" : "") + zsh_action("", operand.name));
    }
    return text;
}

std::string fish_quoted(std::string_view text) {
    return fmt::format("'{}'", replaced(replaced(text, "\\", "\\\\"), "'", "\\'"));
}

}  // namespace

std::string bash_completion() {
    std::string values;
    for (const auto& [flag, takers] : all_flags()) {
        if (!flag.value.empty()) {
            values += fmt::format("        {}) {} ;;\n", joined(spellings_of(flag), " | "),
                                  bash_action(flag));
        }
    }
    std::string cases;
    for (const Subcommand& subcommand : subcommands()) {
        std::string flags = subcommand.name.empty() ? "--help --version" : "--help";
        for (const FlagSpec& flag : subcommand.flags()) {
            flags += " " + joined(spellings_of(flag), " ");
        }
        const std::string operand = subcommand.operands.empty() ? "" : subcommand.operands[0].name;
        cases.insert(0, fmt::format("        {}) flags='{}' words='{}' files={} ;;\n",
                                    subcommand.name.empty() ? "*" : subcommand.name, flags,
                                    choices_for("", operand), is_path(operand) ? "1" : ""));
    }
    return fmt::format(R"sh(# shellcheck shell=bash disable=SC1007
{}_glyphmap() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} flags words files
    case ${{COMP_WORDS[1]}} in
{}    esac
    if [ "$COMP_CWORD" -eq 1 ]; then words='{}' files=1; fi
    if [[ $word == -* ]]; then words=$flags files=; fi
    case $before in
{}    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    if [ -n "$files" ]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O ${{#COMPREPLY[@]}} COMPREPLY < <(compgen -f -- "$word")
    fi
}}
complete -F _glyphmap glyphmap
)sh",
                       written_by, cases, subcommand_names(" "), values);
}

std::string zsh_completion() {
    std::string described;
    std::string cases;
    for (const Subcommand& subcommand : subcommands().subspan(1)) {
        described += fmt::format(
            "    {}\n", zsh_quoted(fmt::format("{}:{}", subcommand.name, subcommand.help)));
        cases += fmt::format("    {})\n        {}\n        ;;\n", subcommand.name,
                             zsh_arguments(subcommand));
    }
    return fmt::format(R"sh(#compdef glyphmap
{}local subcommand
local -a subcommands=(
{})
if (( CURRENT == 2 )); then
    _describe subcommand subcommands
elif [[ $words[2] == ({}) ]]; then
    subcommand=$words[2]
    shift words
    (( CURRENT-- ))
fi
case $subcommand in
{}    *)
        {}
        ;;
esac
)sh",
                       written_by, described, subcommand_names("|"), cases,
                       zsh_arguments(subcommands().front()));
}

std::string fish_completion() {
    std::string text(written_by);
    for (const Subcommand& subcommand : subcommands()) {
        const std::string start =
            fmt::format("complete -c glyphmap -n '{}__fish_seen_subcommand_from {}'",
                        subcommand.name.empty() ? "not " : "",
                        subcommand.name.empty() ? subcommand_names(" ") : subcommand.name);
        if (!subcommand.name.empty()) {
            text += fmt::format("complete -c glyphmap -n __fish_use_subcommand -a {} -d {}\n",
                                subcommand.name, fish_quoted(subcommand.help));
        }
        if (const std::string operand =
                subcommand.operands.empty() ? "" : subcommand.operands[0].name;
            !is_path(operand)) {
            text += fmt::format("{} -f -a '{}'\n", start, choices_for("", operand));
        }
        for (const FlagSpec& flag : subcommand.flags()) {
            text += fmt::format("{} -l {}{}{} -d {}\n", start, flag.name,
                                flag.letter != 0 ? fmt::format(" -s {}", flag.letter) : "",
                                fish_action(flag), fish_quoted(flag.help));
        }
    }
    return text;
}

}  // namespace glyphmap
