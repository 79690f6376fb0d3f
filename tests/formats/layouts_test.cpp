// The ways in which a file may lay out one and the same map. Each is given as a function of the
// rows, so what an edit must lead to is the file as it would have been written with the new rows.
#include "support/support.hpp"

namespace glyphmap {
namespace {

using Rows = std::vector<std::string>;

/// Each row in the place of `%`, with its cells parted, and `between` after all but the last.
std::string each_row(const Rows& rows, std::string_view form, std::string_view between,
                     std::string_view parting = "", std::string_view cell_form = "%") {
    Rows lines;
    for (const std::string& row : rows) {
        Rows cells;
        for (const char cell : row) {
            cells.push_back(replaced(cell_form, "%", std::string(1, cell)));
        }
        lines.push_back(replaced(form, "%", joined(cells, parting)));
    }
    return joined(lines, between);
}

struct Layout {
    std::string file;
    std::string head;
    std::string form;
    std::string between;
    std::string tail;
    std::string parting;
    std::string cell_form = "%";

    std::string text(const Rows& rows) const {
        const std::string sized = replaced(replaced(head, "$W", std::to_string(rows[0].size())),
                                           "$H", std::to_string(rows.size()));
        return sized + each_row(rows, form, between, parting, cell_form) + tail;
    }
};

std::vector<Layout> layouts() {
    return {
        {"boxed.c", "char cave[][20] = {\n", "  {\"%\"}", ",\n", "\n};\n"},
        {"ended.c", "char cave[][20] = {\n", R"(  "%\0",)", "\n", "\n};\n"},
        {"printed.c", "", R"(printf("\n\t%");)", "\n", "\n"},
        {"built.java", "", R"(b.append("%").append("\n");)", "\n", "\n"},
        {"sum.kt", "val level = (", "\"%\"", " + ", ")\n"},
        {"spread.js", "cave = [\n", "  [...'%'],", "\n", "\n]\n"},
        {"split.js", "cave = [\n", "  '%'.split('')", ",\n", "\n]\n"},
        {"objects.json", "{\"cave\": [\n", R"( {"row": "%"})", ",\n", "\n]}\n"},
        {"packed.json", R"({"map":[)", R"({"row":"%"})", ",", "]}"},
        {"cells.json", "{\"map\": [\n", " {\"cells\": [%]}", ",\n", "\n]}\n", ", "},
        {"title.c", "char *cave =\n\"The cellar\\n\"\n", R"("%\n")", "\n", ";\n"},
        {"listed.js", "cols = $W\nmap = '", "%", ", ", "'\n", ", "},
        {"bits.rs", "const MAP: &[u8] = &[\n", "  0b%,", "\n", "\n];\n"},
        {"matrix.m", "map = [\n", "  %", ";\n", "\n];\n", " "},
        {"line.jl", "map = [", "%", "; ", "]\n", " "},
        {"block.yaml", "map:\n", "  - - %", "\n", "\nlives: 3\n", "\n    - "},
        {"label.asm", "cave db ", "%", "\n     db ", "\n", ","},
        {"lists.fs", "let map = [\n", "  [%]", "\n", "\n]\n", "; "},
        {"calls.cs", "var map = new[] {\n", "  new[] {%}", ",\n", "\n};\n", ", ",
         "new Tile(%, true)"},
        {"objects.js", "map = [\n", "  [%]", ",\n", "\n]\n", ", ", "{id: %}"},
        {"rows.xml", "<level>\n", "  <row>%</row>", "\n", "\n</level>\n"},
        {"data.xml", "<level>\n", "  <row data=\"%\"/>", "\n", "\n</level>\n"},
        {"hanging.xml", "<level>\n <data>", "%", ",\n       ", "</data>\n</level>\n", ","},
        {"indented.xml", "<level>\n <data>\n", "   %", "\n", "\n </data>\n</level>\n"},
        {"cdata.xml", "<level><![CDATA[", "%", "\n", "]]></level>\n"},
        {"cells.xml", "<level>\n", "  <r>%</r>", "\n", "\n</level>\n", "", "<c>%</c>"},
        {"flat.xml", "<level width=\"$W\" height=\"$H\">\n", "%", "\n", "\n</level>\n", "\n",
         "<c id=\"%\"/>"},
        {"fenced.md", "Some words.\n\n```\n", "%", "\n", "\n```\n"},
        {"quoted.txt", "", "\"%\"", ",\n", "\n"},
        {"colons.txt", "", "%", "\n", "\n", ":"},
        {"bars.txt", "", "%", "\n", "\n", "|"},
        {"sized.txt", "$W:$H:", "%", "", "\n"},
        {"spaced.txt", "$W $H ", "%", " ", "\n", " "},
        {"marked.txt", "", "%", "|", "\n"},
        {"padded.txt", "", "%", "/", "  \n"},
        {"both.txt", "", "%", ";", "\n", ","},
    };
}

}  // namespace

TEST_CASE("a map is read and changed alike in every layout", "[shapes]") {
    const Scratch scratch;
    const Rows rows = {"111111", "100001", "101101", "100001", "111111"};
    const std::vector<std::pair<std::string, Rows>> edits = {
        {"", rows},
        {"goto 0,0\npick\ngoto 1,1\npaint", {"111111", "110001", "101101", "100001", "111111"}},
        {"goto 1,2\ninsert-row below\ninsert-column",
         {"1111111", "1000001", "1001101", "1001101", "1000001", "1111111"}},
        {"goto 0,4\ninsert-row below",
         {"111111", "100001", "101101", "100001", "111111", "111111"}},
        {"goto 0,0\ninsert-row above",
         {"111111", "111111", "100001", "101101", "100001", "111111"}},
        {"goto 0,0\ndelete-row", {"100001", "101101", "100001", "111111"}},
        {"goto 0,4\ndelete-row", {"111111", "100001", "101101", "100001"}},
    };
    for (const Layout& layout : layouts()) {
        for (const std::string_view line_end : {"\n", "\r\n"}) {
            const std::string bytes = replaced(layout.text(rows), "\n", line_end);
            INFO(layout.file << ":\n" << bytes);
            CHECK(level_in(layout.file, bytes).extent().size() == Size{6, 5});
            for (const auto& [commands, edited] : edits) {
                INFO(commands);
                CHECK(saved_after(layout.file, bytes, commands) ==
                      replaced(layout.text(edited), "\n", line_end));
            }
        }
    }
}

TEST_CASE("numbers that count the rows go on counting them", "[shapes]") {
    const Scratch scratch;
    const auto numbered = [](const Layout& layout, const Rows& rows) {
        Rows lines;
        for (const std::string& row : rows) {
            lines.push_back(replaced(each_row({row}, layout.form, "", layout.parting), "$N",
                                     std::to_string(lines.size() + 6)));
        }
        return layout.head + joined(lines, layout.between) + layout.tail;
    };
    const Rows rows = {"11111", "10001", "10101", "11111"};
    for (const Layout& layout :
         std::vector<Layout>{{"a.ini", "[cave]\n", "row$N=%", "\n", "\n"},
                             {"b.ini", "", "r$N = \"%\"", "\n", "\n"},
                             {"a.xml", "<a>\n", "<r n=\"$N\">%</r>", "\n", "\n</a>\n"},
                             {"a.json", "{\"map\": {\n", R"("$N": "%")", ",\n", "}}\n"},
                             {"a.c", "", "mvaddstr($N, 20, \"%\");", "\n", "\n"},
                             {"b.c", "int map[][9] = {\n", "/* $N */ {%}", ",\n", "};\n", ","},
                             {"a.lua", "", "map[$N] = {%}", "\n", "\n", ","}}) {
        INFO(layout.file);
        const std::string text = numbered(layout, rows);
        CHECK(saved_after(layout.file, text, "goto 1,1\ninsert-row below") ==
              numbered(layout, {"11111", "10001", "10001", "10101", "11111"}));
        CHECK(saved_after(layout.file, text, "delete-row") ==
              numbered(layout, {"10001", "10101", "11111"}));
    }
    CHECK_THROWS_WITH(
        saved_after("a.ini", "r1=#####\nr2=#...#\nr5=#####\nr6=#####\n", "insert-row"),
        SAYS("cannot add or remove any"));
}

TEST_CASE("padded rows stay padded where one is too short", "[shapes]") {
    const Scratch scratch;
    CHECK(saved_after("a.py", "map = [\n" + repeated("'#.# ',\n", 4) + "'###']\n",
                      "insert-column") == "map = [\n" + repeated("'##.# ',\n", 4) + "'#### ']\n");
}

TEST_CASE("a glyph stays text in XML", "[shapes]") {
    const Scratch scratch;
    const std::string rows = "#####\n#&amp;..#\n#####\n";
    const std::string text = "<map>\n" + rows + "</map>\n";
    CHECK(rows_of(level_in("a.xml", text)) == "#####\n#&..#\n#####\n");
    CHECK(saved_after("a.xml", text, "goto 2,1\npaint <") == replaced(text, ";..", ";&lt;."));
    const std::string raw = "<map><![CDATA[\n#####\n#&..#\n#####\n]]></map>\n";
    CHECK(saved_after("a.xml", raw, "goto 2,1\npaint <") == replaced(raw, "&..", "&<."));
    CHECK_THROWS_WITH(
        saved_after("a.xml", raw, "goto 0,1\npaint ]\ngoto 1,1\npaint ]\ngoto 2,1\npaint >"),
        SAYS("CDATA"));
    CHECK_THROWS_WITH(saved_after("a.xml", "<map>\n#,#,#\n#,.,#\n#,#,#\n</map>\n", "paint <"),
                      SAYS("escape"));
}

TEST_CASE("a row of bits keeps its groups, and holds nothing else", "[shapes]") {
    const Scratch scratch;
    const std::string text = "map = [\n" + repeated("0b1000_0001,\n", 5) + "]\n";
    CHECK(saved_after("a.py", text, "insert-column") == replaced(text, "0b1", "0b1_1"));
    CHECK_THROWS_WITH(saved_after("a.py", text, "paint #"), SAYS("only 0 and 1"));
    CHECK(saved_after("a.py", text, "goto 1,0\npaint") == replaced(text, "[\n0b10", "[\n0b11"));
    const std::string bytes = "map = [\n" + repeated("0b1000, 0b0001,\n", 5) + "]\n";
    CHECK(rows_of(level_in("a.py", bytes)) == repeated("10000001\n", 5));
    CHECK(saved_after("a.py", bytes, "goto 4,0\npaint 1") ==
          replaced(bytes, "[\n0b1000, 0b0", "[\n0b1000, 0b1"));
    CHECK(saved_after("a.py", bytes, "4 insert-column") ==
          replaced(bytes, "0b1000", "0b1111, 0b1000"));
    CHECK_THROWS_WITH(saved_after("a.py", bytes, "insert-column"), SAYS("a multiple of 4"));
    CHECK_THAT(listing_of("a.py", replaced(text, "map", "heart")), SAYS("found no map"));
    CHECK(listing_of("a.py", replaced(text, "map", "heart"), {"--map", "heart"}) == "heart 8x5; ");
}

}  // namespace glyphmap
