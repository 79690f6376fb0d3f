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
        {"objects.json", "{\"cave\": [\n", " {\"row\": \"%\"}", ",\n", "\n]}\n"},
        {"packed.json", R"({"map":[)", R"({"row":"%"})", ",", "]}"},
        {"cells.json", "{\"map\": [\n", " {\"cells\": [%]}", ",\n", "\n]}\n", ", "},
        {"title.c", "char *cave =\n\"The cellar\\n\"\n", "\"%\\n\"", "\n", ";\n"},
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

TEST_CASE("rows with numbers before them can be painted, but not added to", "[shapes]") {
    const Scratch scratch;
    for (const auto& [file, text] :
         {std::pair("a.ini", "[cave]\nrow1=#####\nrow2=#...#\nrow3=#####\n"),
          std::pair("b.ini", "r1 = \"#####\"\nr2 = \"#...#\"\nr3 = \"#####\"\n"),
          std::pair(
              "a.xml",
              "<a>\n<r n=\"1\">#####</r>\n<r n=\"2\">#...#</r>\n<r n=\"3\">#####</r>\n</a>\n"),
          std::pair("a.json",
                    "{\"map\": {\n\"1\": \"#####\",\n\"2\": \"#...#\",\n\"3\": \"#####\"}}\n")}) {
        INFO(file);
        CHECK(saved_after(file, text, "goto 1,1\npaint @") == replaced(text, "#...#", "#@..#"));
        CHECK_THROWS_WITH(saved_after(file, text, "goto 1,1\ninsert-row below"),
                          SAYS("cannot add or remove any"));
    }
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
