#include "support/support.hpp"

namespace glyphmap {

TEST_CASE("convert, show and info work on files and streams", "[app]") {
    const Scratch scratch;
    write_file("a.txt", " #\n.@\n");
    CHECK(program({"convert", "a.txt", "B.JSON"}).status == 0);
    CHECK(program({"convert", "-", "-"}, read_file("B.JSON")).out == " #\n.@\n");
    CHECK(program({"show", "B.JSON"}).out == " #\n.@\n");
    CHECK(program({"show", "-", "--to", "ansi"}, "##").out == "\x1b[0;38;5;255m##\x1b[0m\n");
    CHECK(program({"info", "a.txt", "--json"}).out == R"({
  "format": "txt",
  "x": 0,
  "y": 0,
  "width": 2,
  "height": 2,
  "layers": ["main"],
  "glyphs": {"#": 1, ".": 1, "@": 1},
  "entities": []
}
)");
    CHECK_THAT(program({"info", "a.txt"}).out, SAYS("2x2") && SAYS("player"));
    CHECK_THAT(program({"--version"}).out, SAYS("glyphmap 0."));
    CHECK_THAT(program({"--help"}).out, SAYS("convert"));
    CHECK_THAT(program({"run", "--help"}).out, SAYS("--keys"));
}

TEST_CASE("--layer outputs one layer, over the whole extent", "[app]") {
    const Scratch scratch;
    Editor("a.json").run("text ###\nlayer-add top\nmove right\npaint @\nwrite");
    CHECK(program({"show", "a.json"}).out == "#@#\n");
    CHECK(program({"convert", "a.json", "-", "--layer", "top"}).out == " @\n");
    CHECK_THAT(program({"show", "a.json", "--layer", "x"}).err, SAYS("choose main or top"));
}

TEST_CASE("run takes its parts in order, and changes the file only through write", "[app]") {
    const Scratch scratch;
    write_file("a.txt", "....\n");
    write_file("s", "\xef\xbb\xbf# two\r\nmove right\r\npaint 2\r\n");
    CHECK(program({"run", "a.txt", "--keys", "r1", "--script", "s", "-c", "move right", "--keys",
                   "r3", "-o", "-"})
              .out == "123.\n");
    CHECK_THAT(program({"run", "a.txt", "-c", "paint"}).err, SAYS("not saved"));
    const Ran failed =
        program({"run", "a.txt", "-c", "paint", "-c", "piant", "-c", "write", "-o", "out.txt"});
    CHECK(failed.status == 2);
    CHECK(failed.err == "-c:2: unknown command piant; the nearest is paint\n");
    CHECK(read_file("a.txt") == "....\n");
    CHECK_FALSE(path_exists("out.txt"));
    CHECK(program({"run", "a.txt", "--keys", "r#<C-s>"}).err.empty());
    CHECK(read_file("a.txt") == "#...\n");
}

TEST_CASE("run reads no config unless it is named", "[app]") {
    const Scratch scratch;
    fs::create_directories("../XDG_CONFIG_HOME/glyphmap");
    write_file("../XDG_CONFIG_HOME/glyphmap/config", "brush x\n");
    CHECK(program({"run", "a.txt", "-c", "paint", "-o", "-"}).out == "#\n");
    CHECK(program({"run", "a.txt", "-c", "paint", "-o", "-", "--config",
                   "../XDG_CONFIG_HOME/glyphmap/config"})
              .out == "x\n");
}

TEST_CASE("bad input gets one line with the cause, status 2, and nothing written", "[app]") {
    const Scratch scratch;
    write_file("a.txt", "#\n");
    write_file("locked.txt", "old\n");
    fs::permissions("locked.txt", static_cast<fs::perms>(0444));
    fs::create_directory("folder");
    const std::vector<std::pair<Words, std::string>> faults{
        {{"show", "none.txt"}, "none.txt: cannot read: no such file"},
        {{"show", "\x1b[2J\n"}, "<U+001B>[2J<U+000A>: cannot read"},
        {{"show", "folder"}, "folder: this is a folder"},
        {{"a.txt", "none.txt"}, "none.txt: cannot read: no such file"},
        {{"nowhere/a.txt"}, "there is no folder nowhere"},
        {{"convert", "a.txt", "nowhere/b.json"}, "there is no folder nowhere"},
        {{"convert", "a.txt", "folder"}, "this is a folder"},
        {{"convert", "a.txt", "locked.txt"}, "locked.txt: the file is read-only"},
        {{"convert", "a.txt", "b.xyz"}, "no format has the extension .xyz"},
        {{"convert", "a.txt", "-", "--to", "jsno"}, "no format named jsno"},
        {{"convert", "a.txt"}, "OUT is required"},
        {{"convret", "a.txt", "b.json"}, "the nearest is convert"},
        {{"show", "a.txt", "--legend", "a.txt"}, "a.txt:1:1: broken JSON"},
        {{"run", "a.txt", "-o", "a.txt"}, "-c write"},
        {{"a.txt"}, "needs a terminal"},
    };
    for (const auto& [arguments, cause] : faults) {
        const Ran ran = program(arguments);
        CHECK_THAT(ran.err, SAYS(cause));
        CHECK(lines_of(ran.err).size() == 1);
        CHECK(ran.status == 2);
    }
    CHECK(folder_entries(".") == Words{"a.txt", "folder/", "locked.txt"});
    CHECK(read_file("locked.txt") == "old\n");
}

TEST_CASE("the layer check finds an include that runs upward", "[app]") {
    const Scratch scratch;
    fs::copy(GLYPHMAP_ROOT "/CMakeLists.txt", ".");
    fs::create_directories("src/ui");
    fs::create_directories("include/glyphmap/game");
    write_file("src/ui/a.cpp",
               "#include \"glyphmap/level/cell.hpp\"\n#include \"glyphmap/game/game.hpp\"\n");
    write_file("include/glyphmap/game/b.hpp", "#include <curses.h>\n");
    fs::create_directories("src/hosts/crawl");
    write_file("src/hosts/crawl/c.cpp",
               "#include \"hosts/own.hpp\"\n#include \"formats/json/private.hpp\"\n"
               "#include \"glyphmap/files/saving.hpp\"\n");
    const Ran ran = spawn({GLYPHMAP_ROOT "/scripts/check-layers", "."});
    CHECK(ran.status == 1);
    CHECK_THAT(ran.err, SAYS("a.cpp:2") && SAYS("b.hpp:1") && !SAYS("a.cpp:1"));
    CHECK_THAT(ran.err, SAYS("c.cpp:2") && SAYS("c.cpp:3") && !SAYS("c.cpp:1"));
}

}  // namespace glyphmap
