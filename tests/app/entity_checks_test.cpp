// What `check`, Play, `diff` and `merge` make of entities.
#include "support/support.hpp"

namespace glyphmap {
namespace {

/// Two rooms with a wall between them, and a start in the left one.
Editor& with_two_rooms(Editor& editor) {
    return editor.run("select 0,0 6,2\nroom\ngoto 3,1\npaint #\ngoto 1,1\nentity-add start");
}

std::string findings_after(const std::string& commands) {
    fs::remove("a.json");
    Editor editor("a.json");
    with_two_rooms(editor).run(commands + "\nwrite");
    return program({"check", "a.json", "--ignore", "unreachable"}).out;
}

}  // namespace

TEST_CASE("check finds entities in walls, outside and out of reach", "[entities]") {
    const Scratch scratch;
    CHECK(findings_after("select 0,0 6,2\nentity-add music").empty());
    CHECK_THAT(findings_after("goto 0,1\nentity-add rat"),
               SAYS("warning: map 1 at 0,1: rat is in a solid cell (wall) [entity-in-wall]"));
    CHECK_THAT(findings_after("goto 9,1\nentity-add rat"),
               SAYS("at 9,1: rat lies outside the map [entity-outside]"));
    CHECK_THAT(findings_after("entity-path 1,1 2,2"),
               SAYS("at 2,2: path has a point in a solid cell"));
    const std::string rat = "goto 5,1\nentity-add rat\n";
    CHECK_THAT(findings_after(rat),
               SAYS("at 5,1: rat cannot be reached from the start [entity-unreachable]"));
    CHECK(program({"check", "a.json"}).status == 0);
    CHECK(findings_after(rat + "goto 3,1\nentity-add door").empty());

    const std::string lock =
        "goto 3,1\nentity-add gate\nentity-set role lock\nentity-set key red\n";
    CHECK_THAT(findings_after(rat + lock), SAYS("rat cannot be reached"));
    CHECK_THAT(findings_after(rat + lock + "goto 2,1\nentity-add key\nentity-set key blue"),
               SAYS("rat cannot be reached"));
    CHECK(findings_after(rat + lock + "goto 2,1\nentity-add key\nentity-set key red").empty());
    CHECK_THAT(findings_after("goto 5,1\nentity-add Exit"), SAYS("[no-path]") && !SAYS("entity-"));
}

TEST_CASE("check finds links that lead nowhere, on the command line and in the panel",
          "[entities]") {
    const Scratch scratch;
    Editor("b.json").run("paint .\nentity-add spawn --name west\nwrite");
    CHECK(findings_after("entity-set to b.json\nentity-set at west").empty());
    CHECK_THAT(findings_after("entity-set to b.json\nentity-set at east"),
               SAYS("there is no entity east") && SAYS("[dead-link]"));
    CHECK_THAT(findings_after("entity-set to b.json#cave"), SAYS("cave") && SAYS("[dead-link]"));
    CHECK_THAT(findings_after("entity-path 1,1 2,1\nentity path\nentity-remove"),
               SAYS("start has a link, path, that leads nowhere"));
    CHECK_THAT(findings_after("entity-set to c.json"), SAYS("there is no file c.json"));
    CHECK_THAT(Editor("a.json", {}, {120, 30}).keys("C").screen(), SAYS("there is no file c.json"));
}

TEST_CASE("check keeps quiet about what NetHack intends", "[entities]") {
    const Scratch scratch;
    const std::string level =
        fixture("hosts/cellar.lua") + "des.terrain(0,1,\"S\")\ndes.stair(\"up\",20,1)\n";
    write_file("a.lua", replaced(level, "solidfill", "mines"));
    CHECK(program({"check", "a.lua"}).out.empty());
    write_file("a.lua", level + "des.monster(\"newt\",0,1)\n");
    const std::string found = program({"check", "a.lua"}).out;
    CHECK(lines_of(found).size() == 2);
    CHECK_THAT(found, SAYS("a.lua:21: warning: map 1 at 20,1: stair up lies outside") &&
                          SAYS("a.lua:22: warning: map 1 at 0,1: monster newt is in a solid cell"));
}

TEST_CASE("Play takes keys, opens locks and follows a link into the next map", "[entities]") {
    const Scratch scratch;
    fs::create_directory("deep");
    Editor("deep/b.json")
        .run(
            "text ....\ngoto 1,0\nentity-add stairs --name top\nentity-set to "
            "../a.json\nentity-set at 4,1\n"
            "goto 2,0\nentity-add lock\nwrite");
    Editor editor("a.json", {}, {100, 20});
    with_two_rooms(editor).run(
        "goto 3,1\nentity-add lock\ngoto 5,1\nentity-add stairs\nentity-set to "
        "deep/b.json\nentity-set at top");
    CHECK_THAT(editor.keys("Pll").notice(), SAYS("locked; it needs the key"));
    editor.keys("q").run("entity-add key\nentity-set message It is cold.");
    CHECK(editor.keys("Pl").notice() == "took the key - It is cold.");
    CHECK_THAT(editor.keys("9l").screen(),
               SAYS("PLAY") && SAYS("b.json") && SAYS("4 steps, a key"));
    CHECK(editor.data().view.cursor == Point{1, 0});
    CHECK(editor.keys("l").data().view.cursor == Point{2, 0});
    CHECK_THAT(editor.keys("h").screen(), SAYS("PLAY") && SAYS("a.json *"));
    CHECK(editor.data().view.cursor == Point{4, 1});
    CHECK_THAT(editor.screen(), SAYS("'@s#"));

    editor.keys("q").run("entity stairs\nentity-set at nobody");
    CHECK_THROWS_WITH(editor.keys("hgPl"), SAYS("in the linked map, there is no entity nobody"));
    CHECK_THAT(editor.screen(), SAYS("PLAY") && SAYS("a.json"));
}

TEST_CASE("diff lists entities, and merge takes each side's changes to them", "[entities]") {
    const Scratch scratch;
    for (const std::string name : {"a.json", "a.tmx", "a.tmj"}) {
        INFO(name);
        Editor editor(name);
        with_two_rooms(editor).run(
            "goto 4,1\nentity-add chest --name loot\nentity-set gold 1\nwrite");
        const std::string base = read_file(name);
        const auto merged = [&](const std::string& ours, const std::string& theirs) {
            write_file("base", base);
            write_file("theirs", saved_after(name, base, theirs));
            saved_after(name, base, ours);
            return program({"merge", "base", name, "theirs", "--name", name});
        };
        CHECK(
            merged(
                "goto 1,1\ninsert-column\nentity loot\nentity-set gold 2\ngoto 2,1\nentity-add bat",
                "entity loot\nentity-move 5,1\nentity-add rat")
                .status == 0);
        CHECK(places_in(Editor(name).level()) == "start 2,1; chest loot 6,1; rat 6,1; bat 2,1");
        CHECK(Editor(name).level().entities[1].find("gold")->value == "2");
        CHECK_THAT(merged("entity loot\nentity-set gold 2", "entity loot\nentity-set gold 3").out,
                   SAYS("conflict") && SAYS("gold"));

        write_file("old-" + name, base);
        saved_after(name, base, "entity loot\nentity-move 5,1\nentity start\nentity-remove");
        const Ran diff = program({"diff", "old-" + name, name});
        CHECK(diff.status == 1);
        CHECK_THAT(diff.out, SAYS("@@ entities @@\n-{\"id\": 1, \"kind\": \"start\"") &&
                                 SAYS(R"(+{"id": 2, "kind": "chest", "name": "loot", "x": 5)"));
    }
}

}  // namespace glyphmap
