// Cells that a file spells as numbers, names or expressions.
#include "support/support.hpp"

namespace glyphmap {
namespace {

constexpr const char* named_tokens =
    "map = [\n  [WALL, WALL, WALL],\n  [WALL, LAVA, WALL],\n  [WALL, WALL, WALL]]\n";

}  // namespace

TEST_CASE("a token gets a glyph and an entry, and a new one can be the brush", "[shapes]") {
    const Scratch scratch;
    const Level level = level_in("a.py", named_tokens);
    CHECK(rows_of(level) == "###\n#L#\n###\n");
    CHECK(level.legend.find(U'L')->name == "LAVA");
    CHECK(saved_after("a.py", named_tokens, "token LADDER\ngoto 0,1\npaint") ==
          replaced(named_tokens, "[WALL, LAVA", "[LADDER, LAVA"));
    CHECK_THROWS_WITH(saved_after("a.py", named_tokens, "paint ?"), SAYS(":token NAME"));
    CHECK_THROWS_WITH(saved_after("a.py", named_tokens, "token a]"),
                      SAYS("a token is a number or a name"));

    const std::string hex = "u8 map[] = {\n0x0A,0x0A,0x0A,\n0x0A,0x00,0x0A,\n0x0A,0x0A,0x0A};\n";
    CHECK(saved_after("a.c", hex, "goto 1,1\npaint 5") == replaced(hex, "0x00", "0x05"));
    CHECK(saved_after("a.c", hex, "goto 1,1\ntoken 255\npaint") == replaced(hex, "0x00", "0xFF"));
    CHECK(saved_after("a.c", hex, "goto 2,2\nerase") == replaced(hex, "0x0A}", "0x00}"));

    CHECK(saved_after("a.c", hex, "goto 1,1\npaint 5\nselect 0,0 2,2\nroom") == hex);
    CHECK(Editor("a.c").run("frame 9x9\ngenerate maze").rows().find_first_not_of("a.\n") ==
          std::string::npos);

    const std::string aligned = "map = [\n[ 1,  1, 12],\n[ 1,  0,  1],\n[10,  1,  1]]\n";
    CHECK(saved_after("a.py", aligned, "goto 0,2\npaint 1\ngoto 1,1\ntoken 12\npaint") ==
          "map = [\n[ 1,  1, 12],\n[ 1, 12,  1],\n[ 1,  1,  1]]\n");
}

TEST_CASE("an expression is a token, and a new name is wrapped as the others are", "[shapes]") {
    const Scratch scratch;
    const std::string row = "[t('wall'), t('floor'), t('floor'), t('floor'), t('wall')],\n";
    const std::string text = "map = [\n" + repeated(row, 5) + "]\n";
    const auto with_first = [&](const std::string& token) {
        return replaced(text, "[\n[t('wall')", "[\n[" + token);
    };
    CHECK(rows_of(level_in("a.js", text)) == repeated("#...#\n", 5));
    CHECK(saved_after("a.js", text, "token lava\npaint") == with_first("t('lava')"));
    CHECK(saved_after("a.js", text, "token \"door(1, 2)\"\npaint") == with_first("door(1, 2)"));
    for (const std::string token : {"a(", "a,b", "a;b", "a//b", "a=1"}) {
        CHECK_THROWS_WITH(saved_after("a.js", text, "token " + token), SAYS("one expression"));
    }
}

TEST_CASE("a cell may be a fraction, a blank or two characters", "[shapes]") {
    const Scratch scratch;
    const std::string fractions = repeated("1.0,0.0,0.0,0.0,0.0,2.5\n", 5);
    CHECK(rows_of(level_in("a.csv", fractions)) == repeated("100002\n", 5));
    const std::string blanks = repeated("#,,,.,#\n", 3);
    CHECK(rows_of(level_in("a.txt", blanks)) == repeated("#  .#\n", 3));

    const std::string pairs = "<><><><><>\n" + repeated("<>..[]()<>\n", 3) + "<><><><><>\n";
    CHECK_THAT(listing_of("a.txt", pairs), SAYS(" 5x5; ") && SAYS("each 2 characters"));
    CHECK(saved_after("a.txt", pairs, "token ~~\npaint") == "~~" + pairs.substr(2));
    CHECK_THROWS_WITH(saved_after("a.txt", pairs, "token x"), SAYS("2 characters"));
}

TEST_CASE("tokens keep their cells when the file gives them other glyphs", "[shapes]") {
    const Scratch scratch;
    write_file("a.py", named_tokens);
    Editor editor("a.py");
    editor.run("goto 0,0\npaint L");
    // LADDER sorts before LAVA, and so takes the L.
    const std::string newer = replaced(named_tokens, "WALL]]", "LADDER]]");
    write_file("a.py", newer);
    editor.run("write");
    CHECK(read_file("a.py") == replaced(newer, "[\n  [WALL", "[\n  [LAVA"));
    write_file("b.py", named_tokens);
    CHECK_THAT(program({"diff", "b.py", "a.py"}).out, SAYS("2 cells"));
}

TEST_CASE("a level is exported as an array of tile numbers", "[shapes]") {
    const Scratch scratch;
    write_file("a.txt", "###\n#. \n###\n");
    CHECK(program({"convert", "a.txt", "a.c"}).status == 0);
    CHECK_THAT(read_file("a.c"),
               SAYS("// 1: \"floor\"\n") &&
                   SAYS("const int level[3][3] = {\n    { 0,  0,  0},\n    { 0,  1, -1},\n"));
    CHECK(program({"show", "a.c"}).out == "000\n01-\n000\n");
    CHECK_THAT(program({"convert", "a.c", "-", "--to", "lua-array"}).out,
               SAYS("    { 0,  1, -1},\n"));
}

}  // namespace glyphmap
