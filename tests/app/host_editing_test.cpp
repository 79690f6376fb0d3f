#include "glyphmap/listeners/files/outside_changes.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"
#include "support/support.hpp"

namespace glyphmap {
namespace {

std::string two_vaults(const std::string& tags, const std::string& first,
                       const std::string& second) {
    return fmt::format("NAME: one\nTAGS: {}\nMAP\n{}\nENDMAP\nNAME: two\nMAP\n{}\nENDMAP\n", tags,
                       first, second);
}

}  // namespace

TEST_CASE("a collision in one map costs neither side its other changes", "[hosts]") {
    const Scratch scratch;
    for (const auto& [keys, kept] :
         {std::pair("y", "xBx"), std::pair("n", "xAx"), std::pair("yu", "xAx")}) {
        write_file("a.des", two_vaults("old", "x.x", "c.c"));
        Editor editor("a.des", {{"map", "2"}});
        editor.keys("lr+").run("map 1").keys("lrA");
        write_file("a.des", two_vaults("new", "xBx", "c.c"));
        editor.manager().run(continuing(file_changed));
        CHECK_THAT(editor.screen(), SAYS("where you have changed one."));
        editor.keys(keys).run("write");
        CHECK(read_file("a.des") == two_vaults("new", kept, "c+c"));
    }
}

TEST_CASE("changes to a map that is gone from the file are not dropped unasked", "[hosts]") {
    const Scratch scratch;
    write_file("a.des", two_vaults("old", "x.x", "c.c"));
    Editor editor("a.des", {{"map", "1"}});
    editor.keys("lrA");
    write_file("a.des", "NAME: two\nMAP\nc.c\nENDMAP\n");
    for (const Invocation& command : {continuing(file_changed), Invocation{"reload"}}) {
        editor.manager().run(command);
        CHECK_THAT(editor.screen(), SAYS("no longer has one"));
        CHECK(editor.keys("n").rows() == "xAx\n");
    }
    CHECK(editor.run("reload").keys("y").rows() == "c.c\n");
}

TEST_CASE("a change is not carried over to a map that only takes its place in the count",
          "[hosts]") {
    const Scratch scratch;
    const auto board = [](const std::string& row) { return "#####\n" + row + "\n#####\n\n"; };
    write_file("a.xsb", board("#@$.#") + board("#.$@#"));
    Editor editor("a.xsb", {{"map", "1"}});
    editor.run("goto 2,0\nerase");
    write_file("a.xsb", board("#.$@#") + board("#@* #"));
    CHECK_THROWS_WITH(editor.run("write"), SAYS("has changed on disk"));
}

TEST_CASE("an export does not take the place of a game's own file unless forced", "[hosts]") {
    const Scratch scratch;
    for (const std::string name : {"vault.txt", "sheds.json"}) {
        write_file(name, fixture("hosts/" + name));
        CHECK_THAT(program({"generate", "maze", "-o", name}).err,
                   SAYS("a game's own file") && SAYS(":import"));
        CHECK(read_file(name) == fixture("hosts/" + name));
        CHECK(program({"generate", "maze", "-o", name, "--force"}).status == 0);
        CHECK(program({"generate", "cave", "-o", name}).status == 0);
    }
}

TEST_CASE("a host's map can be generated in its frame, and imported even if it is empty",
          "[hosts]") {
    const Scratch scratch;
    write_file("b.txt", "xx\nx+\n");
    CHECK(saved_after("a.des", "NAME: a\nMAP\nENDMAP\n", "import b.txt") ==
          "NAME: a\nMAP\nxx\nx+\nENDMAP\n");
    const Level level = Editor("a.des").run("frame 15x11\ngenerate maze --seed 1").level();
    const std::string maze = fixture("generated/maze-15x11-1.txt");
    CHECK(rows_of(level) == replaced(replaced(replaced(maze, "#", "x"), "S", "."), "E", "."));
    CHECK(Editor("a.des").run("frame 15x11").keys("R<Enter>y").level().count(U'x') > 40);
}

TEST_CASE("a line of comment between two rows does not part a map", "[hosts]") {
    const Scratch scratch;
    const auto code = [](const std::string& rest) {
        return "level = [\r\n  \"#####\",\r\n  # the \"hall\"\r\n" + rest + "  \"#####\",\r\n]\r\n";
    };
    const std::string row = "  \"#...#\",\r\n";
    CHECK(saved_after("a.py", code(row), "goto 1,1\npaint @") == code("  \"#@..#\",\r\n"));
    CHECK(saved_after("a.py", code(row), "goto 1,1\ninsert-row") == code(row + row));
}

TEST_CASE("what could mislead about a host file is said", "[hosts]") {
    const Scratch scratch;
    write_file("vault.txt", fixture("hosts/vault.txt"));
    CHECK_THAT(program({"show", "vault.txt", "--map", "Cell"}).err,
               SAYS("2 maps are named Cell; this is the first"));
    write_file("a.des", fixture("hosts/shrines.des"));
    CHECK_THAT(program({"show", "a.des", "--map", "pnd"}).err, SAYS("the nearest is pond_shrine"));
    write_file("a.des", "NAME: a\rMAP\rx\rENDMAP\r");
    CHECK_THAT(program({"list", "a.des"}).err, SAYS("end in CR alone"));
    write_file("boards.txt", fixture("hosts/boards.txt"));
    CHECK_THAT(Editor("boards.txt", {{"map", "1"}})
                   .run("find @\nerase\nmap 2\nfind +\nerase\nwrite")
                   .notice(),
               SAYS("--from sokoban"));
}

TEST_CASE("long notes scroll, and the map stays in view beside them", "[hosts]") {
    const Scratch scratch;
    std::string header;
    for (int line = 1; line <= 30; ++line) {
        header += fmt::format("TAGS: t{}.\n", line);
    }
    write_file("a.des", "NAME: a\n" + header + "MAP\nxxxx++xxxx\nENDMAP\n");
    Editor editor("a.des", {}, {60, 16});
    CHECK_THAT(editor.keys("gi").screen(), SAYS("xxxx++xxxx") && SAYS("t1.") && !SAYS("t30."));
    CHECK_THAT(editor.keys("gjgjgjgj").screen(), SAYS("t30.") && !SAYS("t1."));
}

}  // namespace glyphmap
