// What Crawl makes of a vault: its legend, its rolls and its faults. The rules are those of the
// game's docs/develop/levels/syntax.txt, and the game itself was asked about each header here.
#include "glyphmap/tools/check/game_rules.hpp"
#include "support/support.hpp"

#include <map>

namespace glyphmap {
namespace {

std::string des_with(const std::string& header, const std::string& rows = "...") {
    return "NAME: a\nDEPTH: D\n" + header + "\nMAP\n" + rows + "\nENDMAP\n";
}

/// How often each outcome comes in 400 rolls.
std::map<std::string, int> outcomes(const std::string& header, const std::string& rows) {
    write_file("a.des", des_with(header, rows));
    const Editor editor("a.des");
    std::map<std::string, int> counts;
    for (std::uint32_t seed = 1; seed <= 400; ++seed) {
        ++counts[std::string(trimmed(rows_of(roll_of(editor.data().map(), seed).level)))];
    }
    return counts;
}

std::string kinds_of_outcome(const std::string& header, const std::string& rows) {
    Words kinds;
    for (const auto& [outcome, count] : outcomes(header, rows)) {
        kinds.push_back(outcome);
    }
    return joined(kinds, " ");
}

std::string vault_findings(const std::string& text) {
    write_file("a.des", text);
    return program({"check", "a.des"}).out;
}

}  // namespace

TEST_CASE("a vault's header names its glyphs", "[crawl]") {
    const Scratch scratch;
    const Level level =
        level_in("a.des", des_with("MONS: queen bee, w:3 rat / bat\nITEM: dagger\n"
                                   "KMONS: Q = orc\nKITEM: R = gold\nKFEAT: S = altar_zin\n"
                                   "SUBST: ? = 1.\nCOLOUR: S = yellow",
                                   "12dQRS?"));
    for (const auto& [glyph, name] :
         std::map<char32_t, std::string>{{U'1', "queen bee"},
                                         {U'2', "rat or bat"},
                                         {U'd', "dagger"},
                                         {U'Q', "orc"},
                                         {U'R', "gold"},
                                         {U'S', "altar zin"},
                                         {U'?', "queen bee or floor"}}) {
        CHECK(level.legend.find(glyph)->name == name);
    }
    CHECK(level.legend.find(U'S')->color == Color::from_rgb(0xffe850));
}

TEST_CASE("a roll applies the header's rules in order and by weight", "[crawl]") {
    const Scratch scratch;
    CHECK(kinds_of_outcome("SUBST: a = bc", "aa") == "bb bc cb cc");
    CHECK(kinds_of_outcome("SUBST: a : bc", "aa") == "bb cc");
    CHECK(kinds_of_outcome("SUBST: a = b, b = c", "ab") == "cc");
    CHECK(kinds_of_outcome("SUBST: b = c\nSUBST: a = b", "ab") == "bc");
    CHECK(kinds_of_outcome("NSUBST: a = 1:b / *:c", "aaa") == "bcc cbc ccb");
    CHECK(kinds_of_outcome("NSUBST: a = 2=b / 5=c", "aaa") == "bbc bcb cbb");
    CHECK(kinds_of_outcome("NSUBST: a = b / c", "aa") == "bc cb");
    CHECK(kinds_of_outcome("SHUFFLE: ab", "aab") == "aab bba");
    CHECK(kinds_of_outcome("SHUFFLE: ab/cd", "abcd") == "abcd cdab");
    CHECK(kinds_of_outcome("CLEAR: a", "bab") == "b b");
    CHECK(kinds_of_outcome(": if you.depth() > 2 then\nSUBST: a = b\n: else\nSUBST: a = c\n: end",
                           "a") == "b c");
    CHECK(kinds_of_outcome("{{ if x then }}\nSUBST: a = b\n{{ else }}\nSUBST: a = c\n{{ end }}",
                           "a") == "b c");
    // Three in four is 300, give or take 9.
    CHECK(std::abs(outcomes("SUBST: a = b:30 c", "a").at("b") - 300) < 30);
}

TEST_CASE("a roll is shown and leaves the map as it is", "[crawl]") {
    const Scratch scratch;
    write_file("a.des", des_with("SUBST: ? = bc", "????????????"));
    const std::string seven = program({"show", "a.des", "--roll", "7"}).out;
    CHECK(seven == "ccccbbbcbbbc\n");  // A seed keeps its outcome from release to release.
    CHECK(program({"convert", "a.des", "-", "--to", "txt", "--roll", "7"}).out == seven);
    Editor editor("a.des", {}, {100, 30});
    CHECK_THAT(editor.run("roll 7").screen(), SAYS(std::string(trimmed(seven))) && SAYS("seed 7"));
    CHECK_THAT(editor.keys("D").screen(), !SAYS("seed 7 ") && !SAYS("????"));
    CHECK_THAT(editor.run("roll-sheet 2").screen(),
               SAYS("seed 2") && SAYS(std::string(trimmed(seven))));
    CHECK_THAT(editor.keys("<Esc>").screen(), SAYS("????????????"));
    CHECK(editor.rows() == "????????????\n");

    write_file("b.des", des_with(": set_up(_G)\nSUBVAULT: . = inner"));
    CHECK_THAT(program({"show", "b.des", "--roll", "1"}).err,
               SAYS("Lua and a subvault were skipped"));
    CHECK_THAT(program({"convert", "a.des", "a.des", "--roll", "1"}).err,
               SAYS("replace its template"));
    write_file("c.txt", "#\n");
    CHECK(program({"show", "c.txt", "--roll", "1"}).status == 2);
}

TEST_CASE("check --rolls counts the outcomes that are sealed", "[crawl]") {
    const Scratch scratch;
    const int sealed = outcomes("SUBST: a = x.", "xxxxx\n@.a.x\nxxxxx").at("xxxxx\n@.x.x\nxxxxx");
    CHECK(program({"check", "a.des"}).out.empty());
    CHECK_THAT(program({"check", "a.des", "--rolls", "400"}).out,
               SAYS(fmt::format("sealed in {} of 400 rolls, such as seed 4", sealed)));
    CHECK_THAT(program({"show", "a.des", "--roll", "4"}).out, SAYS("@.x.x"));
}

TEST_CASE("what Crawl refuses in a header is an error", "[crawl]") {
    const Scratch scratch;
    CHECK(vault_findings(
              des_with("SUBST: . = .:5 W\nSHUFFLE: .w/Wl\nORIENT: float\nWEIGHT: 5 (D:1), 9"))
              .empty());
    for (const std::string line :
         {"DEPHT: D", "SHUFFLE: 12/345", "SUBST: . x", "SUBST: . =", "SUBST: . = x:0",
          "NSUBST: . = x:. / *:.", "ORIENT: up", "WEIGHT: much", "WEIGHT: -1", "MONS: rat,",
          "COLOUR: . = red:0", "DEPTH: D:5-3", "DEPTH: D:0", ": end", ": if x then",
          "SUBST: . = x \\", "{{", "KFEAT: ."}) {
        INFO(line);
        CHECK_THAT(vault_findings(des_with(line)), SAYS("a.des:3: error: ") && SAYS("[header]"));
    }
    CHECK_THAT(vault_findings(des_with("") + des_with("")),
               SAYS("a.des:7: error: ") && SAYS("[header]"));
    CHECK_THAT(vault_findings("DEPTH: D\nMAP\n.\nENDMAP\n"), SAYS("error") && SAYS("NAME"));
    CHECK_THAT(vault_findings("NAME: a\nTAGS: no_rotate\nMAP\n.\nENDMAP\n"),
               SAYS("no way to be placed"));
    CHECK(vault_findings("NAME: a\nTAGS: my_pool\nMAP\n.\nENDMAP\n").empty());
    CHECK_THAT(vault_findings(des_with("", "xx")), SAYS("no way in"));
    CHECK_THAT(vault_findings("\xef\xbb\xbf" + des_with("")), SAYS("byte order mark"));
    CHECK(vault_findings(des_with("WEIGHT: 5,\n  10 (D:2)\nSUBST: . = .:+5 W")).empty());

    CHECK_THAT(vault_findings(des_with("SUBST: q = x")),
               SAYS("warning") && SAYS("nowhere in the map"));
    CHECK_THAT(vault_findings(des_with("MONS: rat, bat", "123")),
               SAYS("warning") && SAYS("no third monster"));
    CHECK(program({"check", "a.des"}).status == 0);
}

TEST_CASE("what Crawl refuses in a vault's rows is an error", "[crawl]") {
    const Scratch scratch;
    CHECK_THAT(vault_findings(des_with("", "...\n   \n...")), SAYS("a.des:6:") && SAYS("error"));
    CHECK_THAT(vault_findings(des_with("", ".é.")), SAYS("error") && SAYS("outside ASCII"));
    CHECK(vault_findings(des_with("", std::string(53, '.'))).empty());
    CHECK_THAT(vault_findings(des_with("", std::string(54, '.'))), SAYS("error") && SAYS("[size]"));
    CHECK(vault_findings(des_with("ORIENT: north", std::string(80, '.'))).empty());
    CHECK_THAT(vault_findings(des_with("ORIENT: north", std::string(81, '.'))), SAYS("[size]"));
}

TEST_CASE("a paste from another vault names the lines that its glyphs rely on", "[crawl]") {
    const Scratch scratch;
    write_file("a.des",
               des_with("KMONS: Q = orc\nKITEM: R = gold", "Q.R") + "NAME: b\nMAP\n...\nENDMAP\n");
    Editor editor("a.des", {{"map", "a"}});
    editor.run("select 0,0 1,0\ncopy\nmap b\ngoto 0,0\npaste");
    CHECK_THAT(editor.notice(), SAYS("KMONS: Q = orc") && !SAYS("KITEM"));

    write_file("b.des", des_with("", ".Q") +
                            "KITEM: Q = gold\nNAME: b\nKFEAT: . = lava\nMAP\n...\nENDMAP\n");
    CHECK_THAT(Editor("b.des", {{"map", "a"}})
                   .run("select 0,0 1,0\ncopy\nmap b\ngoto 0,0\npaste")
                   .notice(),
               SAYS("KITEM: Q = gold") && SAYS(". was floor and is lava here"));
}

TEST_CASE("a vault's legend follows its header, whatever else has changed", "[crawl]") {
    const Scratch scratch;
    const std::string second = "NAME: b\nMONS: ogre\nMAP\n1\nENDMAP\n";
    write_file("a.des", des_with("MONS: rat", "1..") + second);
    Editor editor("a.des", {{"map", "a"}});
    editor.run("goto 1,0\npaint x");
    write_file("a.des", des_with("MONS: hornet", "1..") + second);
    CHECK(editor.run("write").level().legend.find(U'1')->name == "hornet");

    editor.run("legend 1 color #00ff00\nlegend-save");
    const Level other = Editor("a.des", {{"map", "b"}}).level();
    CHECK(other.legend.find(U'1')->name == "ogre");
    CHECK(other.legend.find(U'1')->color == Color::from_rgb(0x00ff00));
    CHECK(roll_of(editor.data().map(), 1).level.legend.find(U'1')->color ==
          Color::from_rgb(0x00ff00));
    editor.run("quit");
}

}  // namespace glyphmap
