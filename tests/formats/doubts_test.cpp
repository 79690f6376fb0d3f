// What the user is told where a guessed map may be wrong, or not whole.
#include "support/support.hpp"

namespace glyphmap {
namespace {

const std::string walled_rows = " = [\n'######',\n'#..@.#',\n'#....#',\n'######']\n";
const std::string sprite_rows = " = [\n'.====.',\n'=~~~~=',\n'======',\n'=~~~~=',\n'=~~~~=']\n";

}  // namespace

TEST_CASE("rows with neither a map's name nor its walls are taken with a word", "[shapes]") {
    const Scratch scratch;
    CHECK_THAT(listing_of("a.js", "a" + sprite_rows),
               SAYS("a 6x5; ") && SAYS("a.js:2:1: ") && SAYS("looks alone"));

    CHECK(listing_of("a.js", "a" + walled_rows) == "a 6x4; ");
    CHECK(listing_of("a.js", "level" + sprite_rows) == "level 6x5; ");
    CHECK(listing_of("levels.js", "a" + sprite_rows) == "a 6x5; ");
    CHECK(listing_of("a.js", "game = {levels: {a" + replaced(sprite_rows, " =", ":") + "}}") ==
          "a 6x5; ");
}

TEST_CASE("beside named maps, a small stranger is passed over and can be asked for", "[shapes]") {
    const Scratch scratch;
    const std::string text = "level" + walled_rows + "hero" + sprite_rows;
    CHECK_THAT(listing_of("a.js", text),
               SAYS("level 6x4; ") && !SAYS("6x5") && SAYS("--map hero takes it"));
    CHECK_THAT(listing_of("a.cs", "class Maps {\n" + text + "}"), !SAYS("6x5"));
    write_file("a.js", text);
    CHECK(program({"run", "a.js", "--map", "hero", "-c", "paint #", "-c", "write"}).status == 0);
    CHECK(read_file("a.js") == replaced(text, "'.====.'", "'#====.'"));
    CHECK_THAT(listing_of("a.js", "level" + walled_rows + "town = [\n" +
                                      repeated("'.====.',\n'=~~~~=',\n", 5) + "]"),
               SAYS("town 6x10; ") && SAYS("looks alone"));
}

TEST_CASE("any item beside a map's rows that may be one is told of", "[shapes]") {
    const Scratch scratch;
    for (const std::string rows : {"'#...#',\n", "[1, 0, 0, 0, 1],\n"}) {
        const auto list_with = [&](const std::string& item) {
            return listing_of("a.py", "map = [\n" + repeated(rows, 3) + item + "]\n");
        };
        for (const std::string item : {"wall", "edge(5)", "[1 for _ in range(5)]", "'#' + gate"}) {
            CHECK_THAT(list_with(item),
                       SAYS("map 5x3; ") && SAYS("a.py:5:1: ") && SAYS("left out"));
        }
        CHECK_THAT(listing_of("a.py", "map = [\ngate + '#',\n" + repeated(rows, 3) + "]\n"),
                   SAYS(" 5x3; ") && SAYS("a.py:2:1: "));
        for (const std::string item : {"", "None", "0", "name: 'Hall'"}) {
            CHECK(list_with(item) == "map 5x3; ");
        }
    }
}

TEST_CASE("an item like the only map of its list is told of", "[shapes]") {
    const Scratch scratch;
    const std::string level = "all = [\n['#####',\n'#...#',\n'#####'],\n";
    CHECK_THAT(listing_of("a.js", level + "[wall(5), hall(5), wall(5)]]"),
               SAYS("a.js:5:1: ") && SAYS("passed over this item of all"));
    CHECK(listing_of("a.js", level + "[1, 1]]").ends_with(" 5x3; "));
}

TEST_CASE("a gap among rows that may or may not end a map is told of", "[shapes]") {
    const Scratch scratch;
    const std::string rows = repeated("'#...#',\n", 4);
    CHECK_THAT(listing_of("a.js", "map = [\n" + rows + "// cellar\n" + rows + "]"),
               SAYS("map 5x8; ") && SAYS("a.js:6:1: ") && SAYS("as one map"));
    CHECK(listing_of("a.js", "map = [\n" + repeated("'#...#',\n// a row\n", 8) + "]") ==
          "map 5x8; ");
    const std::string above = "map = [\n" + rows + "\n// cellar\n";
    CHECK_THAT(listing_of("a.js", above + repeated("'#...#',\n", 3) + "]"),
               SAYS("a.js:8:1: ") && SAYS("as another map"));
    CHECK_THAT(listing_of("a.js", above + rows + "]"), !SAYS("warning"));
}

}  // namespace glyphmap
