// Making, copying, naming, moving and deleting maps, and editing the text around them.
#include "glyphmap/storage/folders.hpp"
#include "support/support.hpp"

#include <ranges>

namespace glyphmap {
namespace {

const std::string first_vault =
    "# A well.\nNAME:  a\nTAGS: t\nMAP\n.w.\nENDMAP\nKFEAT: w = floor\n";
const std::string second_vault = "NAME:  b\nSUBST: c = x\nMAP\nccc\nENDMAP\n";
const std::string vault_text = "# Vaults.\n\n" + first_vault + "\n" + second_vault;

std::string arranged_file(const std::string& file, const std::string& bytes,
                          const std::string& commands) {
    return saved_after(file, bytes, "map 1\n" + commands);
}

/// Has `edit-text` run a shell script, which gets `+LINE` and the file.
class TextEditor {
public:
    explicit TextEditor(const std::string& script) {
        write_file("editor.sh", script);
        ::setenv("VISUAL", "sh editor.sh", 1);
    }
    TextEditor(const TextEditor&) = delete;
    TextEditor& operator=(const TextEditor&) = delete;
    ~TextEditor() { ::unsetenv("VISUAL"); }
};

}  // namespace

TEST_CASE("Crawl's vaults are arranged with their headers and comments", "[arranging]") {
    const Scratch scratch;
    const auto after = [](const std::string& commands) {
        return arranged_file("a.des", vault_text, commands);
    };
    const auto with_between = [](const std::string& vault) {
        return "# Vaults.\n\n" + first_vault + "\n" + vault + "\n" + second_vault;
    };
    CHECK(after("map-new n 2x1") == with_between("NAME:  n\nDEPTH: D\nMAP\n..\nENDMAP\n"));
    CHECK(after("map-copy n\npaint x") ==
          with_between(replaced(replaced(first_vault, ":  a", ":  n"), ".w.", "xw.")));
    CHECK_THAT(after("map-new n 53x46"), !SAYS("ORIENT"));
    CHECK_THAT(after("map-new n 54x1"), SAYS("DEPTH: D\nORIENT: encompass\nMAP\n"));
    CHECK_THROWS_WITH(after("map-new n 1x71"), SAYS("at most 80x70"));
    CHECK(after("map-rename n") == replaced(vault_text, ":  a", ":  n"));
    CHECK(after("map-move down") == "# Vaults.\n\n" + second_vault + "\n" + first_vault);
    CHECK(after("map-delete") == "# Vaults.\n\n" + second_vault);
    CHECK(after("map b\nmap-delete") == "# Vaults.\n\n" + first_vault);
    CHECK_THROWS_WITH(after("map-copy b"), SAYS("has a map named b already"));
    CHECK_THROWS_WITH(after("map-rename two words"), SAYS("try two_words"));
    CHECK_THROWS_WITH(after(R"(map-rename "x\nMAP")"), SAYS("on one line"));
    CHECK_THROWS_WITH(after("map-delete\nmap-delete"), SAYS("the only map"));
    CHECK_THROWS_WITH(after("map-move up"), SAYS("the first map"));

    const std::string deep = first_vault + "\ndefault-depth: Zot\n\n" + second_vault;
    CHECK_THROWS_WITH(arranged_file("a.des", deep, "map-move down"),
                      SAYS("what lies between them"));
    CHECK(arranged_file("a.des", deep, "map b\nmap-new n 1x1") ==
          deep + "\nNAME:  n\nMAP\n.\nENDMAP\n");
    CHECK(arranged_file("a.des", "\xef\xbb\xbf" + replaced(vault_text, "\n", "\r\n"),
                        "map-new n 2x1") ==
          "\xef\xbb\xbf" + replaced(after("map-new n 2x1"), "\n", "\r\n"));
}

TEST_CASE("a new map has the header that its game needs", "[arranging]") {
    const Scratch scratch;
    const std::string angband =
        "name:Cell\ntype:Lesser vault\nrating:5\nflags:FEW_ENTRANCES\nrows:1\ncolumns:3\nD:%%%\n";
    CHECK(arranged_file("vault.txt", angband, "map-new \"Big hall\" 4x3") ==
          angband +
              "\nname:Big hall\ntype:Lesser "
              "vault\nrating:5\nrows:3\ncolumns:4\nD:%%%%\nD:%..%\nD:%%%%\n");
    const std::string old = "N:1:Closet\nX:7:5:1:3\nD:%%%\n";
    CHECK(arranged_file("old.txt", old, "map-copy Twin") == old + "\nN:2:Twin\nX:7:5:1:3\nD:%%%\n");
    CHECK_THROWS_WITH(arranged_file("old.txt", old, "map-copy Twin\nmap-move up"),
                      SAYS("rising order"));

    const std::string board = "#####\n#.$@#\n#####\n";
    const std::string least = "######\n#@$. #\n######\n";
    CHECK(arranged_file("a.xsb", "; 1\n\n" + board, "map-new two 6x3") ==
          "; 1\n\n" + board + "\n; two\n\n" + least);
    CHECK(arranged_file("a.xsb", board + "Title: One\nAuthor: X\n", "map-new two 6x3") ==
          board + "Title: One\nAuthor: X\n\n" + least + "Title: two\n");
    CHECK(arranged_file("a.xsb", board, "map-rename Two words\nmap Two words") ==
          "; Two words\n" + board);
    CHECK(arranged_file("a.xsb", board + "; one\n\n" + least + "; two\n", "map two\nmap-move up") ==
          least + "; two\n\n" + board + "; one\n");

    const std::string shed =
        R"({ "type": "mapgen", "nested_mapgen_id": "shed", "object": { "mapgensize": [ 1, 1 ], "rows": [ "b" ] } })";
    CHECK(arranged_file("a.json", "[\n  " + shed + "\n]\n", "map-new nook 1x1") ==
          "[\n  " + shed + R"(,
  {
    "type": "mapgen",
    "method": "json",
    "nested_mapgen_id": "nook",
    "object": {
      "mapgensize": [ 1, 1 ],
      "rows": [
        " "
      ]
    }
  }
]
)");
    CHECK_THROWS_WITH(arranged_file("a.json", "[" + shed + "]", "map-new nook 5x7"),
                      SAYS("square"));
    CHECK(arranged_file("a.sok", board + "Comment:\none\n\ntwo\nComment-End:\n\n" + least,
                        "map-delete") == least);
    CHECK_THAT(arranged_file("a.json", "[" + shed + "]", "map-new barn 48x24"),
               SAYS(R"("om_terrain": [ [ "barn", "barn_1_0" ] ])"));
    CHECK(arranged_file("a.json", "[" + shed + "]", "map-copy a\"b\nmap 1\nmap-delete") ==
          "[" + replaced(shed, "\"shed\"", R"("a\"b")") + "]");
    CHECK_THAT(arranged_file("a.json", fixture("hosts/sheds.json"), "map-copy barn_west"),
               SAYS(R"([ [ "barn_west", "barn_east" ] ])"));
    CHECK_THROWS_WITH(arranged_file("a.json", fixture("hosts/sheds.json"), "map-copy barn"),
                      SAYS("ends in west"));

