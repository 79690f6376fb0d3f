// A Cataclysm map with the data of a very small game around it.

#include "support/support.hpp"

namespace glyphmap {
namespace {

constexpr const char* cabin = "data/json/mapgen/cabin.json";
constexpr const char* loft = "data/json/mapgen/loft.json";
constexpr Size roomy{120, 40};

std::string name_of(const Editor& editor, char32_t glyph) {
    const LegendEntry* entry = editor.level().legend.find(glyph);
    return entry != nullptr ? entry->name : "";
}

std::string chunk_with(const std::string& rows,
                       const std::string& rest = R"("palettes": ["home"])") {
    return R"([{"type": "mapgen", "nested_mapgen_id": "n", "object": {"mapgensize": [2, 2], )" +
           rest + ",\n\"rows\": [\n" + rows + "]}}]";
}

std::string cdda_findings(const std::string& text) {
    write_file("data/json/mapgen/a.json", text);
    return program({"check", "data/json/mapgen/a.json"}).out;
}

}  // namespace

TEST_CASE("a glyph is named by the furniture or terrain that the palettes give it", "[cataclysm]") {
    const Scratch scratch;
    copy_fixtures("cataclysm");
    Editor editor(cabin, {}, roomy);
    CHECK(name_of(editor, U'#') == "t_wall");  // The likelier default of a parameter.
    CHECK(name_of(editor, U'o') == "t_pane");  // The outer palette's heavier choice.
    CHECK(name_of(editor, U',') == "t_moss");
    CHECK(name_of(editor, U'h') == "f_stool");
    CHECK(name_of(editor, U'.') == "t_floor");
    CHECK(editor.level().legend.find(U',')->color == Color::from_rgb(0x00ff00));
    CHECK_THAT(editor.run("goto 3,1").screen(),
               SAYS("stool") && SAYS("on floor") && SAYS("crumbs"));

    editor.run("goto 2,2").keys("<Tab>/fridge<CR><Space>");
    CHECK(editor.level().visible_at({2, 2}).glyph == U'F');
    editor.run("write");
    CHECK(changed_lines(fixture(fs::path("cataclysm") / cabin), read_file(cabin)) ==
          Words{R"(    "#.F.#,,,,,,,,,,,,,,,,,,,",)"});
}

TEST_CASE("Play is stopped by the game's walls and panes, and passes its doors", "[cataclysm]") {
    const Scratch scratch;
    copy_fixtures("cataclysm");
    const auto walked = [](const std::string& keys) {
        return Editor(cabin).run("goto 2,1\nplay").keys(keys).data().view.cursor;
    };
    CHECK(walked("kkk") == Point{2, 1});
    CHECK(walked("llll") == Point{3, 1});
    CHECK(walked("jjjj") == Point{2, 5});
}

TEST_CASE("the game's view has its symbols and joined walls", "[cataclysm]") {
    const Scratch scratch;
    copy_fixtures("cataclysm");
    Editor editor(cabin, {}, roomy);
    CHECK_THAT(editor.keys("gv").screen(), SAYS("┌───┐,") && SAYS("│<.h│,") && SAYS("└─+─┘,"));
    CHECK_THAT(editor.keys("gv").screen(), SAYS("##o##,"));
}

TEST_CASE("the game's data is found above the file, a mod's first, or where it is said to be",
          "[cataclysm]") {
    const Scratch scratch;
    fs::create_directory("game");
    fs::current_path("game");
    copy_fixtures("cataclysm");
    fs::copy(cabin, "data/mods/marble/cabin.json");
    CHECK(name_of(Editor("data/mods/marble/cabin.json"), U'#') == "t_stone");
    CHECK(name_of(Editor(cabin), U'#') == "t_wall");

    fs::current_path("..");
    fs::copy(fs::path("game") / cabin, "a.json");
    const Ran alone = program({"info", "a.json"});
    CHECK(alone.status == 0);
    CHECK(std::ranges::count_if(lines_of(alone.err), [](std::string_view line) {
              return contains(line, "--game FOLDER");
          }) == 1);
    CHECK(name_of(Editor("a.json", {{"game", "game"}}), U'h') == "f_stool");
    CHECK(name_of(Editor("a.json").run("set game game/data"), U'h') == "f_stool");
    fs::create_directory("empty");
    CHECK_THAT(program({"info", "a.json", "--game", "empty"}).err, SAYS("none of Cataclysm's"));
}

TEST_CASE("a building's floors are one stack", "[cataclysm]") {
    const Scratch scratch;
    copy_fixtures("cataclysm");
    Editor editor(cabin, {}, roomy);
    CHECK_THROWS_WITH(editor.run("floor-down"), SAYS("lowest floor"));
    editor.run("goto 3,2").keys(">");
    CHECK(editor.data().map().name == "cabin_loft");
    CHECK(editor.data().view.cursor == Point{3, 2});
    CHECK_THAT(editor.screen(), SAYS("#>..#,,,"));  // The moss below shows through the air.

    editor.keys("<lt>").run("insert-column --all-floors --keep-size\nwrite-all");
    CHECK(editor.data().map().name == "cabin");
    CHECK_THAT(read_file(cabin), SAYS(R"("#<.hh#,,,,,,,,,,,,,,,,,,")"));
    CHECK_THAT(read_file(loft), SAYS(R"("#>...#~~~~~~~~~~~~~~~~~~")"));
    CHECK(program({"check", "--strict", "data"}).status == 0);

    editor.run("goto 1,1\npaint .\ngoto 1,2\npaint <\nwrite");
    CHECK_THAT(program({"check", cabin}).out,
               SAYS("at 1,2") && SAYS("cabin_loft") && SAYS("[stairs]"));
    editor.keys(">").run("paint >\ngoto 1,1\npaint .\nwrite");
    CHECK(program({"check", "data"}).out.empty());
}

TEST_CASE("the way back from a floor leads to the map that was left", "[cataclysm]") {
    const Scratch scratch;
    copy_fixtures("cataclysm");
    fs::copy(cabin, "mine.json");
    Editor editor("mine.json");
    CHECK(editor.run("floor-up\nfloor-down").data().document().path == "mine.json");
    editor.run("goto 0,0\n22 insert-column --keep-size");
    CHECK_THAT(editor.notice(), SAYS("dropped cells of") && SAYS("h"));
}

TEST_CASE("tools build with terrain, and never with furniture", "[cataclysm]") {
    const Scratch scratch;
    copy_fixtures("cataclysm");
    write_file("a.json", chunk_with(R"("FF", "FF")", R"("furniture": {"F": "f_fridge"})"));
    CHECK_THROWS_WITH(Editor("a.json").run("frame 9x9\ngenerate maze"),
                      SAYS("no glyph of this map is a wall"));
    CHECK_THROWS_WITH(Editor("a.json").run("frame 3x3\nselect 0,0 2,2\nroom"), SAYS("no glyph"));
    CHECK(Editor(cabin).run("generate dungeon").rows().find_first_not_of("#.+\n") ==
          std::string::npos);
}

TEST_CASE("the name of an overmap tile leads to it", "[cataclysm]") {
    const Scratch scratch;
    const Words rows(24, '"' + std::string(48, '.') + '"');
    write_file("a.json", R"([{"om_terrain": [["west", "east"]], "object": {"rows": [)" +
                             joined(rows, ",\n") + "]}}]");
    Editor editor("a.json", {{"map", "east"}}, roomy);
    CHECK(editor.data().view.cursor.x >= 24);
    CHECK_THAT(editor.run("goto 24,0").screen(), SAYS("NORMAL  east "));
    CHECK_THAT(editor.run("goto 23,0").screen(), SAYS("NORMAL  west "));
}

TEST_CASE("check finds glyphs and ids that the game lacks, and sizes that it refuses",
          "[cataclysm]") {
    const Scratch scratch;
    copy_fixtures("cataclysm");
    CHECK(cdda_findings(chunk_with(R"("#h", ". ")")).empty());
    CHECK_THAT(cdda_findings(chunk_with(R"("#Z", "..")")),
               SAYS("at 1,0: Z, in 1 cell, is defined neither") && SAYS("[unknown-glyph]"));
    CHECK_THAT(cdda_findings(chunk_with(R"("Z.", "..")", R"("terrain": {"Z": "t_wal"})")),
               SAYS("the game has no terrain t_wal [unknown-id]"));
    CHECK_THAT(cdda_findings(chunk_with(R"("Z.", "..")", R"("palettes": ["hom"])")),
               SAYS("has no palette hom") && !SAYS("unknown-glyph"));

    CHECK_THAT(
        cdda_findings(chunk_with(R"("..", "..")",
                                 R"("set": [{"point": "trap", "id": "tr_no", "x": 0, "y": 0}])")),
        SAYS("has no trap tr_no"));
    write_file("data/json/bad.json",
               R"([{"type": "palette", "id": "bad", "terrain": {"Z": "t_no"}}])");
    CHECK_THAT(cdda_findings(chunk_with(R"("Z.", "..")", R"("palettes": ["bad"])")),
               SAYS("has no terrain t_no, which bad.json names"));
    CHECK(cdda_findings(chunk_with(R"("..", "..")", R"("palettes": ["bad"])")).empty());

    write_file("a.json", chunk_with(R"("##", "##")"));
    const Ran saved = edit_and_write("a.json", "insert-row");
    CHECK(saved.status == 0);
    CHECK_THAT(saved.err, SAYS("its game will refuse") && SAYS("square"));
    CHECK(program({"check", "a.json"}).status == 1);
}

TEST_CASE("a letter with its marks is one cell, and a wide glyph is refused", "[cataclysm]") {
    const Scratch scratch;
    for (const std::string letter : {"e\u0301", "x\u0323\u0301"}) {
        const std::string text = chunk_with('"' + letter + "#\",\n\"##\"");
        CHECK(level_in("a.json", text).extent().size() == Size{2, 2});
        CHECK(program({"check", "a.json"}).out.empty());
        CHECK(saved_after("a.json", text, "select 0,0 0,0\ncopy\ngoto 1,1\npaste") ==
              chunk_with(fmt::format("\"{0}#\",\n\"#{0}\"", letter)));
        write_file("a.json", chunk_with('"' + letter + "\",\n\"##\""));
        CHECK_THAT(program({"check", "a.json"}).out, SAYS("this row has 1 cell"));
    }
    CHECK_THROWS_WITH(saved_after("a.json", chunk_with(R"("##", "##")"), "paint 家"),
                      SAYS("double-width"));
}

}  // namespace glyphmap
