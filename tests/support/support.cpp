#include "support/support.hpp"

#include "glyphmap/files/format_table.hpp"
#include "glyphmap/game/language.hpp"
#include "glyphmap/storage/folders.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <fstream>
#include <iostream>

namespace glyphmap {

namespace {

fs::path new_folder() {
    std::string name = fs::temp_directory_path() / "glyphmap-test-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) {
        throw system_failure(name, "create");
    }
    return fs::canonical(name);
}

}  // namespace

Scratch::Scratch() : folder_(new_folder()) {
    fs::create_directories(folder_ / "work");
    fs::current_path(folder_ / "work");
    // The user's own config and state stay out of it.
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
        ::setenv(variable, (folder_ / variable).c_str(), 1);
    }
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::current_path(previous_, ignored);
    fs::remove_all(folder_, ignored);
}

Ran spawn(const Words& command, const std::string& input) {
    const fs::path folder = new_folder();
    std::ofstream(folder / "0") << input;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream) {
        posix_spawn_file_actions_addopen(
            &actions, stream, (folder / std::to_string(stream)).c_str(), O_RDWR | O_CREAT, 0600);
    }
    Words words = command;
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    pid_t child = 0;
    int status = 0;
    if (::posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ) != 0 ||
        ::waitpid(child, &status, 0) != child) {
        throw Error("cannot run {}", command[0]);
    }
    posix_spawn_file_actions_destroy(&actions);
    Ran ran{WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            read_file(folder / "1"), read_file(folder / "2")};
    fs::remove_all(folder);
    return ran;
}

Ran program(Words arguments, const std::string& input) {
    arguments.insert(arguments.begin(), GLYPHMAP_BINARY);
    return spawn(arguments, input);
}

std::string path_with_program() {
    return fmt::format("{}:{}", fs::path(GLYPHMAP_BINARY).parent_path().string(),
                       environment("PATH"));
}

Editor::Editor(const fs::path& file, const FlagTexts& flags, Size screen, bool journaled, Game game)
    : manager_(nullptr, screen, std::move(game)) {
    if (journaled) {
        manager_.keep_journals();
    }
    manager_.open(open_document(file, options_from(flags).read, true));
}

Editor::Editor(Project project, bool journaled) : manager_(nullptr) {
    if (journaled) {
        manager_.keep_journals();
    }
    manager_.open(std::move(project), true);
}

Editor& Editor::run(const std::string& lines) {
    for (const Invocation& line : script_lines(lines, "")) {
        if (!manager_.run({line.name, line.arguments})) {
            throw Error("{}", notice());
        }
    }
    return *this;
}

Editor& Editor::keys(const std::string& notation) {
    for (const Key key : parse_keys(notation)) {
        if (!manager_.press({key})) {
            throw Error("{}", notice());
        }
    }
    return *this;
}

std::string Editor::rows() const {
    return rows_of(level());
}

std::string saved_after(const fs::path& file, const std::string& bytes,
                        const std::string& commands) {
    write_file(file, bytes);
    Editor(file).run(commands).run("write");
    return read_file(file);
}

std::string listing_of(const std::string& file, const std::string& text, Words flags) {
    write_file(file, text);
    flags.insert(flags.begin(), {"list", file});
    const Ran ran = program(flags);
    std::string listing;
    for (const std::string_view line : lines_of(ran.out)) {
        const auto fields = split(line, '\t');
        listing += fmt::format("{} {}; ", fields[1], fields[2]);
    }
    return listing + ran.err;
}

Level level_in(const fs::path& file, const std::string& bytes, const FlagTexts& flags) {
    write_file(file, bytes);
    return open_document(file, options_from(flags).read, false).map().level;
}

std::string places_in(const Level& level) {
    Words places;
    for (const Entity& entity : level.entities) {
        places.push_back(fmt::format("{} {}", label_of(entity), place_in_words(entity)));
    }
    return joined(places, "; ");
}

std::string rows_of(const Level& level) {
    std::string text;
    format_named("txt").write(level, {.open = [&](const fs::path&) {
                                  return [&](std::string_view bytes) { text += bytes; };
                              }});
    return text;
}

Words kinds_without_sample() {
    Words kinds;
    for (const Generator& generator : generators()) {
        if (!generator.needs_sample) {
            kinds.emplace_back(generator.name);
        }
    }
    return kinds;
}

std::string fixture(const fs::path& name) {
    return read_file(GLYPHMAP_ROOT "/tests/fixtures" / name);
}

Words changed_lines(std::string_view before, std::string_view after) {
    const auto old = split(before, '\n');
    const auto now = split(after, '\n');
    REQUIRE(old.size() == now.size());
    Words changed;
    for (std::size_t line = 0; line < old.size(); ++line) {
        if (old[line] != now[line]) {
            changed.emplace_back(now[line]);
        }
    }
    return changed;
}

std::optional<fs::path> samples_folder(const char* variable) {
    const std::string folder = environment(variable);
    if (folder.empty()) {
        std::cout << "skipped: " << variable << " names no folder\n";
        return std::nullopt;
    }
    return folder;
}

void copy_fixtures(const fs::path& folder) {
    fs::copy(GLYPHMAP_ROOT "/tests/fixtures" / folder, ".", fs::copy_options::recursive);
}

Ran edit_and_write(const std::string& file, const std::string& commands, const Words& flags) {
    Words arguments{"run", file, "-c", commands, "-c", "write"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return program(arguments);
}

Ran program_within(int seconds, int mebibytes, Words arguments) {
    // AddressSanitizer reserves terabytes of address space, and has a cap of its own.
    // The instrumented program takes this much before it has done anything.
    constexpr int at_rest = 170;
    const std::string capped =
        GLYPHMAP_SANITIZED
            ? fmt::format("ASAN_OPTIONS=quarantine_size_mb=8:hard_rss_limit_mb={} exec \"$@\"",
                          at_rest + (2 * mebibytes))
            : fmt::format("ulimit -t {} -v {}; exec \"$@\"", seconds, mebibytes << 10);
    arguments.insert(arguments.begin(), {"bash", "-c", capped, "bash", GLYPHMAP_BINARY});
    return spawn(arguments);
}

}  // namespace glyphmap