    CHECK(
        arranged_file("p.json", R"({"levels": [{"id": 2, "name": "a", "data": "[\"#\"]"}]})",
                      "map-copy b\npaint .") ==
        R"({"levels": [{"id": 2, "name": "a", "data": "[\"#\"]"}, {"id": 3, "name": "b", "data": "[\".\"]"}]})");
    CHECK(Editor("p.json").run("map 1\nmap-new c 4x2").level().extent().size() == Size{4, 2});
    CHECK_THROWS_WITH(
        arranged_file("keep.des", fixture("hosts/keep.des") + fixture("hosts/keep.des"),
                      "map-delete"),
        SAYS("cannot be deleted safely"));
}

TEST_CASE("maps in source are named by their comments or indexes", "[arranging]") {
    const Scratch scratch;
    const std::string rows = "[\n    '####',\n    '#..#',\n    '####',\n  ]";
    write_file(
        "a.js",
        fmt::format("const LEVELS = [\n  // The cellar\n  {0},\n  {0}, // north\n  {1},\n];\n",
                    rows, replaced(rows, "[", "[ // Attic")));
    CHECK(program({"list", "a.js"}).out ==
          "1\tThe cellar\t4x3\t4\n2\tLEVELS[1]\t4x3\t9\n3\tAttic\t4x3\t14\n");
    CHECK_THAT(program({"show", "a.js", "--map", "LEVELS"}).err, SAYS("3 maps are named LEVELS"));
    CHECK(Editor("a.js").run("map The cellar\nmap LEVELS[1]").data().document().current == 1);
    write_file(
        "b.js",
        fmt::format("const LEVELS = [\n  {{ name: 'Hall', rows: {0} }},\n  {{ rows: {0} }},\n];\n",
                    rows));
    CHECK(Editor("b.js").data().document().maps[0].name == "Hall");
    CHECK(Editor("b.js").data().document().maps[1].name == "LEVELS[1]");

    // An index is no evidence of which map is which.
    const auto levels = [&](const Words& middles) {
        std::string text = "LEVELS = [\n";
        for (const std::string& middle : middles) {
            text += "  " + replaced(rows, "..", middle) + ",\n";
        }
        return text + "]\n";
    };
    write_file("a.py", levels({"..", "@."}));
    Editor editor("a.py", {{"map", "2"}});
    editor.run("goto 2,1\npaint $");
    write_file("a.py", levels({"++", "..", "@."}));
    editor.run("write");
    CHECK(read_file("a.py") == levels({"++", "..", "@$"}));
}

