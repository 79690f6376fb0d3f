#include "support/support.hpp"

namespace glyphmap {

TEST_CASE("CSV is quoted only for commas and quotes", "[formats]") {
    const Scratch scratch;
    export_to(level_in("a.txt", "#.#\n.,.\n\" ;\n"), "a.csv", {});
    CHECK(read_file("a.csv") == "#,.,#\n.,\",\",.\n\"\"\"\",,;\n");
    CHECK(Editor("a.csv").rows() == "#.#\n.,.\n\" ;\n");
    CHECK(level_in("a.csv", ",,\n,#,\n,,\n").extent() == Rect{0, 0, 3, 3});
}

TEST_CASE("CSV is read as spreadsheets and people save it, and stays so", "[formats]") {
    const Scratch scratch;
    for (const std::string text :
         {"#;@\r\n.;é\r\n", "#\t@\n.\té", "\xef\xbb\xbf\"#\",@\n\n\".\",\"é\"\n\n",
          "sep=;\n#;@\n.;é\n", "#, @\n. , é\n"}) {
        INFO(text);
        CHECK(rows_of(level_in("A.CSV", text)) == "#@\n.é\n");
        CHECK(saved_after("a.csv", text, "goto 1,0\npaint x") == replaced(text, "@", "x"));
    }
    CHECK(saved_after("a.csv", "#;#\n#;#\n", "paint ;") == "\";\";#\n#;#\n");
    CHECK(rows_of(level_in("a.csv", "#\n\n#\n")) == "#\n\n#\n");
    CHECK(rows_of(level_in("a.csv", "1,0\n0,1\n")) == "10\n01\n");
    CHECK_THROWS_WITH(level_in("a.csv", "Level one\n#,#\n"), SAYS("a.csv:1:1") && SAYS("title"));
    CHECK_THROWS_WITH(level_in("a.csv", "#;#\n#;wall\n"),
                      SAYS("a.csv:2:3: \"wall\" is not one glyph"));
}

TEST_CASE("tile numbers are read with their flips", "[formats]") {
    const Scratch scratch;
    const std::string text = "-1,12\r\n-2147483636,0\r\n";
    const Level level = level_in("a.csv", text);
    CHECK(rows_of(level) == " b\nca\n");
    CHECK(level.legend.find(U'c')->tile == 12);
    CHECK(level.legend.find(U'c')->flip == Flip{.horizontal = true});
    CHECK(saved_after("a.csv", text, "paint c") == "-2147483636,12\r\n-2147483636,0\r\n");
    CHECK(saved_after("a.csv", text, "legend a tile 7") == "-1,12\r\n-2147483636,7\r\n");
    CHECK_THROWS_WITH(Editor("a.csv").run("paint #"), SAYS("Tiles panel"));
    CHECK_THROWS_WITH(level_in("a.csv", "x,2\n-1,10\n"),
                      SAYS("a.csv:1:1: \"x\" is not a tile number") && !SAYS("title"));
    CHECK_THROWS_WITH(level_in("a.csv", "#,#\r#,#\r"), SAYS("carriage return"));
    write_file("a.csv", "1,-1\n");
    CHECK_THAT(Editor("a.csv").run("move right\npaint\nwrite").notice(), SAYS("--from tile-csv"));
    write_file("l.json", R"({"legend": [{"ch": "."}, {"ch": "#"}]})");
    CHECK(rows_of(level_in("a.csv", "1,-1,0\n", {{"legend", "l.json"}})) == "# .\n");
}

TEST_CASE("REXPaint's list is read and edited in place", "[formats]") {
    const Scratch scratch;
    const std::string text =
        "X,Y,ASCII,Foreground,Background\n0,0,196,#FF0000,#000000\n1,0,32,#123456,#FF00FF\n";
    CHECK(level_in("a.csv", text).legend.find(U'─')->color == Color{255, 0, 0});
    CHECK(saved_after("a.csv", text, "move right\npaint ─") ==
          replaced(text, "32,#123456,#FF00FF", "196,#FF0000,#000000"));
    CHECK_THROWS_WITH(level_in("a.csv", text + "2,0,35,red,#000000\n"), SAYS("a.csv:4:8"));
}

}  // namespace glyphmap
