// What is taken for a map in code and text, and what the user is told of the guess.
#include "support/support.hpp"

namespace glyphmap {

TEST_CASE("an attribute after an array's bounds is not its name", "[shapes]") {
    const Scratch scratch;
    CHECK(listing_of("a.ino", "byte map1[] PROGMEM = {\n1,1,1,\n1,0,1,\n1,1,1};\n") ==
          "map1 3x3; ");
}

TEST_CASE("strings that each hold rows are not the rows of one map", "[shapes]") {
    const Scratch scratch;
    CHECK(listing_of("a.java",
                     "String\nLEVEL1 = \"###\\n#@#\\n###\",\nLEVEL2 = \"####\\n#@.#\\n####\",\n"
                     "LEVEL3 = \"###\\n#.#\\n###\";\n") == "LEVEL1 3x3; LEVEL2 4x3; LEVEL3 3x3; ");
    const std::string part = R"("###\n#.#\n#.#\n###\n")";
    CHECK_THAT(listing_of("a.js", fmt::format("level = {0} +\n{0} +\n{0}\n", part)),
               SAYS("passed over level"));
}

TEST_CASE("a string that is only repeated is no map", "[shapes]") {
    const Scratch scratch;
    CHECK_THAT(listing_of("a.html", repeated("<div class=\"brick\"></div>\n", 9)),
               SAYS("found no map"));
}

TEST_CASE("a row is not taken for a size or a setting", "[shapes]") {
    const Scratch scratch;
    CHECK_THAT(
        listing_of(
            "a.map",
            "title Deep mine\nlives = 3\n        \n  11 11 \n  1   1 \n  11111 \n        \n"),
        SAYS(" 8x5; "));
    CHECK_THAT(listing_of("a.txt", "F = ! . . . . .\n" + repeated(". . . . . . . .\n", 4)),
               SAYS(" 8x5; "));
    CHECK(listing_of("a.js", "level = `\n  111\n  131\n1112111\n1324231\n1112111\n  111\n`\n") ==
          "level 7x6; ");
    CHECK_THAT(listing_of("a.cub", "NO ./n.xpm\nF 1,20,30\n\n  1\n11N11\n10001\n11111\n"),
               SAYS(" 5x4; "));
}

TEST_CASE("a guess is told, with what chooses the other reading", "[shapes]") {
    const Scratch scratch;
    const std::string spaced = "# # #\n# . #\n# # #\n";
    CHECK_THAT(listing_of("a.txt", spaced), SAYS(" 3x3; ") && SAYS("--from txt"));
    CHECK_THAT(program({"check", "a.txt"}).err, SAYS("--from txt"));
    CHECK(listing_of("a.txt", spaced, {"--from", "txt"}) == " 5x3; ");
    CHECK_THAT(listing_of("a.txt", "###\n#.#\n###\n\n# = wall\n. = floor\n"),
               SAYS("took lines 1-3"));
    const std::string indented = "map = `\n  ###\n  #.#\n  ###\n`\n";
    CHECK_THAT(listing_of("a.js", indented), SAYS("map 3x3; ") && SAYS("--verbatim"));
    CHECK(listing_of("a.js", indented, {"--verbatim"}) == "map 5x3; ");
    const std::string line = "level = \"#####..#####\"\n";
    CHECK(listing_of("a.js", line, {"--width", "4"}) == "level 4x3; ");
    const std::string marked = "level = \"" + repeated("#...#|", 4) + "\"\n";
    CHECK_THAT(listing_of("a.js", marked), SAYS("level 5x4; ") && SAYS("took each |"));
    CHECK(listing_of("a.js", marked, {"--width", "6"}) == "level 6x4; ");
    const std::string wrapped = "1,1,1,1,1,1," + repeated("1,0,0,2,0,1,", 4) + "1,1,1,1,1,1";
    CHECK_THAT(listing_of("a.c", "int map[SIZE] = {" + wrapped + "};"),
               SAYS("map 6x6; ") && SAYS("--width N"));
    CHECK_THAT(listing_of("a.slc",
                          "<Level Id=\"one\">\n <L>###</L>\n <L>#.#</L>\n <L>###</L>\n</Level>\n"),
               SAYS(" 3x3; "));
    CHECK(listing_of("a.go", "level := \"\" +\n\"###\" +\n\"#.#\" +\n\"###\"\n") == "level 3x3; ");
    CHECK_THAT(listing_of("a.csv", "1,1,\n1,0,\n"), SAYS(" 2x2; ") && SAYS("--verbatim"));
    CHECK(listing_of("a.csv", "1,1,\n1,0,\n", {"--verbatim"}) == " 3x2; ");
}

TEST_CASE("a plain text map opens whole", "[shapes]") {
    const Scratch scratch;
    CHECK_THAT(listing_of("a.txt", "###\n#.#\n###\n\n###\n#.#\n###\n"),
               SAYS(" 3x7; ") && SAYS("--from text takes only 2 blocks"));
    CHECK(listing_of("a.txt", "=::=\n:..:\n=::=\n") == " 4x3; ");
    CHECK(listing_of("a.txt", "########\n# shop #\n#......#\n########\n") == " 8x4; ");
    CHECK_THAT(listing_of("a.txt", "  ###\n###.#\n#...#\n####\nthe cave\n"),
               SAYS(" 8x5; ") && SAYS("--from text takes only 1 block"));
    CHECK(listing_of("a.txt", "\"....\"\n\"..#.\"\n\"....\"\n") == " 6x3; ");
    CHECK(listing_of("a.txt", "<a>...\n......\n...<b>\n") == " 6x3; ");
    CHECK_THAT(listing_of("a.txt", repeated("#", 101)), SAYS(" 101x1; ") && SAYS("--width N"));
    CHECK(listing_of("a.txt", repeated("#... #", 20)) == " 120x1; ");
    CHECK(listing_of("a.txt", repeated("the cave ", 20)) == " 179x1; ");
    const std::string rooms = "######\n#....#\n#....##\n";
    CHECK(listing_of("a.txt", rooms + "# kitchen #\n" + rooms + "  garden path\n" + rooms) ==
          " 13x11; ");
    CHECK(listing_of("a.txt", "111\n101\n111\n") == " 3x3; ");
    CHECK(listing_of("a.txt", "#   # #\n# #   #\n#   # #\n") == " 7x3; ");
}

TEST_CASE("what is nearly a map is passed over with a word, and what is none without", "[shapes]") {
    const Scratch scratch;
    CHECK_THAT(listing_of("a.js", "level = [\n'####',\n'#\t.#',\n'####']\n"),
               SAYS("a.js:2:1: ") && SAYS("a tab"));
    CHECK_THAT(listing_of("a.js", "level = [" + repeated("1,1,0,", 10) + "]\n"), SAYS("--width N"));
    const std::string rows = "level = [[1,1,1],\n[1,0,1],\n[1,1,1],\n[1,n = 2,1]]\n";
    CHECK_THAT(listing_of("a.js", rows), SAYS("level 3x3; ") && SAYS("left out this item"));
    CHECK_THAT(listing_of("a.js", replaced(rows, "\n", " // a row\n")), SAYS("left out this item"));
    CHECK_THAT(listing_of("a.js", rows, {"--width", "7"}), SAYS("a map that is 7 wide"));
    CHECK_THAT(listing_of("a.rs", fixture("source/small_prefab.rs.txt")),
               SAYS("POND_V 6x3; NEST_V 4x4; "));
    for (const std::string text :
         {"font = [[0,1,0],[1,0,1],[1,1,1],[1,0,1]]", "m = [[1,0,0],[0,1,0],[0,0,1]]",
          "m = [[0.5,1,1],[1,0.5,1],[1,1,0.5]]", "levels = ['easy', 'hard', 'evil']"}) {
        CHECK_THAT(listing_of("a.js", text), SAYS("found no map") && !SAYS("passed over"));
    }
    for (const auto& [file, name] : {std::pair("a.ldtk", "LDtk"), std::pair("a.oel", "Ogmo"),
                                     std::pair("a.p8", "PICO-8"), std::pair("a.dmm", "BYOND")}) {
        CHECK_THAT(listing_of(file, "{}\n"), SAYS(name) && SAYS("does not read"));
    }
    write_file("a.js", "level = [\n'####',\n'#...#',\n'#..#',\n'####']\n");
    CHECK_THAT(program({"check", "a.js"}).out,
               SAYS("a.js:3:") && SAYS("5 cells where the others have 4"));
}

TEST_CASE("a number beside rows without digits is not one of them", "[shapes]") {
    const Scratch scratch;
    CHECK_THAT(listing_of("a.txt", "  ###\n###.#\n#...#\n####\n1\n"), SAYS(" 5x4; "));
    CHECK_THAT(listing_of("a.txt", "111\n10111\n100001\n111111\n"), SAYS(" 6x4; "));
    CHECK(listing_of("a.txt", "1111\n1041\n100111\n135001\n100111\n1111\n") == " 6x6; ");
}

TEST_CASE("cells in one piece are cut where they line up, unless both sides are stated",
          "[shapes]") {
    const Scratch scratch;
    const std::string cells = "##########" + repeated("#..#....o#", 4) + "##########";
    CHECK_THAT(listing_of("a.js", "map = '" + cells + "'"), SAYS("map 10x6; ") && SAYS("line up"));
    CHECK_THAT(listing_of("a.js", "width = 12\nmap = '" + cells + "'"), SAYS("map 10x6; "));
    CHECK_THAT(listing_of("a.js", "width = 12\nheight = 5\nmap = '" + cells + "'"),
               SAYS("map 12x5; "));
    const std::string level =
        "[" + replaced(replaced(replaced(cells, "#", "1,"), ".", "0,"), "o", "2,") + "],\n";
    CHECK_THAT(listing_of("a.js", "levels = [\n" + repeated(level, 3) + "]"),
               SAYS("levels[2] 10x6; "));
    CHECK_THAT(listing_of("a.txt", cells, {"--width", "10"}), SAYS(" 10x6; "));
    CHECK_THAT(listing_of("a.txt", repeated("1:0:1:0:1:1\r", 6)), SAYS("carriage return"));
}

TEST_CASE("an item that holds no map is told of, where those beside it do", "[shapes]") {
    const Scratch scratch;
    const std::string level = "['#####',\n'#...#',\n'#####'],\n";
    CHECK_THAT(listing_of("a.js", "all = [\n" + level + "[wall(5), hall(5)],\n" + level + "]"),
               SAYS("a.js:5:1: ") && SAYS("passed over this item of all"));
}

TEST_CASE("a row that is computed, or lacks its comma, is told of", "[shapes]") {
    const Scratch scratch;
    CHECK_THAT(listing_of("a.py", "map = [\n'#' * 5,\n" + repeated("'#...#',\n", 3) + "'#' * 5]\n"),
               SAYS("map 5x3; ") && SAYS("left out this item"));
    CHECK_THAT(listing_of("a.py", "map = [\n[1] * 3,\n" + repeated("[1, 0, 1],\n", 3) + "]\n"),
               SAYS("map 3x3; ") && SAYS("left out this item"));
    CHECK_THAT(listing_of("a.py", "map = (\n[1] * 3,\n" + repeated("[1, 0, 1],\n", 3) + ")\n"),
               SAYS("map 3x3; ") && SAYS("left out this item"));
    CHECK_THAT(listing_of("a.py", "map.append('#' * 5)\n" + repeated("map.append('#...#')\n", 3)),
               SAYS(" 5x3; ") && SAYS("as it is computed"));
    const std::string rows = repeated("'#...#',\n", 3);
    CHECK_THAT(listing_of("a.py", "map = [\n" + rows + "'#.@.#'\n" + rows + "]\n"),
               SAYS("map 5x7; ") && SAYS("row 3 has no comma"));
    CHECK_THAT(
        listing_of("a.py", "maps = [\n" + repeated("'#####'\n'#...#'\n'#####',\n", 3) + "]\n"),
        SAYS("maps[2] 5x3; ") && !SAYS("comma"));
}

TEST_CASE("a list that breaks off into parts of one height holds a map in each", "[shapes]") {
    const Scratch scratch;
    const std::string rows = repeated("'#...#',\n", 5);
    CHECK_THAT(listing_of("a.js", "maps = [\n" + rows + "\n" + rows + "]"), SAYS("[1] 5x5; "));
    CHECK(saved_after("a.js", "maps = [\n" + rows + "\n" + rows + "]", "map 1\ninsert-row") ==
          "maps = [\n'#...#',\n" + rows + "\n" + rows + "]");
    const std::string wall = "'#####',\n";
    CHECK_THAT(listing_of("a.js", "maps = [\n" + wall + rows + wall + "\n" + wall + rows + rows +
                                      wall + "]"),
               SAYS("[1] 5x12; "));
    CHECK_THAT(listing_of("a.js", "map = [\n" + rows + "\n'#...#',\n" + rows + "]"),
               SAYS("map 5x11; "));
}

TEST_CASE("flat levels in one list have one width", "[shapes]") {
    const Scratch scratch;
    const std::string wall = repeated("1,", 10);
    const std::string hall = "1,0,0,1,0,0,0,0,2,1,";
    const std::string level = "[" + wall + repeated(hall, 8) + wall + "],\n";
    const std::string striped = "[" + repeated(wall + hall, 5) + "],\n";
    CHECK_THAT(listing_of("a.js", "levels = [\n[0],\n" + repeated(level, 4) + striped + "]"),
               SAYS("[1] 10x10; ") && SAYS("[5] 10x10; "));
}

TEST_CASE("a row may be wrapped into as many lines as a flat map", "[shapes]") {
    const Scratch scratch;
    const std::string wall = "{1,1,1,1,1,\n1,1,1,1},\n";
    const std::string text = "map = {\n" + wall + "{1,0,0,\n0,2,0,\n0,0,1},\n" + wall + "}";
    CHECK(listing_of("a.c", text) == "map 9x3; ");
    CHECK(saved_after("a.c", text, "goto 4,1\npaint 3") == replaced(text, "2", "3"));
}

TEST_CASE("rows of bits may be Arduino's, and in a list of levels", "[shapes]") {
    const Scratch scratch;
    const std::string level = "{\nB1111,\n" + repeated("B1001,\n", 3) + "B1111},\n";
    const std::string text = "byte levels[2][5] = {\n" + level + level + "};";
    CHECK(listing_of("a.ino", text) == "levels[0] 4x5; levels[1] 4x5; ");
    CHECK(saved_after("a.ino", text, "map 2\ngoto 0,0\npaint 0") ==
          "byte levels[2][5] = {\n" + level + "{\nB0" + level.substr(4) + "};");
}

TEST_CASE("the arguments of constructors and the arms of a match are no rows", "[shapes]") {
    const Scratch scratch;
    CHECK_THAT(listing_of("a.js", "stage = [\n" + repeated("new Tile(1, 1, 0, 1, 1),\n", 4) + "]"),
               SAYS("found no map"));
    CHECK_THAT(listing_of("map.rs", "match tile {\n" + repeated("1 => (9, 9, 5),\n", 4) + "}"),
               SAYS("found no map"));
    CHECK(listing_of("a.js", "map = [\n" + repeated("new Array(1, 1, 0, 1, 1),\n", 4) + "]") ==
          "map 5x4; ");
    CHECK(listing_of("a.kt", "map = listOf(\n" + repeated("listOf(1, 1, 0, 1, 1),\n", 4) + ")") ==
          "map 5x4; ");
}

TEST_CASE("a text may be declarations, and a key or a number is no row", "[shapes]") {
    const Scratch scratch;
    const std::string array =
        "short map[3][5] = {\n" + repeated("{ 1, 0, 0, 0, 1 },\n", 3) + "};\n";
    CHECK_THAT(listing_of("a.txt", array), SAYS("map 5x3; ") && SAYS("as in code"));
    CHECK_THAT(listing_of("a.txt", repeated("#......#\n", 4) + "up:\nright:hall.txt\ndown:\n"),
               SAYS(" 8x4; "));
    CHECK_THAT(listing_of("a.js", "map = [\n'30',\n" + repeated("'#.........#',\n", 4) + "'5']"),
               SAYS("map 11x4; ") && SAYS("a number"));
}

TEST_CASE("Lua's rows may count from zero", "[shapes]") {
    const Scratch scratch;
    const auto map_of = [](const std::string& row, int rows) {
        return "map = { [0]=\n" + repeated("  {[0]= " + row + " },\n", rows) + "}\n";
    };
    CHECK(listing_of("a.lua", map_of("1, 0, 1", 3)) == "map 3x3; ");
    CHECK(saved_after("a.lua", map_of("1, 0, 1", 3), "insert-row\ninsert-column") ==
          map_of("1, 1, 0, 1", 4));
}

TEST_CASE("a number among the cells is not the map's size", "[shapes]") {
    const Scratch scratch;
    const std::string row = R"(<c height="3"/><c height="1"/><c height="3"/>)";
    CHECK(saved_after("a.xml", "<map width=\"3\">" + repeated(row, 3) + "</map>", "insert-row") ==
          "<map width=\"3\">" + repeated(row, 4) + "</map>");
}

TEST_CASE("rows may be words, and fractions below them are none", "[shapes]") {
    const Scratch scratch;
    CHECK_THAT(listing_of("a.txt", repeated("GAP\n", 4) + repeated("red red blue blue red\n", 3)),
               SAYS(" 5x3; "));
    CHECK_THAT(listing_of("a.lvl", "Cave\n" + repeated("#........#\n", 4) + "1.5\n1.5\n"),
               SAYS(" 10x4; "));
}

TEST_CASE("in a file of levels, what is named like one is taken or told of", "[shapes]") {
    const Scratch scratch;
    const std::string first = "L1 = [\n'#####',\n'#...#',\n'#####']\n";
    CHECK(listing_of("levels.js", first + "L2 = [\n'',\n'  CT',\n' JT']\n") == "L1 5x3; L2 4x3; ");
    CHECK_THAT(listing_of("a.js", first + "L2 = [\n'Q7%',\n'x9!',\n'Z0&']\n"),
               SAYS("passed over L2") && SAYS("--map L2"));
}

TEST_CASE("a byte order mark is no part of a label", "[shapes]") {
    const Scratch scratch;
    CHECK(listing_of("a.asm", "\xef\xbb\xbfmap:\n db 1,1,1\n db 1,0,1\n db 1,1,1\n") ==
          "map 3x3; ");
}

TEST_CASE("members, tags and tables of settings are no rows", "[shapes]") {
    const Scratch scratch;
    CHECK_THAT(listing_of("a.js", "x = {\nvalue: '--',\nscore: '--',\n}"), SAYS("found no map"));
    CHECK_THAT(listing_of("a.xml", "<a>\n" + repeated("<b x=\"1\" y=\"10000\"/>\n", 6) + "</a>\n"),
               SAYS("does not look like a map"));
    std::string settings = "levels = [\n";
    for (int level = 0; level < 12; ++level) {
        settings += fmt::format("[{}, 80, 75, 40, {}, 20],\n", 100 + level, 200 + level / 2);
    }
    CHECK_THAT(listing_of("a.js", settings + "]"), SAYS("found no map"));
}

TEST_CASE("a string may hold maps among lines of words", "[shapes]") {
    const Scratch scratch;
    const std::string text =
        "levels = '''\n  First hall\n\n  ###\n  #.#\n  ###\n\n  Second hall\n  ####\n  #..#\n  "
        "####\n'''\n";
    CHECK_THAT(listing_of("a.py", text), SAYS(" 3x3; ") && SAYS(" 4x3; ") && SAYS("--verbatim"));
    CHECK(saved_after("a.py", text, "map 2\ngoto 1,1\npaint U+005C") ==
          replaced(text, "#..#", "#\\\\.#"));
    CHECK_THAT(listing_of("a.txt", ";1\nXXX\nX.X\nXXX\n\n;2\nXXXX\nX..X\nXXXX\n"),
               SAYS(" 3x3; ") && SAYS(" 4x3; "));
}

TEST_CASE("blocks of rows may be a collection, and comments are no rows", "[shapes]") {
    const Scratch scratch;
    const std::string blocks = repeated("###\n#.#\n###\n\n", 3);
    CHECK_THAT(listing_of("a.txt", blocks), SAYS(" 3x11; ") && SAYS("--from text"));
    CHECK_THAT(listing_of("a.js", "levels = `\n" + blocks + "`\n"), SAYS("levels[2] 3x3; "));
    CHECK_THAT(
        listing_of("a.txt", "# A map of the cave\n#   O       Coin\n" + repeated("GGGOGG\n", 4)),
        SAYS(" 6x4; "));
    CHECK_THAT(listing_of("a.txt",
                          "1 7 7\n#######\n#p  * #\n#  *  #\n# x f #\n#  *  #\n#  *  #\n#######\n"),
               SAYS(" 7x7; "));
}

TEST_CASE("an array is a map by its likeness to another, and whatever its cells are", "[shapes]") {
    const Scratch scratch;
    const std::string floor = "a = [" + repeated("[8,8,8,8,8],\n", 5) + "]\n";
    const std::string walls = "map = [" + repeated("[1,0,GHOST[2],0,1],\n", 5) + "]\n";
    CHECK_THAT(listing_of("a.js", floor), SAYS("found no map"));
    CHECK(listing_of("a.js", floor + walls) == "a 5x5; map 5x5; ");
    CHECK(listing_of("a.js", "map = [" + repeated("['🧱', '⬅️', '🧱'],\n", 3) + "]\n") ==
          "map 3x3; ");
}

TEST_CASE("what is named like a map of the file is one too", "[shapes]") {
    const Scratch scratch;
    const std::string stairs = "{bricks: [\n'R   ',\n'RG  ',\n'RGBY']},\n";
    CHECK_THAT(
        listing_of("a.js", "all = [{bricks: [\n'RRRR',\n'GGGG',\n'    ']},\n" + stairs + "]"),
        !SAYS("passed") && SAYS("[1] 4x3; "));
    const std::string table = "level2 = [[1,2,3],[4,5,6],[7,8,9]]\n";
    CHECK_THAT(listing_of("a.js", table), SAYS("looks like a table"));
    CHECK(listing_of("a.js", "level1 = [[1,1,1],[1,0,1],[1,1,1]]\n" + table) ==
          "level1 3x3; level2 3x3; ");
    CHECK(listing_of("a.js",
                     "levels = [{p: [[1,1,1,1,1],[1,0,0,0,1],[1,1,1,1,1]]},\n"
                     "{p: [[1,2,1,2,1],[2,3,2,3,2]]}]\n") == "levels[0] 5x3; levels[1] 5x2; ");
    CHECK(listing_of("a.py",
                     "level1 = [\n'BBB',\n'B.B',\n'BBB']\n"
                     "level2 = [\n'BRERSIB',\n'BGRGS~SB',\n'BG_RB',\n'BSGEB',\n'BGDSB']\n") ==
          "level1 3x3; level2 8x5; ");
}

TEST_CASE("records and lists of levels are no arrays of cells", "[shapes]") {
    const Scratch scratch;
    CHECK_THAT(listing_of("map.lua", "a = {\n" + repeated("{'#', 0, 32},\n", 9) + "}\n"),
               SAYS("found no map"));
    CHECK_THAT(listing_of("a.cpp", "map = {" + repeated("{false, false, 1}, ", 3) + "};\n"),
               SAYS("found no map"));
    CHECK_THAT(listing_of("a.csv", repeated("sword,3,iron\n", 9)), SAYS("not one glyph"));
    CHECK_THAT(listing_of("levels.js", "goals = [" + repeated("[8, 8, 'b'], ", 4) + "]\n"),
               SAYS("found no map"));
    const std::string wall = "{1,1,1,1,1},\n";
    CHECK(listing_of("a.lua", "TileTable = {\n" + wall + repeated("{1,2,2,2,1},\n", 3) + wall +
                                  "}\n") == "TileTable 5x5; ");
    CHECK(listing_of("a.js", "maps = [\n" + repeated("['####','    ','####'],\n", 3) + "]\n") ==
          "maps[0] 4x3; maps[1] 4x3; maps[2] 4x3; ");
}

TEST_CASE("lettering, menus and matrices are passed over, and can be asked for", "[shapes]") {
    const Scratch scratch;
    const std::string dots = " = [\n'.####.',\n'#....#',\n'######',\n'#....#']\n";
    CHECK_THAT(listing_of("a.js", "a" + dots), SAYS("a 6x4; "));
    CHECK_THAT(listing_of("a.js", "logo" + dots), SAYS("--map logo takes it"));
    CHECK(listing_of("a.js", "logo" + dots, {"--map", "logo"}) == "logo 6x4; ");
    CHECK_THAT(listing_of("font.js", "a" + dots), SAYS("passed over a"));
    CHECK_THAT(listing_of("a.rb", "logo = <<~END\n  ######\n  #....#\n  ######\nEND\n"),
               SAYS("passed over logo") && !SAYS("6x3"));
    CHECK_THAT(listing_of("a.go", "a := `\n ____  __\n/ __ \\/ /\n\\____/_/_`\n"), !SAYS("9x3"));
    CHECK_THAT(listing_of("level.py", "a = '''\n------------\nDraws things\n------------'''\n"),
               SAYS("found no map"));
    std::string links = "a = [\n";
    for (int row = 0; row < 12; ++row) {
        links += "[";
        for (int column = 0; column < 12; ++column) {
            links += row + column == 11 ? "1," : "0,";
        }
        links += "],\n";
    }
    CHECK_THAT(listing_of("a.py", links + "]\n"), SAYS("--map a takes it"));
}

}  // namespace glyphmap