TEST_CASE("maps in source are arranged as items or declarations", "[arranging]") {
    const Scratch scratch;
    const std::string a = "[\n    '####',\n    '#..#',\n    '####'\n  ]";
    const std::string b = replaced(a, "..", "@.");
    const std::string list = fmt::format("const LEVELS = [\n  // One\n  {},\n  {}\n];\n", a, b);
    const auto after = [&](const std::string& commands) {
        return arranged_file("a.js", list, commands);
    };
    CHECK(after("map 2\nmap-copy Two") ==
          fmt::format("const LEVELS = [\n  // One\n  {},\n  {},\n  // Two\n  {}\n];\n", a, b, b));
    CHECK(after("map-new Two 4x3") ==
          fmt::format("const LEVELS = [\n  // One\n  {},\n  // Two\n  {},\n  {}\n];\n", a, a, b));
    CHECK(after("map-move down") ==
          fmt::format("const LEVELS = [\n  {},\n  // One\n  {}\n];\n", b, a));
    CHECK(after("map 2\nmap-delete") == fmt::format("const LEVELS = [\n  // One\n  {}\n];\n", a));
    CHECK(after("map-delete") == fmt::format("const LEVELS = [\n  {}\n];\n", b));
    CHECK_THROWS_WITH(after("map-rename a */ b"), SAYS("could end"));

    const std::string hall = "const HALL: &str = \"\n####\n#..#\n####\";\n";
    const std::string den = replaced(replaced(hall, "HALL", "DEN"), "..", "@.");
    const std::string use = "\nfn main() { show(DEN); } // HALL\n";
    CHECK(arranged_file("a.rs", hall + "\n" + den + use, "map-copy ROOM") ==
          hall + "\n" + replaced(hall, "HALL", "ROOM") + "\n" + den + use);
    CHECK(arranged_file("a.rs", hall + "\n" + den + use, "map-move down") ==
          den + "\n" + hall + use);
    CHECK(arranged_file("a.rs", hall + "\n" + den + use, "map-delete") == den + use);
    CHECK_THROWS_WITH(arranged_file("a.rs", hall + "\n" + den + use, "map DEN\nmap-rename X"),
                      SAYS("line 11 uses the name DEN"));
    CHECK_THROWS_WITH(arranged_file("a.rs", hall + "\n" + den + use, "map-copy two words"),
                      SAYS("no identifier"));
    CHECK_THROWS_WITH(arranged_file("a.rs", hall + "\n" + den + use, "map-copy main"),
                      SAYS("has the name main already"));

    const std::string c_rows = "{\"####\",\n \"#..#\",\n \"####\"}";
    const auto c_file = [&](const char* size) {
        return fmt::format("const char *levels[{}][3] = {{\n{},\n{}\n}};\n", size, c_rows, c_rows);
    };
    CHECK_THROWS_WITH(arranged_file("a.c", c_file("2"), "map-copy n"),
                      SAYS("line 1 states how long its list is"));
    CHECK_THROWS_WITH(arranged_file("a.c", c_file(""), "map-new n 4x5"), SAYS("has to be 4x3"));
    CHECK_THAT(arranged_file("a.c", c_file(""), "map-copy n"), SAYS("// n\n{"));
    CHECK_THROWS_WITH(arranged_file("a.js", "addLevel(" + a + ", { tile: 16 });\n", "map-copy n"),
                      SAYS("neither an item of a list nor a declaration"));
}

