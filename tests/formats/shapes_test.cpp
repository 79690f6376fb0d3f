// Maps as people write them: in arrays, among settings, with spaces between cells, in any language.
#include "support/support.hpp"

namespace glyphmap {
namespace {

struct Shape {
    std::string file;
    std::string text;
    std::string rows;
    /// The text after `goto 1,1`, `insert-row`, `insert-column`.
    std::string grown;
};

std::vector<Shape> written_shapes() {
    const std::string ring = "111\n101\n111\n";
    const std::string cell = "###\n#.#\n###\n";
    return {
        {"a.js", "const level = [\n  [1, 1, 1],\n  [1, 0, 1], // hall\n  [1, 1, 1]\n];\n", ring,
         "const level = [\n  [1, 1, 1, 1],\n  [1, 0, 0, 1], // hall\n  [1, 0, 0, 1],\n  [1, 1, 1, "
         "1]\n];\n"},
        {"a.json", "[[1,1,1],[1,0,1],[1,1,1]]", ring, "[[1,1,1,1],[1,0,0,1],[1,0,0,1],[1,1,1,1]]"},
        {"a.c", "char map[3][3] = {{'#','#','#'},\n{'#','.','#'},\n{'#','#','#'}};\n", cell,
         "char map[4][4] = "
         "{{'#','#','#','#'},\n{'#','.','.','#'},\n{'#','.','.','#'},\n{'#','#','#','#'}};\n"},
        {"a.rs",
         "let map = vec![\n  vec![Wall, Wall,  Wall],\n  vec![Wall, Floor, Wall],\n  vec![Wall, "
         "Wall,  Wall],\n];\n",
         cell,
         "let map = vec![\n  vec![Wall, Wall,  Wall,  Wall],\n  vec![Wall, Floor, Floor, Wall],\n  "
         "vec![Wall, Floor, Floor, Wall],\n  vec![Wall, Wall,  Wall,  Wall],\n];\n"},
        {"a.elm",
         "level =\n  [ [ True, True, True ]\n  , [ True, False, True ]\n  , [ True, True, True ]\n "
         " ]\n",
         cell,
         "level =\n  [ [ True, True, True, True ]\n  , [ True, False, False, True ]\n  , [ True, "
         "False, False, True ]\n  , [ True, True, True, True ]\n  ]\n"},
        {"a.h", "u8 map[] = {\n 0x01, 0x01, 0x01,\n 0x01, 0x00, 0x01,\n 0x01, 0x01, 0x01\n};\n",
         "111\n1.1\n111\n",
         "u8 map[] = {\n 0x01, 0x01, 0x01, 0x01,\n 0x01, 0x00, 0x00, 0x01,\n 0x01, 0x00, 0x00, "
         "0x01,\n 0x01, 0x01, 0x01, 0x01\n};\n"},
        {"b.json", R"({"width": 3, "height": 3, "map": [1,1,1,1,0,1,1,1,1]})", ring,
         R"({"width": 4, "height": 4, "map": [1,1,1,1,1,0,0,1,1,0,0,1,1,1,1,1]})"},
        {"b.h", "#define W 3\nchar level[] = \"####.####\";\n", cell,
         "#define W 4\nchar level[] = \"#####..##..#####\";\n"},
        {"b.js", R"(level = "###\n#.#\n###")", cell, R"(level = "####\n#..#\n#..#\n####")"},
        {"c.js", R"(level = ["###", "#.#", "###"])", cell,
         R"(level = ["####", "#..#", "#..#", "####"])"},
        {"a.java", "String[] map = {\n\"###\"\n,\n\"#.#\"\n,\n\"###\"\n};\n", cell,
         "String[] map = {\n\"####\"\n,\n\"#..#\"\n,\n\"#..#\"\n,\n\"####\"\n};\n"},
        {"a.py", "def f():\n  map = '''\n    ###\n    #.#\n    ###\n  '''\n", cell,
         "def f():\n  map = '''\n    ####\n    #..#\n    #..#\n    ####\n  '''\n"},
        {"a.kt", "val map = \"\"\"\n  |###\n  |#.#\n  |###\n\"\"\".trimMargin()\n", cell,
         "val map = \"\"\"\n  |####\n  |#..#\n  |#..#\n  |####\n\"\"\".trimMargin()\n"},
        {"a.rb", "map = <<~END\n  ###\n  #.#\n  ###\nEND\n", cell,
         "map = <<~END\n  ####\n  #..#\n  #..#\n  ####\nEND\n"},
        {"a.scala", "val map = \"\"\"\n  |###\n  |#.#\n  |###\n  |\"\"\".stripMargin\n", cell,
         "val map = \"\"\"\n  |####\n  |#..#\n  |#..#\n  |####\n  |\"\"\".stripMargin\n"},
        {"b.scala", "val map =\n  \"\"\"###\n    |#.#\n    |###\"\"\".stripMargin\n", cell,
         "val map =\n  \"\"\"####\n    |#..#\n    |#..#\n    |####\"\"\".stripMargin\n"},
        {"c.py", "map = '''###\n         #.#\n         ###'''\n", cell,
         "map = '''####\n         #..#\n         #..#\n         ####'''\n"},
        {"b.c", "char *map = \"\\\n###\\\n#.#\\\n###\";\n", cell,
         "char *map = \"\\\n####\\\n#..#\\\n#..#\\\n####\";\n"},
        {"d.js", "map = '###\\n\\\n#.#\\n\\\n###';\n", cell,
         "map = '####\\n\\\n#..#\\n\\\n#..#\\n\\\n####';\n"},
        {"a.hs", "level = \"###\\n\\\n  \\#.#\\n\\\n  \\###\"\n", cell,
         "level = \"####\\n\\\n  \\#..#\\n\\\n  \\#..#\\n\\\n  \\####\"\n"},
        {"b.hs", "level = \"\\\n  \\###\\n\\\n  \\#.#\\n\\\n  \\###\\n\\\n  \\\"\n", cell,
         "level = \"\\\n  \\####\\n\\\n  \\#..#\\n\\\n  \\#..#\\n\\\n  \\####\\n\\\n  \\\"\n"},
        {"c.c", "u8 map[] = {9,\n 3,4,\n 1,1,1,1,\n 1,0,0,1,\n 1,1,1,1,\n\n PX(1) + 2};\n",
         "1111\n1001\n1111\n",
         "u8 map[] = {9,\n 4,5,\n 1,1,1,1,1,\n 1,0,0,0,1,\n 1,0,0,0,1,\n 1,1,1,1,1,\n\n PX(1) + "
         "2};\n"},
        {"a.gml", "room[i++] = \"###\"\nroom[i++] = \"#.#\"\nroom[i++] = \"###\"\n", cell,
         "room[i++] = \"####\"\nroom[i++] = \"#..#\"\nroom[i++] = \"#..#\"\nroom[i++] = "
         "\"####\"\n"},
        {"d.py", "maze = ('###/'\n '#.#/'\n '###')\n", cell,
         "maze = ('####/'\n '#..#/'\n '#..#/'\n '####')\n"},
        {"c.hs", "level = [[Wall, Wall, Wall],\n[Wall, Door Red, Wall],\n[Wall, Wall, Wall]]\n",
         "###\n#+#\n###\n",
         "level = [[Wall, Wall, Wall, Wall],\n[Wall, Door Red, Door Red, Wall],\n[Wall, Door Red, "
         "Door Red, Wall],\n[Wall, Wall, Wall, Wall]]\n"},
        {"mixed.csv", repeated("H,-1,-1,-1,H,H\n", 5), repeated("H---HH\n", 5),
         repeated("H,-1,-1,-1,-1,H,H\n", 6)},
        {"e.js", "level = '#####|#...#|#.@.#|#####'\n", "#####\n#...#\n#.@.#\n#####\n",
         "level = '######|#....#|#....#|#..@.#|######'\n"},
        {"d.lvl", "1\n4\n3\n####\n#..#\n####\n", "####\n#..#\n####\n",
         "1\n5\n4\n#####\n#...#\n#...#\n#####\n"},
        {"rows.csv", repeated("#.........#\n", 3), repeated("#.........#\n", 3),
         repeated("#..........#\n", 4)},
        {"size.csv", "4 3\n####\n#..#\n####\n", "####\n#..#\n####\n",
         "5 4\n#####\n#...#\n#...#\n#####\n"},
        {"b.java", "add(\n\"Level 1\",\n\"###\\n\" +\n\"#.#\\n\" +\n\"###\");\n", cell,
         "add(\n\"Level 1\",\n\"####\\n\" +\n\"#..#\\n\" +\n\"#..#\\n\" +\n\"####\");\n"},
        {"a.asm", "cave:\n  db 1,1,1 ; top\n  db 1,0,1\n  db 1,1,1\n", ring,
         "cave:\n  db 1,1,1,1 ; top\n  db 1,0,0,1\n  db 1,0,0,1\n  db 1,1,1,1\n"},
        {"bars.lvl", "# | # | #\n# | . | #\n# | # | #\n", cell,
         "# | # | # | #\n# | . | . | #\n# | . | . | #\n# | # | # | #\n"},
        {"b.py",
         "map = [['---', '---', '---'],\n['---', 'old wall', '---'],\n['---', '---', '---']]\n",
         "---\n-#-\n---\n",
         "map = [['---', '---', '---', '---'],\n['---', 'old wall', 'old wall', '---'],\n['---', "
         "'old wall', 'old wall', '---'],\n['---', '---', '---', '---']]\n"},
        {"keys.lvl", "%LIVES:3\n%HOME:1,1\n# # #\n# . #\n# # #\n", cell,
         "%LIVES:3\n%HOME:1,1\n# # # #\n# . . #\n# . . #\n# # # #\n"},
        {"b.zig", "const map =\n  \\\\###\n  \\\\#.#\n  \\\\###\n;\n", cell,
         "const map =\n  \\\\####\n  \\\\#..#\n  \\\\#..#\n  \\\\####\n;\n"},
        {"a.ini", "[level]\nmap = ###\n      #.#\n      ###\nlives = 3\n", cell,
         "[level]\nmap = ####\n      #..#\n      #..#\n      ####\nlives = 3\n"},
        {"list.txt", "[['#','#','#'],\n['#','.','#'],\n['#','#','#']]\n", cell,
         "[['#','#','#','#'],\n['#','.','.','#'],\n['#','.','.','#'],\n['#','#','#','#']]\n"},
        {"a.clj", "(def level [[\\# \\# \\#]\n[\\# \\. \\#]\n[\\# \\# \\#]])\n", cell,
         "(def level [[\\# \\# \\# \\#]\n[\\# \\. \\. \\#]\n[\\# \\. \\. \\#]\n[\\# \\# \\# "
         "\\#]])\n"},
        {"call.rs",
         "let map = [[Wall, Wall, Wall],\n[Wall, Door(Red), Wall],\n[Wall, Wall, Wall]];\n",
         "###\n#+#\n###\n",
         "let map = [[Wall, Wall, Wall, Wall],\n[Wall, Door(Red), Door(Red), Wall],\n[Wall, "
         "Door(Red), Door(Red), Wall],\n[Wall, Wall, Wall, Wall]];\n"},
        {"names.csv",
         "2;;\nwall;wall;wall;wall;wall;wall\n" + repeated("wall;air;air;air;air;wall\n", 4),
         "######\n" + repeated("#....#\n", 4),
         "2;;\nwall;wall;wall;wall;wall;wall;wall\n" +
             repeated("wall;air;air;air;air;air;wall\n", 5)},
        {"a.yaml", "name: a\nmap: |\n  ###\n  #.#\n  ###\n", cell,
         "name: a\nmap: |\n  ####\n  #..#\n  #..#\n  ####\n"},
        {"a.zig", "const map =\n  \\\\###\n  \\\\#.#\n  \\\\###\n\n;\n", cell,
         "const map =\n  \\\\####\n  \\\\#..#\n  \\\\#..#\n  \\\\####\n\n;\n"},
        {"a.txt", "1 1 1\n1 0 1\n1 1 1\n", ring, "1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n"},
        {"b.txt", "rows=3\ncols=3\n###\n#.#\n###\n", cell,
         "rows=4\ncols=4\n####\n#..#\n#..#\n####\n"},
        {"c.txt", "4 3\n####\n#..#\n####\n", "####\n#..#\n####\n",
         "5 4\n#####\n#...#\n#...#\n#####\n"},
        {"a.cub", "NO ./n.xpm\nF 1,20,30\n\n111\n101\n111\n", ring,
         "NO ./n.xpm\nF 1,20,30\n\n1111\n1001\n1001\n1111\n"},
        {"a.csv", "1,1,1,\n1,0,1,\n1,1,1\n", ring, "1,1,1,1,\n1,0,0,1,\n1,0,0,1,\n1,1,1,1\n"},
        {"a.sok", "5#|#pb.#|5#\n", "#####\n#@$.#\n#####\n", "6#|#2pb.#|#2pb.#|6#\n"},
    };
}

}  // namespace

TEST_CASE("each shape of map is read, and changed in its own style", "[shapes]") {
    const Scratch scratch;
    for (const auto& [file, text, rows, grown] : written_shapes()) {
        for (const std::string_view line_end : {"\n", "\r\n"}) {
            INFO(file << ":\n" << text);
            const std::string bytes = replaced(text, "\n", line_end);
            CHECK(rows_of(level_in(file, bytes)) == rows);
            CHECK(saved_after(file, bytes, "") == bytes);
            CHECK(saved_after(file, bytes, "goto 1,1\ninsert-row below\ninsert-column") ==
                  replaced(grown, "\n", line_end));
        }
    }
}

TEST_CASE("a row that follows the opening quote gets a margin when it moves down", "[shapes]") {
    const Scratch scratch;
    CHECK(saved_after("a.scala", "val map = \"\"\"#@#\n  |#.#\n  |###\"\"\".stripMargin\n",
                      "goto 0,0\ninsert-row\nselect 0,0 2,0\nfill #") ==
          "val map = \"\"\"###\n  |#@#\n  |#.#\n  |###\"\"\".stripMargin\n");
}

TEST_CASE("JSON may hold several levels at any depth", "[shapes]") {
    const Scratch scratch;
    const std::string rows = R"(["###", "#.#", "###"])";
    const std::string text = fmt::format(
        R"({{"game": {{"stages": [{{"name": "one", "map": {0}}}, {{"name": "two", "map": {0}}}]}}}})",
        rows);
    CHECK(listing_of("a.json", text) == "one 3x3; two 3x3; ");
    CHECK(edit_and_write("a.json", "map two\nmap-copy three\npaint é").status == 0);
    CHECK(listing_of("a.json", read_file("a.json")) == "one 3x3; two 3x3; three 3x3; ");
    CHECK(listing_of("b.json", fmt::format("[{0}, {0}]", rows)) == "[0] 3x3; [1] 3x3; ");
    CHECK_THAT(edit_and_write("b.json", "map 1\nmap-copy x\npaint é").err, !SAYS("--from"));
    CHECK(read_file("b.json") == fmt::format(R"([{0}, ["é##", "#.#", "###"], {0}])", rows));
    CHECK_THAT(edit_and_write("b.json", "map 1\nmap-rename x").err, SAYS("no place for the name"));
}

TEST_CASE("JSON in a string is looked into", "[shapes]") {
    const Scratch scratch;
    const std::string text = "data = `{\"level\": [\n\"###\",\n\"#.#\",\n\"###\"]}`\n";
    CHECK(listing_of("a.js", text) == "level 3x3; ");
    CHECK(saved_after("a.js", text, "goto 1,1\npaint @") == replaced(text, ".", "@"));
    CHECK_THAT(edit_and_write("a.js", "paint U+005C").err, SAYS("a meaning of its own"));
    CHECK(listing_of("a.py", "map = '[[1,1,1],[1,0,1],[1,1,1]]'\n") == "map 3x3; ");
}

TEST_CASE("numbered lines of BASIC can be painted, but not added to", "[shapes]") {
    const Scratch scratch;
    const std::string text = "10 DATA 4,3\n20 DATA 1,1,1,1\n30 DATA 1,0,0,1\n40 DATA 1,1,1,1\n";
    CHECK(saved_after("a.bas", text, "goto 1,1\npaint 1") == replaced(text, "1,0,0", "1,1,0"));
    write_file("a.bas", text);
    CHECK_THAT(edit_and_write("a.bas", "insert-row").err, SAYS("cannot add or remove"));
}

TEST_CASE("cells with a space between them may be spaces too", "[shapes]") {
    const Scratch scratch;
    const std::string text = "  # # #\n# #   #\n# @   #\n# # # #\n";
    CHECK_THAT(listing_of("a.txt", text), SAYS(" 4x4; ") && SAYS("--from txt"));
    CHECK(rows_of(level_in("a.txt", text)) == " ###\n## #\n#@ #\n####\n");
    CHECK(saved_after("a.txt", text, "goto 2,1\npaint $") == replaced(text, "# #   #", "# # $ #"));
    CHECK(saved_after("a.txt", text, "goto 2,1\ninsert-column") ==
          "  # # # #\n# #     #\n# @     #\n# # # # #\n");
}

// Each row is what the language's own interpreter reads as \$"'@ and a wall.
TEST_CASE("a row is spelt by its language's rules", "[shapes]") {
    const Scratch scratch;
    for (const auto& [file, quote, row] :
         std::vector<std::array<std::string, 3>>{{"a.rb", "'", R"(\\$"\'@#)"},
                                                 {"a.rb", "\"", R"(\\$\"'@#)"},
                                                 {"a.php", "'", R"(\\$"\'@#)"},
                                                 {"a.php", "\"", R"(\\\$\"'@#)"},
                                                 {"a.pl", "\"", R"(\\\$\"'\@#)"},
                                                 {"a.sh", "\"", R"(\\\$\"'@#)"},
                                                 {"a.yaml", "'", R"(\$"''@#)"},
                                                 {"a.hs", "\"", R"(\\$\"'@#)"},
                                                 {"a.tcl", "\"", R"(\\\$\"'@#)"}}) {
        INFO(file << ' ' << quote);
        const auto with_row = [&, &mark = quote](const std::string& middle) {
            return fmt::format("level = [\n{0}######{0},\n{0}{1}{0},\n{0}######{0}]\n", mark,
                               middle);
        };
        std::string script;
        int x = 0;
        for (const unsigned glyph : {U'\\', U'$', U'"', U'\'', U'@'}) {
            script += fmt::format("goto {},1\npaint U+{:04X}\n", x++, glyph);
        }
        CHECK(saved_after(file, with_row("#....#"), script) == with_row(row));
        CHECK(rows_of(level_in(file, with_row(row))) == "######\n\\$\"'@#\n######\n");
    }
    CHECK(rows_of(level_in("a.hs", "level = [\n\"###\",\n\"#\\64\\&#\",\n\"###\"]\n")) ==
          "###\n#@#\n###\n");
    CHECK_THAT(listing_of("a.kt", "val level = listOf(\n\"####\",\n\"#$a#\",\n\"####\")\n"),
               SAYS("found no map"));
}

TEST_CASE("a PuzzleScript game names and colours its levels' glyphs", "[shapes]") {
    const Scratch scratch;
    const std::string game =
        "title A\n\n=======\nOBJECTS\n=======\n\nBackground\ngreen\n\nHedge\n#102030 "
        "black\n01010\n\nHero P\nred\n\n"
        "LEGEND\n\n. = Background\n= = Hedge (tall)\n\n======\nLEVELS\n======\n\nmessage "
        "Go\n.===\n.p..\n\n(old\n..\n)\n====\n";
    CHECK(listing_of("a.txt", game) == " 4x2;  4x1; ");
    const Level level = Editor("a.txt", {{"map", "1"}}).level();
    CHECK(level.legend.find(U'=')->name == "Hedge");
    CHECK(level.legend.find(U'=')->color == Color::from_rgb(0x102030));
    CHECK(level.legend.find(U'p')->name == "Hero");
    CHECK(edit_and_write("a.txt", "map 1\ngoto 1,1\nerase").status == 0);
    CHECK(read_file("a.txt") == replaced(game, ".p..", "...."));
}

TEST_CASE("a Sokoban board may have rows without a wall", "[shapes]") {
    const Scratch scratch;
    CHECK(listing_of("a.sok", "#####\n#@$.#\n*   *\n#####\n-\n#####\n") == " 5x6; ");
    CHECK(listing_of("a.sok", "#1\n###\n#p#\n###\n------\n3#\n#B#\n3#\n") ==
          "#1 3x3; ------ 3x3; ");
    CHECK(rows_of(level_in("a.sok", "6#\n2(#-)P#\n6#\n")) == "######\n# # +#\n######\n");
}

}  // namespace glyphmap
