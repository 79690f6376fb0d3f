#include "glyphmap/storage/journal.hpp"

#include "app/journal_reading.hpp"
#include "glyphmap/storage/folders.hpp"
#include "support/fuzz_targets.hpp"
#include "support/random_commands.hpp"

namespace glyphmap {

namespace {

Recovery only_recovery() {
    const auto found = find_journals(state_folder(), std::nullopt);
    REQUIRE(found.size() == 1);
    return load_recovery(found[0].path);
}

}  // namespace

TEST_CASE("the journal always replays to the live level, across undo and saves", "[properties]") {
    for (unsigned seed = 400; seed < 416; ++seed) {
        INFO("seed " << seed);
        const Scratch scratch;
        const std::string name = seed % 2 == 0 ? "a.json" : "a.txt";
        export_to(Editor(GLYPHMAP_ROOT "/examples/crypt.json").level(), name, {});
        RandomCommands random(seed);
        Editor editor(name, {}, {80, 24}, true);
        editor.manager().run(sending({.hand = Hand{.dice = Random(1)}}));
        for (int step = 1; step <= 200; ++step) {
            editor.manager().run(
                {"execute", {step % 70 == 0 ? "write!" : random.line(editor.data())}});
            if (step % 10 == 0) {
                const Recovery recovery = only_recovery();
                REQUIRE((recovery.maps.empty() ? !editor.data().document().modified()
                                               : recovery.maps.at(0).level == editor.level()));
            }
        }
    }
}

TEST_CASE("a journal cut off anywhere gives the changes before the cut", "[storage]") {
    const Scratch scratch;
    Editor editor("a.txt", {}, {80, 24}, true);
    editor.run("paint a\npaint b\npaint c");
    const fs::path path = find_journals(state_folder(), "a.txt").at(0).path;
    CHECK(fs::status(path).permissions() == static_cast<fs::perms>(0600));
    CHECK(fs::status(state_folder()).permissions() == static_cast<fs::perms>(0700));
    const std::string bytes = read_file(path);
    std::string seen;
    for (std::size_t length = 0; length <= bytes.size(); ++length) {
        const Recovery recovery = replay_journal(bytes.substr(0, length));
        const std::string rows = recovery.maps.empty() ? "" : rows_of(recovery.maps.at(0).level);
        seen += seen.ends_with(rows) ? "" : rows;
    }
    CHECK(seen == "a\nb\nc\n");
    CHECK(replay_journal(bytes + std::string(40, '\0')).changes == 3);
    CHECK_THROWS_WITH(replay_journal("glyphmap journal 6\n"), SAYS("newer release"));
}

TEST_CASE("a journal of an earlier version is still recovered", "[storage]") {
    const Scratch scratch;
    CHECK(program({"recover", GLYPHMAP_ROOT "/tests/fixtures/version-1.journal"}).out ==
          "#é\n@\n\n");
    CHECK(program({"recover", GLYPHMAP_ROOT "/tests/fixtures/version-2.journal"}).out == "#@\n");
    CHECK_THAT(
        program({"recover", GLYPHMAP_ROOT "/tests/fixtures/version-3.journal", "--to", "json"}).out,
        SAYS(R"("ab")") && SAYS(R"("tile": 1)") && SAYS("chest") && SAYS("t.png"));
    CHECK(program({"recover", GLYPHMAP_ROOT "/tests/fixtures/version-4.journal"}).out ==
          "####\n#@.#\n");
}

TEST_CASE("write never overwrites an outside change silently, and reload can be undone",
          "[storage]") {
    const Scratch scratch;
    write_file("a.txt", "..\n");
    Editor editor("a.txt");
    editor.run("paint\nwrite\nmove right\npaint");
    write_file("a.txt", "theirs\n");
    CHECK_THROWS_WITH(editor.run("write"), SAYS("has changed on disk"));
    CHECK(editor.run("reload").rows() == "theirs\n");
    CHECK_FALSE(editor.data().document().modified());
    editor.run("undo\nwrite");
    CHECK(read_file("a.txt") == "##\n");

    Editor fresh("b.txt");
    write_file("b.txt", "theirs\n");
    CHECK_THROWS_WITH(fresh.run("write"), SAYS("has changed on disk"));
    fresh.run("write!");
    CHECK(read_file("b.txt").empty());
}

TEST_CASE("the fuzzer's seeds and findings run without a fault", "[storage]") {
    const fs::path folder = GLYPHMAP_ROOT "/tests/fixtures/fuzz";
    REQUIRE(folder_entries(folder).size() >= 12);
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            INFO(entry.path());
            CHECK_NOTHROW(fuzz(entry.path().parent_path().filename().native(), read_file(entry)));
        }
    }
}

}  // namespace glyphmap