TEST_CASE("code that arranging would break is refused, with the true reason", "[arranging]") {
    const Scratch scratch;
    const auto after = [](const std::string& file, const std::string& code,
                          const std::string& commands) {
        const bool has_braces = file.ends_with(".cpp");
        const auto spelt = [&](const char* middle) {
            return fmt::format("{}\"#####\",\n\"#{}#\",\n\"#####\"{}", has_braces ? '{' : '[',
                               middle, has_braces ? '}' : ']');
        };
        const std::string saved = arranged_file(
            file, replaced(replaced(code, "<1>", spelt(".@.")), "<2>", spelt("@..")), commands);
        return replaced(replaced(saved, spelt(".@."), "<1>"), spelt("@.."), "<2>");
    };
    for (const auto& [file, code, command, reason] :
         {std::tuple("a.py", "levels = {}\nlevels[\"a\"] = <1>\n", "map-copy z", "neither an item"),
          {"a.js", "levels[0] = <1>;\n", "map-new z 7x5", "neither an item"},
          {"a.js", "if (x)\n  level = <1>;\nelse\n  level = <2>;\n", "map-copy z",
           "neither an item"},
          {"a.js", "compare(\n<1>,\n<2>\n);\n", "map-copy z", "safely"},
          {"a.py", "LEVELS = (\n<1>,\n<2>\n)\n", "map-delete", "its tuple"},
          {"a.py", "def f():\n    room = <1>\n\nhall = <2>\n", "map-delete", "only statement"},
          {"a.py", "LEVELS = {\n1: <1>,\n2: <2>}\n", "map-delete", "named member of its own"},
          {"a.cpp", "std::array<std::vector<const char*>, 2> levels = {{\n<1>,\n<2>,\n}};\n",
           "map-copy z", "how long its list is"},
          {"a.js", "const levelA = <1>;\n", "map-copy class", "reserved word"},
          {"a.js", "const levels = [\n<1>, // easy\n<2>];\n", "map-move down", "would swallow"}}) {
        CHECK_THROWS_WITH(after(file, code, command), SAYS(reason));
    }
    CHECK(after("a.js", "const levels = [\n<1>, // easy\n<2>, // hard\n];\n", "map-move down") ==
          "const levels = [\n<2>, // hard\n<1>, // easy\n];\n");
    CHECK(after("a.py", "# Copyright.\n# MIT.\nA = <1>\nB = <2>\n", "map-delete") ==
          "# Copyright.\n# MIT.\nB = <2>\n");
    CHECK(after("a.rs",
                "#[rustfmt::skip]\nconst A: [&str; 3] = <1>;\n#[rustfmt::skip]\nconst B: [&str; 3] "
                "= <2>;\n",
                "map-delete") == "#[rustfmt::skip]\nconst B: [&str; 3] = <2>;\n");
    CHECK(after("a.js", "const cave = { id: 1, map: <1> };\nconst den = { id: 2, map: <2> };\n",
                "map den\nmap-rename pit") ==
          "const cave = { id: 1, map: <1> };\nconst pit = { id: 2, map: <2> };\n");
    CHECK(after("a.js",
                "const all = {\ncave: { id: 1, map: <1> },\nden: { id: 2, map: <2> },\n};\n",
                "map cave\nmap-delete") == "const all = {\nden: { id: 2, map: <2> },\n};\n");
    CHECK_THAT(edit_and_write("a.js", "map-copy pit").err, SAYS("its other fields"));
}

