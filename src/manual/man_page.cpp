#include "glyphmap/base/text.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/listeners/setup/reference.hpp"
#include "glyphmap/manual/generated.hpp"

namespace glyphmap {
namespace {

/// Text that roff prints as it is, wherever in a line it stands.
std::string roff(std::string_view text) {
    std::string escaped = replaced(text, "\\", "\\e");
    for (const auto& [plain, code] : {std::pair("-", "\\-"), std::pair("|", "|\\:"),
                                      std::pair("'", "\\(aq"), std::pair("\"", "\\(dq")}) {
        escaped = replaced(escaped, plain, code);
    }
    return escaped.starts_with('.') ? "\\&" + escaped : escaped;
}

std::string man_item(std::string_view term, std::string_view text) {
    return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(text));
}

std::string man_sections(const std::vector<ReferenceSection>& sections) {
    std::string text;
    for (const ReferenceSection& section : sections) {
        text += section.items.empty() ? "" : fmt::format(".SS {}\n", roff(section.title));
        for (const ReferenceItem& item : section.items) {
            text += item.keys.empty()
                        ? man_item(item.usage, item.help)
                        : man_item(item.keys, fmt::format("{} ({})", item.help, item.usage));
        }
    }
    return text;
}

constexpr std::string_view man_opening =
    R"(.\" Written by scripts/update-manual from the program's own tables.
.TH GLYPHMAP 1 "" glyphmap "User Commands"
.ad l
.nh
.SH NAME
glyphmap \- edit, check and convert ASCII game levels in a terminal
.SH SYNOPSIS
.B glyphmap
.RI [ SUBCOMMAND ]
.RI [ OPTION ]...\&
.RI [ PATH ]...
.SH DESCRIPTION
Paint glyphs on an unbounded grid, name and colour them in a legend, and take the level to an engine.
Saving changes only the bytes of the cells that changed, also in a game's own vault files and source code.
To learn the editor, run
.BR "glyphmap tutor" .
.SH SUBCOMMANDS
)";

std::string man_closing() {
    return ".SH EXIT STATUS\n" + man_item("0", "Success") +
           man_item("1", "check or diff found something, merge a conflict, or find nothing") +
           man_item("2", "The job could not be done") + ".SH FILES\n" +
           man_item("$XDG_CONFIG_HOME/glyphmap/config",
                    "Commands that run when the editor starts; by default under ~/.config") +
           man_item("$XDG_DATA_HOME/glyphmap/stamps/",
                    "Your stamps; by default under ~/.local/share") +
           man_item("$XDG_STATE_HOME/glyphmap/",
                    "Journals of unsaved changes; by default under ~/.local/state") +
           man_item("glyphmap.legend.json",
                    "The legend for maps that have none, in their folder or above") +
           ".SH ENVIRONMENT\n" + man_item("NO_COLOR", "Use no colour") +
           man_item("ESCDELAY",
                    "The milliseconds that Esc waits for the rest of a key's sequence") +
           ".SH SEE ALSO\nThe manual, in\n.I share/doc/glyphmap\nwhere the program is installed.\n";
}

}  // namespace

std::string man_page(const GameData& defaults) {
    std::string page(man_opening);
    for (const Subcommand& subcommand : subcommands()) {
        page += man_item(synopsis(subcommand), subcommand.help);
    }
    page += ".SH OPTIONS\n";
    for (const auto& [flag, takers] : all_flags()) {
        page += man_item(flag_synopsis(flag),
                         fmt::format("{}. For {}.", flag.help, listed(takers, "and")));
    }
    page += ".SH FORMATS\n";
    for (const Format& format : formats()) {
        page += man_item(format.name, format.summary);
    }
    return page + ".SH KEYS\n" + man_sections(key_reference(defaults)) + ".SH COMMANDS\n" +
           man_sections(command_reference(defaults)) + man_sections({setting_reference()}) +
           man_closing();
}

}  // namespace glyphmap
