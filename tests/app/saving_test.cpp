// A save opens again as what was seen, and replaces nobody's file by accident.
#include "support/support.hpp"

#include <sys/xattr.h>

#include <iostream>

namespace glyphmap {

TEST_CASE("a save that would pass the file limit leaves the old file", "[huge]") {
    if (GLYPHMAP_SANITIZED) {
        std::cout << "skipped: GLYPHMAP_SANITIZE makes writing 256 MiB take minutes\n";
        return;
    }
    const Scratch scratch;
    Editor("a.tmx").run("paint\nlayer-add top\npaint\nwrite");
    write_file("cells.json", R"([["#"]])");
    // Four bytes for each cell, and then the line ends.
    const std::string huge = "select 0,0 8191,8191\nfill U+1F600";
    const std::vector<std::pair<std::string, std::string>> saves{{"new.txt", huge},
                                                                 {"a.tmx", "frame 8192x8192"},
                                                                 {"new.json", huge},
                                                                 {"cells.json", "frame 8192x8192"}};
    for (const auto& [name, commands] : saves) {
        INFO(name);
        const std::string before = path_exists(name) ? read_file(name) : "";
        const Ran ran = edit_and_write(name, commands);
        CHECK(ran.status == 2);
        CHECK_THAT(ran.err, SAYS("past the limit of 256 MiB"));
        CHECK((path_exists(name) ? read_file(name) : "") == before);
    }
}

TEST_CASE("a save that would be taken for another format says which --from opens it", "[saving]") {
    const Scratch scratch;
    write_file("map", "....\n");
    Editor editor("map");
    CHECK_THAT(editor.run("text [\"\"]\nwrite").notice(), SAYS("--from txt"));
    CHECK(editor.run("edit").rows() == "[\"\"]\n");
    CHECK(editor.run("reload").rows() == "[\"\"]\n");
    CHECK_THAT(editor.run("write! b.txt --to json").notice(), SAYS("--from json"));
    CHECK(editor.run("reload").rows() == "[\"\"]\n");
    CHECK_THAT(program({"convert", "map", "--from", "txt", "c.csv", "--to", "tile-csv"}).err,
               SAYS("--from tile-csv"));
}

TEST_CASE("a save that would read back as something else is refused with the cause", "[saving]") {
    const Scratch scratch;
    Editor editor("a.tmx");
    editor.run("paint\nwrite");
    const std::string before = read_file("a.tmx");
    // XML has no way to spell this character.
    CHECK_THROWS_WITH(editor.run("layer-rename a\x01z\nwrite!"), SAYS("would be named aU+0001z"));
    CHECK(read_file("a.tmx") == before);
}

TEST_CASE("a plain level replaces no game's file, by its extension or through a link", "[saving]") {
    const Scratch scratch;
    const std::string boards = repeated("#####\n#@$.#\n#####\n\n", 3);
    const std::string vault = "NAME: v\nMAP\nxx\nENDMAP\n";
    write_file("a.txt", "...\n");
    write_file("boards.txt", boards);
    write_file("v.des", vault);
    fs::create_symlink("v.des", "link.txt");
    CHECK_THROWS_WITH(Editor("a.txt").run("write! boards.txt"), SAYS("a game's own file"));
    CHECK(program({"convert", "a.txt", "link.txt"}).status == 2);
    CHECK(read_file("boards.txt") == boards);
    CHECK(read_file("v.des") == vault);
}

TEST_CASE("an edit that leaves a Tiled map's pictures or a layer's look behind says so",
          "[saving]") {
    const Scratch scratch;
    Editor("a.tmx").run("paint\nlayer-add top\npaint\nwrite");
    write_file("a.tmx", replaced(replaced(read_file("a.tmx"), "</map>",
                                          R"(<imagelayer id="9" name="o"/></map>)"),
                                 R"(name="top")", R"(name="top" offsetx="8")"));
    CHECK_THAT(Editor("a.tmx").run("insert-row").notice(), SAYS("1 image layer did not move"));
    CHECK_THAT(Editor("a.tmx").run("layer-merge top").notice(), SAYS("that layer's offset"));
    Editor("a.tmx", {}, {80, 24}, true).run("goto 1,0\npaint");
    fs::remove("a.tmx");
    CHECK_THAT(program({"recover", "a.tmx", "-o", "r.tmx"}).err, SAYS("without any objects"));
}

TEST_CASE("one odd Sokoban board does not defeat its file", "[saving]") {
    const Scratch scratch;
    write_file("a.txt", repeated("#####\n#   #\n#@$.#\n#####\n\n", 3));
    CHECK(edit_and_write("a.txt", "goto 0,2\ndelete-row", {"--map", "2"}).err.find("--from") ==
          std::string::npos);
    CHECK(Editor("a.txt").data().document().maps.size() == 3);
    write_file("rooms.txt", "#####\n#@$.#\n#...#\n#####\n\n#####\n#...#\n#####\n");
    CHECK(Editor("rooms.txt").data().document().format->name == "txt");
}

TEST_CASE("a CSV keeps a deleted column out, and U+FEFF in", "[saving]") {
    const Scratch scratch;
    const std::string header = "X,Y,ASCII,Foreground,Background\r\n";
    CHECK(saved_after("list.csv", header + "0,0,97,#FFFFFF,#000000\r\n1,0,98,#FFFFFF,#000000\r\n",
                      "delete-column") == header + "0,0,98,#FFFFFF,#000000\r\n");
    saved_after("a.csv", "a,b\n", "paint U+FEFF");
    CHECK(Editor("a.csv").level().visible_at({}).glyph == U'\ufeff');
    CHECK(program({"convert", "a.csv", "b.csv"}).status == 0);
    CHECK(Editor("b.csv").level().visible_at({}).glyph == U'\ufeff');
    saved_after("c.csv", ",\n\ufeff,b\n", "frame none");
    CHECK(Editor("c.csv").level().count(U'\ufeff') == 1);
}

TEST_CASE("no output replaces a game's file, source code or a project without --force",
          "[saving]") {
    const Scratch scratch;
    write_file("a.txt", "#\n");
    const std::map<std::string, std::string> precious{
        {"vaults.des", "NAME: a\nMAP\nx\nENDMAP\n"},
        {"game.py", "print(1)\n"},
        {"GAME.RS", "fn main() {}\n"},
        {"set.xsb", "#\n#\n#\n"},
        {"field.map", fixture("hosts/field.map")},
        {"all.json", R"({"levels": [{"data": ""}, {"data": ""}]})"}};
    for (const auto& [name, bytes] : precious) {
        write_file(name, bytes);
        for (const Words& command :
             std::vector<Words>{{"convert", "a.txt", name, "--to", "txt"},
                                {"generate", "maze", "-o", name, "--to", "txt"},
                                {"run", "a.txt", "-o", name, "--to", "txt"},
                                {"convert", "a.txt", "b.tmx", "--atlas", name},
                                {"run", "a.txt", "-c", "write! " + name + " --to txt"},
                                {"run", "a.txt", "-c", "export! " + name + " --to txt"},
                                {"run", "a.txt", "--keys", "QlQ", "-c", "macro-save! " + name}}) {
            INFO(joined(command, " "));
            CHECK_THAT(program(command).err, SAYS("--force"));
            CHECK(read_file(name) == bytes);
        }
        CHECK(program({"convert", "a.txt", name, "--to", "txt", "--force"}).status == 0);
        CHECK(read_file(name) == "#\n");
    }
}

TEST_CASE("a whole host file is copied over another of its kind", "[saving]") {
    const Scratch scratch;
    write_file("a.des", "NAME: a\nMAP\nx\nENDMAP\n");
    write_file("b.des", "NAME: b\nMAP\nx\nENDMAP\n");
    CHECK(program({"run", "a.des", "-c", "paint .", "-o", "b.des"}).status == 0);
    CHECK(read_file("b.des") == "NAME: a\nMAP\n.\nENDMAP\n");
}

TEST_CASE("write says that a second layer is flattened, before and after", "[saving]") {
    const Scratch scratch;
    write_file("a.des", "NAME: a\nMAP\nxx\nENDMAP\n");
    Editor editor("a.des");
    editor.run("layer-add top\npaint .");
    CHECK_THROWS_WITH(editor.run("write"), SAYS("flatten the visible layers") && !SAYS("lose"));
    CHECK_THAT(editor.run("write!").notice(), SAYS("flatten the visible layers"));
    CHECK_THAT(read_file("a.des"), SAYS("\n.x\n"));
    CHECK_THROWS_WITH(editor.run("layer-hide\nwrite"),
                      SAYS("lose a hidden layer") && !SAYS("flatten"));
}

TEST_CASE("a save keeps the access control list and other extended attributes", "[saving]") {
    const Scratch scratch;
    write_file("a.txt", "#\n");
    if (spawn({"setfacl", "-m", "u:nobody:rw,g::-", "a.txt"}).status != 0 ||
        ::setxattr("a.txt", "user.note", "kept", 4, 0) != 0) {
        WARN("skipped: this file system has no extended attributes");
        return;
    }
    write_file("plain.txt", "#\n");
    spawn({"setfacl", "-d", "-m", "u:daemon:rw", "."});
    for (const std::string name : {"a.txt", "plain.txt"}) {
        const std::string before = spawn({"getfacl", name}).out;
        REQUIRE(edit_and_write(name, "paint .").status == 0);
        CHECK(spawn({"getfacl", name}).out == before);
    }
    std::string note(4, ' ');
    ::getxattr("a.txt", "user.note", note.data(), note.size());
    CHECK(note == "kept");
}

TEST_CASE("a name for standard output is written to, and never replaced", "[saving]") {
    const Scratch scratch;
    write_file("a.txt", "#\n");
    write_file("log", "old\n");
    spawn({"bash", "-c",
           R"("$0" convert a.txt /dev/stdout >>log; "$0" convert a.txt /dev/fd/5 5>>log)",
           GLYPHMAP_BINARY});
    CHECK(read_file("log") == "old\n#\n#\n");
    CHECK_THAT(program({"convert", "a.txt", "/dev/stdout", "--to", "tmx"}).err,
               SAYS("no atlas was written"));
}

TEST_CASE("git's conflict markers are a warning on opening and an error in check", "[saving]") {
    const Scratch scratch;
    const auto conflict = [](std::string_view ours, std::string_view theirs) {
        return fmt::format("<<<<<<< HEAD\r\n{}\r\n=======\r\n{}\r\n>>>>>>> other\r\n", ours,
                           theirs);
    };
    write_file("a.txt", "###\r\n" + conflict("#.#", "#+#"));
    write_file("a.des", "NAME: a\nMAP\nx\nENDMAP\nNAME: b\n" + conflict("TAGS: a", "TAGS: b") +
                            "MAP\nx\nENDMAP\n");
    write_file("a.json", "[\n" + conflict("\"#\"", "\".\"") + "]");
    CHECK_THAT(Editor("a.txt").notice(), SAYS("a.txt:2:1: git's conflict markers"));
    CHECK_THAT(program({"list", "a.des"}).err, SAYS("a.des:6:1: warning: git's conflict markers"));
    const Ran ran = program({"check", "a.txt", "a.des"});
    CHECK(ran.status == 1);
    CHECK_THAT(ran.out, SAYS("a.txt:2:1: error: map 1 at 0,1") &&
                            SAYS("a.des:6:1: error: map 2 (b)") && SAYS("[conflict]"));
    CHECK_THAT(program({"show", "a.json"}).err, SAYS("a.json:2:1: git's conflict markers"));
    CHECK_THAT(Editor("a.txt").run("goto 0,1\n4 delete-row\ncheck").screen(),
               !SAYS("resolve the conflict"));
    write_file("stairs.txt", "<<<<<<< .\n=======\n.......\n");
    CHECK(program({"show", "stairs.txt"}).err.empty());
}

}  // namespace glyphmap