TEST_CASE("arranging is undone in order with painting, before and after a save", "[arranging]") {
    const Scratch scratch;
    write_file("a.des", vault_text);
    Editor editor("a.des", {{"map", "a"}});
    Words states;
    for (const char* step : {"paint x", "map-copy c", "paint +", "map-rename d", "map-move down",
                             "map-delete", "map-new e 2x2", "paint x"}) {
        states.push_back(read_file("a.des"));
        CHECK(editor.run(step).data().document().modified());
        editor.run("write");
    }
    const std::string last = read_file("a.des");
    for (const std::string& state : std::views::reverse(states)) {
        editor.run("undo\nwrite");
        CHECK(read_file("a.des") == state);
    }
    editor.run("99 redo\nwrite");
    CHECK(read_file("a.des") == last);
    CHECK_FALSE(editor.run("map-delete\nundo").data().document().modified());
    // From another map, undo does not take away a new one that has been painted in.
    CHECK(editor.run("map b\nundo").data().document().maps.size() == 3);
}

TEST_CASE("the Maps panel manages the chosen map", "[arranging]") {
    const Scratch scratch;
    write_file("a.des", vault_text);
    Editor editor("a.des");
    const auto names = [&] { return joined(editor.data().document().lasting_names(), " "); };
    editor.keys("<Tab>jrz<Enter>K");
    CHECK(names() == "z a");
    editor.keys("xuccopy<Enter>");
    CHECK(names() == "z copy a");
    CHECK(editor.keys("r+").rows() == "+cc\n");
}

TEST_CASE("unsaved maps survive a crash, and a change to the file", "[arranging]") {
    const Scratch scratch;
    const std::string copy = replaced(replaced(second_vault, ":  b", ":  n"), "ccc", "+cc");
    const std::string theirs =
        replaced(vault_text, "TAGS: t", "TAGS: u") + "\nNAME: t\nMAP\n..\nENDMAP\n";
    const std::string both = replaced(theirs, "\nNAME: t", "\n" + copy + "\nNAME: t");
    for (const bool has_changed : {false, true}) {
        write_file("a.des", vault_text);
        Editor("a.des", {{"map", "b"}}, {80, 24}, true).run("map-copy n\npaint +");
        write_file("a.des", has_changed ? theirs : vault_text);
        const std::string expected = has_changed ? both : fmt::format("{}\n{}", vault_text, copy);
        CHECK(program({"recover", "a.des", "-o", "out.des"}).status == 0);
        CHECK(read_file("out.des") == expected);
        Editor editor("a.des", {}, {80, 24}, true);
        editor.manager().pass_on_news();
        editor.keys("y").run("write");
        CHECK(read_file("a.des") == expected);
    }
    write_file("a.des", vault_text);
    Editor editor("a.des", {{"map", "b"}});
    editor.run("map-copy n\npaint +");
    write_file("a.des", theirs);
    editor.run("write");
    CHECK(read_file("a.des") == both);

    editor.run("map a\nmap-rename mine");
    write_file("a.des", replaced(both, "TAGS: u", "TAGS: v"));
    editor.run("write");
    CHECK(read_file("a.des") == replaced(replaced(both, "TAGS: u", "TAGS: v"), ":  a", ":  mine"));
    write_file("a.des", both);
    editor.run("reload\nmap a\nmap-rename mine");
    write_file("a.des", replaced(both, ":  a", ":  theirs"));
    CHECK_THROWS_WITH(editor.run("write"), SAYS("has changed on disk"));
    CHECK_THAT(editor.run("merge").screen(), SAYS("a.des:4: both changed the text here"));
    editor.keys("y").run("write");
    CHECK(read_file("a.des") == replaced(both, ":  a", ":  mine"));
}

