#include "glyphmap/base/text.hpp"
#include "glyphmap/manual/generated.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"
#include "support/support.hpp"
#include "support/tmux.hpp"

namespace glyphmap {
namespace {

struct Example {
    std::string command;
    std::string output;
};

/// The commands of a page's `console` blocks, each with the lines below it.
std::vector<Example> examples_in(std::string_view page) {
    std::vector<Example> examples;
    bool is_inside = false;
    for (const std::string_view line : lines_of(page)) {
        if (line.starts_with("```")) {
            is_inside = line == "```console";
        } else if (is_inside && line.starts_with("$ ")) {
            examples.push_back({std::string(line.substr(2))});
        } else if (is_inside && examples.back().command.ends_with('\\')) {
            examples.back().command += fmt::format("\n{}", line);
        } else if (is_inside) {
            examples.back().output += fmt::format("{}\n", line);
        }
    }
    return examples;
}

/// As GitHub makes an anchor of a heading.
std::string anchor_of(std::string_view heading) {
    std::string anchor = lower_case(trimmed(heading.substr(heading.find(' '))));
    std::erase_if(anchor, [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) == 0 && c != ' ' && c != '-';
    });
    return replaced(anchor, " ", "-");
}

std::vector<fs::path> manual_pages() {
    std::vector<fs::path> pages{GLYPHMAP_ROOT "/README.md"};
    for (const auto& entry : fs::directory_iterator(GLYPHMAP_ROOT "/docs")) {
        if (entry.path().extension() == ".md") {
            pages.push_back(entry);
        }
    }
    return pages;
}

}  // namespace

TEST_CASE("the man page, the completions and the manual's tables are up to date", "[manual]") {
    for (const auto& [path, text] : generated_files(GLYPHMAP_ROOT)) {
        INFO(path << " is stale; run scripts/update-manual");
        CHECK((read_file(path) == text));
    }
}

TEST_CASE("each example in the manual prints what the manual says", "[manual]") {
    std::size_t count = 0;
    for (const fs::path& page : manual_pages()) {
        const Scratch scratch;
        for (const auto& [command, output] : examples_in(read_file(page))) {
            INFO(page << ": " << command);
            const Ran ran =
                spawn({"env", "PATH=" + path_with_program(), "sh", "-c", "exec 2>&1\n" + command});
            CHECK(ran.out == output);
            CHECK(ran.status < 2);
            ++count;
        }
    }
    CHECK(count > 20);
}

TEST_CASE("each link in the manual leads somewhere", "[manual]") {
    for (const fs::path& page : manual_pages()) {
        const std::string text = read_file(page);
        for (std::size_t at = text.find("]("); at != std::string::npos;
             at = text.find("](", at + 1)) {
            const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
            const auto parts = split(link, '#');
            const fs::path target = parts[0].empty() ? page : page.parent_path() / parts[0];
            INFO(page << ": " << link);
            REQUIRE(fs::exists(target));
            if (parts.size() > 1) {
                const std::string linked = read_file(target);
                CHECK(std::ranges::any_of(lines_of(linked), [&](std::string_view line) {
                    return line.starts_with("##") && line.find(' ') != std::string_view::npos &&
                           anchor_of(line) == parts[1];
                }));
            }
        }
    }
}

TEST_CASE("groff finds no fault in the man page", "[manual]") {
    const std::string page = GLYPHMAP_ROOT "/docs/glyphmap.1";
    const Ran ran = spawn({"groff", "-man", "-ww", "-Tutf8", "-P-cbu", page});
    CHECK(ran.err.empty());
    CHECK_THAT(ran.out,
               SAYS("glyphmap check PATH...") && SAYS("--ignore RULE") && SAYS("flood [GLYPH]"));
}

TEST_CASE("bash, fish and zsh complete subcommands, flags and their values", "[manual]") {
    const Scratch scratch;
    write_file("level.json", "");
    const std::string folder = GLYPHMAP_ROOT "/scripts/completions/";
    for (const auto& [typed, word] :
         {std::pair("glyphmap ch", "check"), std::pair("glyphmap check --str", "--strict"),
          std::pair("glyphmap check --ignore unr", "unreachable"),
          std::pair("glyphmap generate cav", "cave"),
          std::pair("glyphmap convert a b --to tile", "tile-csv"),
          std::pair("glyphmap show lev", "level.json"), std::pair("glyphmap lev", "level.json")}) {
        INFO(typed);
        CHECK(
            spawn(
                {"bash", "-c",
                 R"(source "$0"; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _glyphmap; echo "${COMPREPLY[@]}")",
                 folder + "glyphmap.bash", typed})
                .out == std::string(word) + "\n");
        CHECK(spawn({"env", "PATH=" + path_with_program(), "fish", "--no-config", "-c",
                     "source $argv[1]; complete -C $argv[2]", folder + "glyphmap.fish", typed})
                  .out.starts_with(word));
    }
    // zsh completes only on a terminal.
    const Tmux tmux({80, 20});
    tmux.type("PS1='zsh> ' zsh -f\n");
    tmux.wait_for("zsh>");
    tmux.type(
        fmt::format("fpath+=({}); autoload compinit; compinit -uD; echo $((6 * 7))\n", folder));
    tmux.wait_for("\n42");
    tmux.type("glyphmap ch\t--str\t--ignore unr\tlev\t");
    tmux.wait_for("glyphmap check --strict --ignore unreachable level.json");
    tmux.type("\025glyphmap generate cav\t--to tile\t");
    tmux.wait_for("glyphmap generate cave --to tile-csv");
}

}  // namespace glyphmap
