// A folder as a project: walking it, browsing it in the editor, and working across its maps.
#include "glyphmap/storage/folders.hpp"
#include "support/support.hpp"

namespace glyphmap {
namespace {

const std::string small_room = "#####\n#...#\n#####\n";

void make_game_folder() {
    fs::create_directories("game/deep");
    write_file("game/a.des",
               "NAME: well\nTAGS: wet shallow\nMAP\n.....\n.wWw.\n.....\nENDMAP\n\n"
               "NAME: hut\nTAGS: dry\nSUBST: + = .\nMAP\nxxx\nx.+\nxxx\nENDMAP\n");
    write_file("game/deep/b.des", "NAME: pool\nTAGS: Wet\nMAP\n.w.\n.W.\n.w.\nENDMAP\n");
    write_file("game/level10.txt", small_room);
    write_file("game/level2.txt", replaced(small_room, "...", ".@."));
}

std::string listed_column(const std::string& listing, std::size_t column) {
    std::string all;
    for (const std::string_view line : lines_of(listing)) {
        all.append(split(line, '\t')[column]) += ' ';
    }
    return all;
}

}  // namespace

TEST_CASE("a folder is listed in order, without what is hidden, ignored or no map", "[project]") {
    const Scratch scratch;
    make_game_folder();
    fs::create_directories("game/.cache");
    fs::create_directories("game/out");
    for (const char* copy : {"game/.cache/c.txt", "game/out/c.txt", "game/c.gen.txt"}) {
        write_file(copy, small_room);
    }
    write_file("game/.gitignore", "out/\n*.gen.txt\n");
    REQUIRE(spawn({"git", "init", "-q", "game"}).status == 0);
    write_file("game/README.txt",
               "These are the vaults of our game.\nEach has a name, and some have tags.\n");
    write_file("game/package.json", R"({"name": "game", "scripts": {"data": "x"}})");
    write_file("game/words.json", R"(["apple tree", "banana", "cherry orchard"])");
    write_file("game/main.js", "console.log('hello');\n");
    write_file("game/lua.des", "{{ x = 1 }}\n");
    write_file("game/game.bin", std::string("\0\1\2\3", 4));
    fs::create_directory_symlink(".", "game/loop");
    fs::create_symlink("a.des", "game/link.des");
    REQUIRE(spawn({"mkfifo", "game/pipe.txt"}).status == 0);

    const Ran ran = program({"list", "game"});
    CHECK(ran.out ==
          "game/a.des\t1\twell\t5x3\t4\ngame/a.des\t2\thut\t3x3\t13\ngame/deep/"
          "b.des\t1\tpool\t3x3\t4\n"
          "game/level2.txt\t1\t\t5x3\t1\ngame/level10.txt\t1\t\t5x3\t1\n");
    CHECK(ran.err.empty());
    CHECK(ran.status == 0);
    CHECK(program({"list", "game/out"}).out == "game/out/c.txt\t1\t\t5x3\t1\n");
    CHECK(program({"list", "game/deep/b.des"}).out == "1\tpool\t3x3\t4\n");
    CHECK_THAT(program({"check", "game"}).err, SAYS("checked 5 maps"));
}

TEST_CASE("a broken file is reported and stops nothing", "[project]") {
    const Scratch scratch;
    make_game_folder();
    write_file("game/bad.des", "NAME: x\nMAP\n...\n");
    write_file("game/cut.json", R"({"lines": ["#)");
    write_file("game/tab.txt", "#####\n#.\t.#\n#####\n");
    for (const char* subcommand : {"list", "check"}) {
        const Ran ran = program({subcommand, "game"});
        CHECK_THAT(ran.err, SAYS("game/bad.des:2:1: this MAP has no ENDMAP") &&
                                SAYS("game/cut.json:1") && SAYS("game/tab.txt:2"));
        CHECK(ran.status == 2);
    }
    CHECK(lines_of(program({"list", "game"}).out).size() == 5);
    Editor editor(Project{{"game"}});
    CHECK_THAT(editor.screen(), SAYS("5 maps in 4 files, 3 broken"));
    CHECK_THAT(editor.keys("bad").screen(), SAYS("! bad.des") && SAYS("has no"));
    CHECK_THROWS_WITH(editor.keys("<Enter>"), SAYS("bad.des:2:1"));
}

TEST_CASE("list filters by glyph and by text, and prints JSON", "[project]") {
    const Scratch scratch;
    make_game_folder();
    CHECK(listed_column(program({"list", "game", "--text", "WET"}).out, 2) == "well pool ");
    CHECK(listed_column(program({"list", "game", "--text", "wet", "--text", "shallow"}).out, 2) ==
          "well ");
    CHECK(listed_column(program({"list", "game", "--with", "@"}).out, 0) == "game/level2.txt ");
    CHECK(listed_column(program({"list", "game", "--map", "pool"}).out, 0) == "game/deep/b.des ");
    CHECK(program({"list", "game/a.des", "--json", "--with", "+"}).out ==
          "[\n  {\"file\": \"game/a.des\", \"number\": 2, \"name\": \"hut\", \"width\": 3, "
          "\"height\": 3, \"line\": 13}\n]\n");
    CHECK(program({"list", "game", "--json", "--with", "Q"}).out == "[]\n");
}

TEST_CASE("the Maps panel narrows by name, path, text and glyph", "[project]") {
    const Scratch scratch;
    make_game_folder();
    for (const auto& [query, file, map] : {std::tuple("hut", "a.des", "hut"),
                                           {"deep", "b.des", "pool"},
                                           {"wet deep", "b.des", "pool"},
                                           {"SHALLOW", "a.des", "well"},
                                           {"with:@", "level2.txt", ""},
                                           {"with:+ a.des", "a.des", "hut"},
                                           {"level10", "level10.txt", ""}}) {
        Editor editor(Project{{"game"}});
        CHECK_THAT(editor.keys(replaced(query, " ", "<Space>")).screen(), SAYS("1 of 5"));
        CHECK(editor.keys("<Enter>").data().document().title() == file);
        CHECK(editor.data().map().name == map);
    }
    Editor editor(Project{{"game"}});
    CHECK_THROWS_WITH(editor.run("paint"), SAYS("no map is chosen"));
    CHECK(editor.keys("<Esc>").data().map().name == "well");
}

TEST_CASE("files stay open with their changes, undo and cursors", "[project]") {
    const Scratch scratch;
    make_game_folder();
    Editor editor(Project{{"game"}}, true);
    editor.run("map hut\ngoto 1,1\npaint $\nselect 1,1 2,1\ncopy");
    CHECK(editor.keys("}").data().map().name == "pool");
    CHECK(editor.keys("}").run("goto 1,1\npaste").rows() == "#####\n#$+.#\n#####\n");
    CHECK(editor.keys("2{").data().map().name == "hut");
    CHECK(editor.keys("`").data().document().title() == "level2.txt");
    CHECK(editor.data().view.cursor == Point{1, 1});
    CHECK_THROWS_WITH(editor.keys("9}}"), SAYS("this is the last map"));
    CHECK(editor.run("edit ./game/level2.txt").data().documents.size() == 4);

    CHECK_THROWS_WITH(editor.run("quit"), SAYS("a.des and level2.txt have unsaved changes"));
    CHECK_THAT(editor.keys("q").screen(), SAYS("Save a.des and level2.txt before quitting?"));
    CHECK_THROWS_WITH(editor.keys("<Esc>").run("wq!"), SAYS("a.des has unsaved changes"));
    CHECK_THROWS_WITH(editor.run("write! game/level10.txt"), SAYS("open here too"));
    editor.run("undo\nwrite-all");
    CHECK(editor.data().document().title() == "level2.txt");
    CHECK_THAT(read_file("game/a.des"), SAYS("x$+"));
    CHECK(read_file("game/level2.txt") == "#####\n#.@.#\n#####\n");
    CHECK(editor.run("map hut\nundo").rows() == "xxx\nx.+\nxxx\n");
    editor.run("map level10").keys("qy");
    CHECK(editor.manager().has_quit());
    CHECK_THAT(read_file("game/a.des"), SAYS("x.+"));
}

TEST_CASE("opening a project names the files that have changes to recover", "[project]") {
    const Scratch scratch;
    make_game_folder();
    write_file("other.txt", small_room);
    Editor(Project{{"game", "other.txt"}}, true).run("map hut\npaint $\nmap other\npaint $");
    CHECK(Editor(Project{{"game"}}, true).notice() ==
          "game/a.des has changes that were never saved; open it to recover them");
    CHECK_THAT(Editor(Project{{"game/deep", "other.txt"}}, true).notice(), SAYS("other.txt has"));
}

TEST_CASE("browsing many files keeps those in which something was done", "[project]") {
    const Scratch scratch;
    for (int number = 1; number <= 80; ++number) {
        write_file(fmt::format("{}.txt", number), small_room);
    }
    Editor editor(Project{{"."}});
    editor.keys("<Enter>r@" + std::string(79, '}'));
    CHECK(editor.data().documents.size() == 64);
    CHECK(editor.run("map 1.txt").rows().starts_with("@"));
}

TEST_CASE("run --all-maps writes every file or none", "[project]") {
    const Scratch scratch;
    make_game_folder();
    const std::string before = read_file("game/a.des");
    const auto date = fs::last_write_time("game/level2.txt");
    const Ran failed = program({"run", "game", "--all-maps", "-c", "replace w ~", "-c",
                                "export %:r.csv", "-c", "write", "-c", "find ~"});
    CHECK(failed.status == 2);
    CHECK_THAT(failed.err, SAYS("game/a.des: that was in map 2 (hut); no file was written"));
    CHECK(read_file("game/a.des") == before);
    CHECK_FALSE(path_exists("game/a.csv"));
    CHECK_THAT(program({"run", "game", "--all-maps", "-c", "replace w ~"}).err,
               SAYS("2 files were not saved"));

    CHECK(
        program({"run", "game", "--all-maps", "-c", "replace w ~", "-c", "replace x c", "-c", "wq"})
            .status == 0);
    CHECK(read_file("game/a.des") ==
          replaced(replaced(replaced(before, ".wWw.", ".~W~."), "xxx", "ccc"), "x.+", "c.+"));
    CHECK_THAT(read_file("game/deep/b.des"), SAYS(".~.\n.W.\n.~."));
    CHECK(fs::last_write_time("game/level2.txt") == date);
}

TEST_CASE("a renamed glyph takes its entry along, and keeps the colours of an .xp", "[project]") {
    const Scratch scratch;
    write_file("a.txt", small_room);
    Editor("a.txt").run(
        "legend # name rock\nlegend # color #112233\nlegend # background #445566\nexport "
        "a.xp\nwrite a.json");
    const Cell seen = level_in("a.xp", read_file("a.xp")).legend.resolved({U'#'});
    fs::copy("a.xp", "replaced.xp.copy");
    CHECK(program({"run", "a.json", "a.xp", "--all-maps", "-c", "glyph-rename # X", "-c", "write"})
              .status == 0);
    const Level json = Editor("a.json").level();
    CHECK(rows_of(json) == replaced(small_room, "#", "X"));
    CHECK(json.legend.find(U'X')->name == "rock");
    CHECK(json.legend.find(U'#') == nullptr);
    fs::rename("replaced.xp.copy", "b.xp");
    CHECK(edit_and_write("b.xp", "replace # X").status == 0);
    for (const char* file : {"a.xp", "b.xp"}) {
        const Level level = Editor(file).level();
        CHECK(level.legend.resolved(level.visible_at({0, 0})) ==
              Cell{U'X', seen.foreground, seen.background});
    }
    CHECK(seen.foreground == Color::from_rgb(0x112233));
    CHECK_THROWS_WITH(Editor("a.json").run("glyph-rename X ."), SAYS("is in use"));

    write_file("glyphmap.legend.json",
               R"({"legend": [{"ch": "#", "name": "granite", "color": "#808080"}]})");
    write_file("b.txt", "..\n");
    CHECK(program({"run", "a.txt", "b.txt", "--all-maps", "-c", "glyph-rename # X", "-c", "write",
                   "-c", "legend-save"})
              .status == 0);
    CHECK(Editor("a.txt").level().legend.find(U'X')->name == "granite");
}

TEST_CASE("find prints each place that a pattern matches", "[project]") {
    const Scratch scratch;
    make_game_folder();
    write_file("water.txt", "\n wWw\n");
    CHECK(program({"find", "water.txt", "game"}).out == "game/a.des:5:2: map 1 (well) at 1,1\n");
    CHECK(program({"find", "water.txt", "game", "--turns"}).out ==
          "game/a.des:5:2: map 1 (well) at 1,1\ngame/deep/b.des:4:2: map 1 (pool) at 1,0, rotated "
          "90\n");
    CHECK(program({"find", "-", "game"}, "#   #\n  @\n").out ==
          "game/level2.txt:1:1: map 1 at 0,0\n");
    CHECK(program({"find", "-", "game"}, "@@\n").status == 1);
    CHECK_THAT(program({"find", "-", "game"}, " \n").err, SAYS("the pattern is empty"));

    // An L has eight different turns, and each is named as the editor's commands would make it.
    write_file("l.txt", "ab\nc\nd\n");
    for (const auto& [commands, words] :
         {std::pair("rotate 90", "rotated 90"),
          {"rotate 180", "rotated 180"},
          {"rotate 270", "rotated 270"},
          {"flip horizontal", "mirrored"},
          {"flip vertical", "upside down"},
          {"flip horizontal\nrotate 90", "mirrored and rotated 90"},
          {"flip horizontal\nrotate 270", "mirrored and rotated 270"}}) {
        saved_after("turned.txt", read_file("l.txt"), commands);
        CHECK(program({"find", "l.txt", "turned.txt", "--turns"}).out ==
              fmt::format("turned.txt:1:1: map 1 at 0,0, {}\n", words));
        CHECK(program({"find", "l.txt", "turned.txt"}).status == 1);
    }
}

TEST_CASE("* lists the matches of a selection, with unsaved cells", "[project]") {
    const Scratch scratch;
    make_game_folder();
    Editor editor(Project{{"game"}});
    editor.run("map level10\ngoto 1,1\npaint w\ngoto 2,1\npaint W\nmap well\nselect 1,1 2,1");
    CHECK_THAT(editor.keys("*").screen(), SAYS("2 places") && SAYS("level10.txt"));
    CHECK_THAT(editor.keys("t").screen(), SAYS("5 places, turned too"));
    editor.keys("jjj<Enter>");
    CHECK(editor.data().map().name == "pool");
    CHECK(editor.data().view.cursor == Point{1, 1});
    CHECK(editor.keys("*j<Enter>").data().document().title() == "level10.txt");
}

TEST_CASE("a ghost shows beneath a map, and changes nothing", "[project]") {
    const Scratch scratch;
    make_game_folder();
    Editor editor(Project{{"game"}});
    CHECK_THAT(editor.run("map hut\nghost well").screen(),
               SAYS("x.+w.") && SAYS("ghost [.]") && SAYS("differs in 15 cells"));
    CHECK_FALSE(editor.data().document().modified());
    CHECK_THAT(editor.run("ghost level2").screen(), SAYS("x.+.#"));
    CHECK_THAT(editor.run("ghost").screen(), !SAYS("x.+.#") && !SAYS("ghost ["));
    CHECK_THROWS_WITH(editor.run("ghost wel"), SAYS("the nearest is well"));
    CHECK_THAT(Editor("game/deep/b.des").run("ghost game/level10.txt").screen(), SAYS(".w.##"));
}

}  // namespace glyphmap
