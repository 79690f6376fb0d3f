// Entities in the editor: commands, keys, what is drawn, and how they follow the cells.
#include "support/support.hpp"

namespace glyphmap {
namespace {

/// A room of 8 by 5 with a chest, a zone and a guard on a path.
Editor& furnished(Editor& editor) {
    return editor.run(
        "select 0,0 7,4\nroom\ngoto 2,1\nentity-add chest --name loot\n"
        "select 3,1 5,3\nentity-add zone\ngoto 6,3\nentity-add guard\nentity-path 6,3 6,1");
}

const Entity& entity_in(const Editor& editor, const std::string& name) {
    return editor.level().entities[entity_named(editor.level().entities, name)];
}

}  // namespace

TEST_CASE("entities are added, chosen, changed and removed, and each step can be undone",
          "[entities]") {
    const Scratch scratch;
    Editor editor("a.json");
    CHECK_THROWS_WITH(editor.run("entity-remove"), SAYS("no entities"));
    furnished(editor);
    CHECK(places_in(editor.level()) == "chest loot 2,1; zone 3,1 3x3; guard 6,3; path 6,3 6,1");
    const Level start = editor.level();

    editor.run("entity loot");
    CHECK(editor.data().view.cursor == Point{2, 1});
    editor.run(
        "goto 4,2\nentity-move 1,3\nentity-rename big one\nentity-copy 2,3\nentity-kind box");
    editor.run(
        "entity 2\nentity-resize 2x1\nentity-shape ellipse\nentity guard\nentity-path 6,3 1,1 1,2");
    CHECK(places_in(editor.level()) ==
          "chest big one 1,3; zone 3,1 2x1; guard 6,3; path 6,3 1,1 1,2; box big one 2,3");
    CHECK_THROWS_WITH(editor.run("entity big one"), SAYS("numbers 1 and 5"));
    CHECK_THROWS_WITH(editor.run("entity 6"), SAYS("has 5 entities"));
    CHECK_THROWS_WITH(editor.run("entity gaurd"), SAYS("nearest is guard"));
    CHECK_THROWS_WITH(editor.run("entity-path 1,1"), SAYS("two points"));
    CHECK_THAT(editor.run("entity path\nentity-remove").notice(), SAYS("(guard) now lead nowhere"));
    CHECK(editor.run("8 undo").level() == start);
}

TEST_CASE("a property's type is taken from its value, and kept while values fit", "[entities]") {
    const Scratch scratch;
    Editor editor("a.json");
    furnished(editor).run(
        "entity loot\nentity-set gold 25\nentity-set weight 2.5\nentity-set weight 3\nentity-set "
        "open false\n"
        "entity-set tint #f00\nentity-set code 007\nentity-set note two  words --here\nentity-set "
        "next b.json#cave\n"
        "entity-set-as text year 1984\nentity-set year 1985\nentity-set-as entity owner guard\n"
        "entity-set gone 1\nentity-set gone\nwrite");
    CHECK_THAT(
        program({"info", "a.json", "--json"}).out,
        SAYS(
            R"({"kind": "chest", "name": "loot", "x": 2, "y": 1, "width": 1, "height": 1, )"
            R"("properties": {"gold": 25, "weight": 3.0, "open": false, "tint": "#ff0000", "code": "007", )"
            R"("note": "two  words --here", "next": "b.json#cave", "year": "1985", "owner": 3})"));
    CHECK(Editor("a.json").level() == editor.level());
    CHECK(entity_in(editor, "loot").find("next")->type == Property::Type::map);
    CHECK_THAT(editor.run("entity-set gold lots").notice(), SAYS("its type was number"));
    CHECK_THROWS_WITH(editor.run("entity-set-as number gold lots"), SAYS("not a value"));
    CHECK_THROWS_WITH(editor.run("entity-set gone"), SAYS("has no property gone"));
    CHECK(editor.run("entity-follow owner").data().view.cursor == Point{6, 3});
}

TEST_CASE("entities follow rows, columns, turns and shifts", "[entities]") {
    const Scratch scratch;
    const auto after = [](const std::string& commands) {
        Editor editor("a.json");
        return places_in(furnished(editor).run(commands).level());
    };
    CHECK(after("goto 4,0\n2 insert-column") ==
          "chest loot 2,1; zone 3,1 5x3; guard 8,3; path 8,3 8,1");
    CHECK(after("goto 0,0\ninsert-row below") ==
          "chest loot 2,2; zone 3,2 3x3; guard 6,4; path 6,4 6,2");
    CHECK(after("goto 0,2\ndelete-row") == "chest loot 2,1; zone 3,1 3x2; guard 6,2; path 6,2 6,1");
    CHECK(after("goto 2,0\ndelete-column") == "zone 2,1 3x3; guard 5,3; path 5,3 5,1");
    CHECK(after("flip horizontal") == "chest loot 5,1; zone 2,1 3x3; guard 1,3; path 1,3 1,1");
    CHECK(after("rotate 90") == "chest loot 3,2; zone 1,3 3x3; guard 1,6; path 1,6 3,6");
    CHECK(after("shift down 2") == "chest loot 2,3; zone 3,3 3x3; guard 6,5; path 6,5 6,3");
    CHECK(after("shift down 2 --cells-only") == after(""));
    CHECK(after("select 1,1 3,2\nflip vertical") ==
          "chest loot 2,2; zone 3,1 3x3; guard 6,3; path 6,3 6,1");

    Editor editor("a.json");
    CHECK_THAT(furnished(editor).run("goto 0,1\ndelete-row").notice(),
               SAYS("removed 1 entity (chest loot) with the row"));
    CHECK_THAT(editor.run("select 1,1 3,1\nshift left").notice(), SAYS("(zone) stayed"));
}

TEST_CASE("what is cut or lifted stays itself, and copies link to each other", "[entities]") {
    const Scratch scratch;
    Editor editor("a.json");
    furnished(editor).run("entity loot\nentity-set-as entity owner guard");
    const auto target_of = [&](const std::string& entity, const std::string& link) {
        const Entities& entities = editor.level().entities;
        return entities[link_target(*entity_in(editor, entity).find(link), entities).value()]
            .cell();
    };
    editor.run("select 6,1 6,3\ncut\ngoto 10,1\npaste");
    CHECK(target_of("loot", "owner") == Point{10, 3});
    editor.run("select 10,1 10,3\nlift\ngoto 12,1\npaste-turn 90\npaste --leave");
    CHECK(places_in(editor.level()) == "chest loot 2,1; zone 3,1 3x3; guard 12,1; path 12,1 14,1");
    CHECK(target_of("loot", "owner") == Point{12, 1});
    editor.run("goto 12,5\npaste");
    CHECK(target_of("3", "path") == Point{12, 1});
    CHECK(target_of("5", "path") == Point{12, 5});
    CHECK(editor.run("select 2,1\ncopy --cells-only\npaste").level().entities.size() == 6);

    editor.run(
        "select 2,1\nstamp-save box\nselect 2,1\ncopy\nwrite\nedit b.json\npaste\nstamp box");
    CHECK(places_in(editor.level()) == "chest loot 0,0; chest loot 0,0");
    CHECK(entity_in(editor, "1").find("owner")->value == "0");
    write_file("c.txt", "#\n");
    CHECK_THAT(editor.run("edit! c.txt\npaste").notice(),
               SAYS("left out 1 entity") && SAYS("no place"));
}

TEST_CASE("a format without entities refuses to drop them, and an export warns", "[entities]") {
    const Scratch scratch;
    write_file("a.txt", "##\n");
    Editor editor("a.txt");
    CHECK_THAT(editor.run("entity-add chest").notice(), SAYS("no place for entities"));
    CHECK_THROWS_WITH(editor.run("write"), SAYS("1 entity"));
    CHECK_THAT(editor.run("export b.csv").notice(), SAYS("left out 1 entity"));
    editor.run("write a.json");
    CHECK(places_in(Editor("a.json").level()) == "chest 0,0");
}

TEST_CASE("every job on an entity can be done with keys", "[entities]") {
    const Scratch scratch;
    Editor editor("a.json", {}, {110, 30});
    editor.run("select 0,0 9,5\nroom\ngoto 1,1");
    editor.keys("eachest big one<Enter>pagold<Enter>5<Enter><Enter>7<Enter><Esc>mll<Enter>");
    CHECK(places_in(editor.level()) == "chest big one 3,1");
    CHECK_THAT(editor.screen(),
               SAYS("#..c.....#") && SAYS("3,1 c chest big one") && SAYS("gold 7"));
    editor.keys("ecj<Space>j<Enter>enlast<Enter>xe");
    CHECK(places_in(editor.level()) == "chest big one 3,1; chest big one 3,2");
    editor.keys("gg0jjlllvljEroom<Enter>erll<Enter>");
    CHECK(places_in(editor.level()).ends_with("room 3,2 4x2"));
    CHECK_THAT(editor.screen(), SAYS("#..c┄┄╮..#") && SAYS("#..╰┄┄╯..#"));
    CHECK_THAT(editor.keys("WW").screen(), SAYS("3,2 c chest big one +1"));
    CHECK_THAT(editor.keys(";").screen(), SAYS("3,2 r room +1"));
    editor.keys(";edjj<Space>l<Space>k<Backspace>lll<Enter>");
    CHECK(places_in(editor.level()).ends_with("path 3,2 3,4 7,4"));
    editor.keys("e/3,2<Enter>fe");
    CHECK(editor.data().view.entity == entity_in(editor, "path").identity);
    editor.keys("wwX");
    CHECK(editor.level().entities.size() == 3);
    CHECK_THAT(editor.keys("gE").screen(), !SAYS("╮..#") && !SAYS("ENTITIES"));
}

TEST_CASE("walking onto another entity ends a choice, and goto does not", "[entities]") {
    const Scratch scratch;
    Editor editor("a.json");
    editor.run("entity-add a\nmove right\nentity-add b\ngoto 0,0\nentity-rename first");
    editor.run("move right\nmove left\nentity-rename second");
    CHECK(places_in(editor.level()) == "a second 0,0; b first 1,0");
}

TEST_CASE("an entity's words cannot steer the terminal", "[entities]") {
    const Scratch scratch;
    write_file(
        "a.json",
        R"({"version":3,"layers":[{"name":"m","lines":["#"]}],"entities":[)"
        R"({"kind":"\u001b[2J","name":"\u009b1m\u0007","x":0,"y":0,"properties":{"\u001b":"\u001b]0;x"}}]})");
    Editor editor("a.json", {}, {120, 30});
    REQUIRE(editor.level().entities.size() == 1);
    for (const std::string& text :
         {editor.screen(), editor.keys("e").screen(), editor.keys("p").screen(),
          program({"check", "a.json"}).out, program({"info", "a.json", "--json"}).out}) {
        CHECK_THAT(text, !SAYS("\x1b") && !SAYS("\xc2\x9b") && !SAYS("\a"));
    }
}

}  // namespace glyphmap
