// Source code stays the program that it was. tests/consumers runs such results in their languages.
#include "support/support.hpp"

namespace glyphmap {
namespace {

std::string source_after(const std::string& name, const std::string& commands) {
    return saved_after(name, fixture("source/" + name + ".txt"), commands);
}

std::string rows_in_source(const std::string& name) {
    return rows_of(level_in(name, fixture("source/" + name + ".txt")));
}

}  // namespace

TEST_CASE("a cell is spelt so that its language reads it as that cell", "[hosts]") {
    const Scratch scratch;
    CHECK_THAT(source_after("cont.rs", "erase"), SAYS("\"\\\n\\x20####\n"));
    CHECK_THAT(source_after("cont.rs", "goto 0,1\nerase\ngoto 0,0\ndelete-row\ninsert-row below"),
               SAYS("\"\\\n\\x20...#\n ...#\n"));
    CHECK_THAT(source_after("slash.py", "goto 2,1\npaint x"), SAYS(R"("#\\x.#")"));
    CHECK_THAT(source_after("fmt.rs", "goto 1,1\npaint {"), SAYS(R"(println!("#{{..#");)"));
    CHECK(Editor("fmt.rs").rows() == "#####\n#{..#\n#####\n");
    const std::string printed =
        "printf(\"#####\\n\");\nprintf(\"#%%..#\\n\");\nprintf(\"#####\\n\");\n";
    CHECK(saved_after("a.c", printed, "goto 3,1\npaint %") == replaced(printed, "%%..", "%%.%%"));
}

TEST_CASE("a cell that the program would take for another is escaped, refused or told of",
          "[hosts]") {
    const Scratch scratch;
    const std::string list = "LEVEL = [\n\"#####\",\n\"#...#\",\n\"#####\",\n]\n";
    CHECK_THAT(saved_after("a.py", "# -*- coding: latin-1 -*-\n" + list, "paint é"),
               SAYS(R"("\u00e9####")"));
    CHECK_THAT(saved_after("b.py", "# coding=UTF-8\n" + list, "paint é"), SAYS("\"é####\""));
    CHECK_THAT(saved_after("a.lua", "level = ([[\n#####\n#...#\n#####\n]]):format()\n", "paint %"),
               SAYS("\n%%####\n"));
    CHECK_THROWS_WITH(
        saved_after("a.go", "var level = `\n#####\n#...#\n#####\n`\n", "paint U+FEFF"),
        SAYS("Go allows it in no raw string"));
    write_file("a.c", "char level[3][6] = {\n\"#####\",\n\"#...#\",\n\"#####\",\n};\n");
    CHECK_THAT(edit_and_write("a.c", "paint é").err, SAYS("é takes several bytes"));
    CHECK_THROWS_WITH(
        saved_after("A.java", "String level = \"\"\"\n    #####\n    #...#\n    #####\"\"\";\n",
                    "select 0,0 0,2\nfill empty"),
        SAYS("count as indentation"));
}

TEST_CASE("escapes are read as their language reads them", "[hosts]") {
    const Scratch scratch;
    CHECK_THAT(rows_in_source("named.py"), SAYS("\n#...•....#\n"));
    CHECK(rows_in_source("utf8.c") == "#####\n#.·.#\n#####\n");
    CHECK(rows_in_source("zed.lua") == "#####\n#...#\n#####\n");
    CHECK(Editor("zed.lua").data().document().lasting_names() == Words{"room"});
    // These bytes are code page 437, although two of them would be a character in UTF-8.
    const std::string boxed = "char *map[] = {\n\"\\xda\\xc4\\xc4\\xbf\",\n\"....\",\n\"....\"};\n";
    CHECK(level_in("a.c", boxed).layers[0].grid.text({}, 4) == "ÚÄÄ¿");
    CHECK_THAT(saved_after("a.c", boxed, "goto 0,1\npaint ³"), SAYS(R"("\263...")"));
}

TEST_CASE("a map that no longer looks like one is saved, and can be opened by its name",
          "[hosts]") {
    const Scratch scratch;
    const std::string both = fixture("source/small_prefab.rs.txt");
    write_file("a.rs", both.substr(0, both.find("const NEST")));
    Editor editor("a.rs");
    const std::string name = editor.data().map().name;
    CHECK_THAT(editor.run("paint X\nwrite").notice(), SAYS("open it with --map " + name));
    const std::string rows = editor.rows();
    CHECK(rows.starts_with('X'));
    CHECK(editor.run("reload").rows() == rows);
    CHECK(Editor("a.rs", {{"map", name}}).rows() == rows);
}

}  // namespace glyphmap
