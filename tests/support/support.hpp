// What the tests share: Catch2 in either version, scratch folders, and ways to run the program.
#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#define SAYS(text) Catch::Matchers::ContainsSubstring(text)
#else
#include <catch2/catch.hpp>
#define SAYS(text) Catch::Matchers::Contains(text)
#endif

#include "app/disk.hpp"
#include "app/outputs.hpp"
#include "glyphmap/app/manager.hpp"
#include "glyphmap/base/environment.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace glyphmap {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

/// The options that these flags set.
inline Options options_from(const FlagTexts& flags) {
    return with_flags({}, flags);
}

/// A new folder that is the current one for as long as this lives.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

private:
    fs::path previous_ = fs::current_path();
    fs::path folder_;
};

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a program, with no shell in between.
Ran spawn(const Words& command, const std::string& input = "");
/// Runs the built binary.
Ran program(Words arguments, const std::string& input = "");

/// A value for `PATH` under which `glyphmap` is the built binary.
std::string path_with_program();

/// The editor without a terminal, on a file in the current folder. Errors are thrown.
class Editor {
public:
    explicit Editor(const fs::path& file, const FlagTexts& flags = {}, Size screen = {80, 24},
                    bool journaled = false, Game game = make_game());

    explicit Editor(Project project, bool journaled = false);

    Editor& run(const std::string& lines);
    Editor& keys(const std::string& notation);

    const GameData& data() const { return manager_.game().data(); }
    const Level& level() const { return data().level(); }
    /// The visible layers, as `txt`.
    std::string rows() const;
    std::string screen() { return manager_.screen().text(); }
    std::string notice() const { return data().notices.empty() ? "" : data().notices.back().text; }
    Manager& manager() { return manager_; }

private:
    Manager manager_;
};

/// What a file with these bytes holds after these commands and `write`.
std::string saved_after(const fs::path& file, const std::string& bytes,
                        const std::string& commands);

/// The names and sizes of the maps in a file with this text, and anything that `list` warns of.
std::string listing_of(const std::string& file, const std::string& text, Words flags = {});

/// The level in a file with these bytes.
Level level_in(const fs::path& file, const std::string& bytes, const FlagTexts& flags = {});
std::string rows_of(const Level& level);

/// Each entity's label and place, as in `chest loot 2,1; zone 3,1 3x3`.
std::string places_in(const Level& level);

/// The folder of other people's files that a variable names. If there is none, says that the test
/// is skipped.
std::optional<fs::path> samples_folder(const char* variable = "GLYPHMAP_SAMPLES");

/// The names of the generators that make a map from nothing.
Words kinds_without_sample();

/// The bytes of a file in `tests/fixtures`.
std::string fixture(const fs::path& name);

/// The lines of `after` that differ from those of `before`, which must have as many.
Words changed_lines(std::string_view before, std::string_view after);

/// Copies the files of a folder in `tests/fixtures` into the current one.
void copy_fixtures(const fs::path& folder);

/// Runs `glyphmap run FILE -c A -c B -c write` for the lines A and B of `commands`.
Ran edit_and_write(const std::string& file, const std::string& commands, const Words& flags = {});

/// Runs the built binary with no more processor time and memory than this.
Ran program_within(int seconds, int mebibytes, Words arguments);

}  // namespace glyphmap