TEST_CASE("in a folder of one-map files, the commands work on files", "[arranging]") {
    const Scratch scratch;
    const std::string room = "###\n#.#\n###\n";
    write_file("a.txt", room);
    fs::permissions("a.txt", fs::perms::owner_all);
    Editor editor(Project{{"."}}, true);
    editor.run("map a\npaint @\nmap-copy b\nmap-rename c\nmap-new d 4x3");
    CHECK(folder_entries(".") == Words{"a.txt", "c.txt", "d.txt"});
    CHECK(read_file("c.txt") == "@##\n#.#\n###\n");
    CHECK(read_file("d.txt") == "####\n#..#\n####\n");
    CHECK_THROWS_WITH(editor.run("map-rename a"), SAYS("the file exists"));
    CHECK_THROWS_WITH(editor.run("map-copy a"), SAYS("choose another name"));
    CHECK_THROWS_WITH(editor.run("map-new c"), SAYS("the file exists"));
    CHECK_THROWS_WITH(editor.run("map-copy ../x"), SAYS("a /"));
    CHECK_THROWS_WITH(editor.run("map-move up"), SAYS("order of their names"));
    editor.run("undo\nundo\nundo");
    CHECK(folder_entries(".") == Words{"a.txt"});
    editor.run("redo\nredo");
    CHECK(folder_entries(".") == Words{"a.txt", "c.txt"});

    CHECK_THAT(editor.run("map a\nmap-delete").screen(), SAYS("Delete the file a.txt?"));
    CHECK(editor.keys("n").run("map-delete").keys("y").data().document().title() == "c.txt");
    CHECK(folder_entries(".") == Words{"c.txt"});
    CHECK(editor.run("undo").rows() == "@##\n#.#\n###\n");
    CHECK(read_file("a.txt") == room);
    CHECK(fs::status("a.txt").permissions() == fs::perms::owner_all);
    CHECK_THAT(editor.run("map-copy e\npaint +\nwrite\nundo\nundo").screen(),
               SAYS("has been saved since"));

    write_file("lone.des", second_vault);
    Editor("lone.des").run("map-delete!");
    CHECK_FALSE(path_exists("lone.des"));

    for (const std::string extension : {".json", ".xp", ".tmx", ".csv"}) {
        Editor("c.txt").run("export m" + extension);
        Editor("m" + extension).run("map-new n 5x4");
        CHECK(Editor("n" + extension).level().extent().size() == Size{5, 4});
    }
}

TEST_CASE("a new .des or .xsb is opened and saved as a new .txt is", "[arranging]") {
    const Scratch scratch;
    CHECK(edit_and_write("my vault.des", "select 0,0 2,1\nfill .").err.empty());
    CHECK(read_file("my vault.des") == "NAME: my_vault\nDEPTH: D\nMAP\n...\n...\nENDMAP\n");
    CHECK(edit_and_write("a.xsb", "").status == 0);
    CHECK(read_file("a.xsb").empty());
    CHECK_THAT(edit_and_write("a.xsb", "paint #").err, SAYS("a board needs three rows"));
    CHECK(edit_and_write("a.xsb", "select 0,0 3,3\nrect #").status == 0);
    CHECK(read_file("a.xsb") == "; a\n####\n#  #\n#  #\n####\n");
    CHECK(edit_and_write("b.des", "map-new hut 2x1\nmap-copy shed").status == 0);
    CHECK(program({"list", "b.des"}).out == "1\thut\t2x1\t4\n2\tshed\t2x1\t10\n");
    Editor("c.des", {}, {80, 24}, true).run("paint x");
    CHECK(program({"recover", "c.des", "-o", "c.des"}).status == 0);
    CHECK(read_file("c.des") == "NAME: c\nDEPTH: D\nMAP\nx\nENDMAP\n");
}

TEST_CASE("edit-text opens the line about the map or the glyph, and keeps unsaved cells",
          "[arranging]") {
    const Scratch scratch;
    const TextEditor text_editor(R"(sed -n "${1#+}p" "$2" >opened; sed -i 's/c = x/c = v/' "$2")");
    write_file("a b.des", vault_text);
    Editor editor("a b.des", {{"map", "a"}}, {80, 24}, true);
    editor.run("insert-row\nwrite\nmap b\npaint +").keys("ge");
    CHECK(read_file("opened") == "NAME:  b\n");
    CHECK(editor.keys("lge").rows() == "+cc\n");
    CHECK(read_file("opened") == "SUBST: c = v\n");
    CHECK(editor.run("shell echo $GLYPHMAP_LINE").notice() == "15");
    CHECK_THAT(read_file("a b.des"), !SAYS("+cc"));
    editor.run("write");
    CHECK_THAT(read_file("a b.des"), SAYS("c = v\nMAP\n+cc"));

    write_file("a.json", fixture("hosts/sheds.json"));
    Editor("a.json", {{"map", "1"}}).run("goto 3,1\nedit-text");
    CHECK_THAT(read_file("opened"), SAYS("f_stool"));
    write_file("a.txt", "c = x\n");
    CHECK(Editor("a.txt").run("paint #\nedit-text").rows() == "# = v\n");
}

TEST_CASE("edit-text on a map that is not saved yet works on a draft", "[arranging]") {
    const Scratch scratch;
    write_file("a.des", vault_text);
    Editor editor("a.des", {{"map", "b"}});
    editor.run("map-copy n\npaint +");
    {
        const TextEditor text_editor(
            R"(sed -i "${1#+}a WEIGHT: 1" "$2"; sed -i 's/+cc/+c@/' "$2")");
        CHECK(editor.run("edit-text").rows() == "+c@\n");
    }
    CHECK(read_file("a.des") == vault_text);
    {
        const TextEditor text_editor(R"(sed -i '$d' "$2")");
        CHECK_THAT(editor.run("edit-text").screen(), SAYS("has no ENDMAP") && SAYS("again?"));
        CHECK_THAT(read_file(state_folder() / folder_entries(state_folder()).at(0)),
                   SAYS("WEIGHT: 1"));
        write_file("editor.sh", R"(printf 'ENDMAP\n# End.\n' >>"$2")");
        editor.keys("y").run("write");
        CHECK(folder_entries(state_folder()).empty());
        write_file("editor.sh", "exit 3");
        CHECK_THROWS_WITH(editor.run("edit-text"), SAYS("failed with status 3"));
    }
    CHECK(read_file("a.des") ==
          vault_text + "\nNAME:  n\nWEIGHT: 1\nSUBST: c = x\nMAP\n+c@\nENDMAP\n# End.\n");
    editor.run("99 undo\nwrite");
    CHECK(read_file("a.des") == vault_text);
}

TEST_CASE("the notes show the text below a map", "[arranging]") {
    const Scratch scratch;
    write_file("a.des", "MAZE: \"a\",' '\nMAP\n...\nENDMAP\nDOOR:locked,(1,0)\n");
    write_file("a.lua", "des.map([[\n...\n...\n]]);\ndes.door(\"locked\", 1, 0)\n");
    CHECK_THAT(Editor("a.des").keys("gi").screen(),
               SAYS("below the map") && SAYS("DOOR:locked,(1,0)"));
    CHECK_THAT(Editor("a.lua").keys("gi").screen(), SAYS("des.door("));
}

}  // namespace glyphmap
