// An edit stays with its map and its layer.
#include "app/journal_reading.hpp"
#include "glyphmap/document/shared_legend.hpp"
#include "glyphmap/merging/unsaved_work.hpp"
#include "glyphmap/storage/folders.hpp"
#include "glyphmap/storage/journal.hpp"
#include "support/support.hpp"

namespace glyphmap {
namespace {

std::string vault(std::string_view name, std::string_view middle) {
    return fmt::format("NAME: {}\nMAP\nxxxxxx\n{}\nxxxxxx\nENDMAP\n", name, middle);
}

/// Runs commands in an editor that then dies.
void edit_and_die(const fs::path& file, const std::string& commands) {
    Editor(file, {}, {80, 24}, true).run(commands);
}

std::string news_for(Editor& editor) {
    editor.manager().pass_on_news();
    return editor.screen();
}

}  // namespace

TEST_CASE("recovery finds a map among namesakes that have all changed", "[saving]") {
    const Scratch scratch;
    write_file("a.des", vault("v", "x....x") + vault("v", "x....x"));
    edit_and_die("a.des", "map 2\ngoto 1,1\npaint $");
    write_file("a.des", vault("v", "x...wx") + vault("v", "x..l.x"));
    CHECK(program({"recover", "a.des", "-o", "r.des"}).status == 0);
    CHECK(read_file("r.des") == vault("v", "x...wx") + vault("v", "x$.l.x"));
}

TEST_CASE("a recovery that merges leaves no legend unsaved", "[saving]") {
    const Scratch scratch;
    write_file("a.des", vault("v", "x....x"));
    edit_and_die("a.des", "goto 1,1\npaint Q");
    write_file("a.des", vault("v", "x...Zx"));
    Editor editor("a.des", {}, {200, 24}, true);
    news_for(editor);
    CHECK(editor.keys("y").rows() == "xxxxxx\nxQ..Zx\nxxxxxx\n");
    CHECK_FALSE(has_unsaved_legend(editor.data().document()));
}

TEST_CASE("a merge follows a map when a namesake is inserted above, and asks about a twin",
          "[saving]") {
    const Scratch scratch;
    write_file("a.des", vault("v", "x....x"));
    Editor editor("a.des", {}, {200, 24}, true);
    editor.run("goto 1,1\npaint $");
    write_file("a.des", vault("v", "wwwwww") + vault("v", "x...lx"));
    editor.run("write");
    CHECK(read_file("a.des") == vault("v", "wwwwww") + vault("v", "x$..lx"));

    editor.run("paint %");
    write_file("a.des", vault("v", "wwwwww") + repeated(vault("v", "x$..lx"), 2));
    CHECK_THROWS_WITH(editor.run("write"), SAYS("has changed on disk"));
    CHECK_THAT(news_for(editor), SAYS("Is that now map 2 (v), at line 9?"));
    CHECK_THAT(editor.keys("n").screen(), SAYS("Is that now map 3 (v), at line 15?"));
    editor.keys("y").run("write");
    CHECK(read_file("a.des") == vault("v", "wwwwww") + vault("v", "x$..lx") + vault("v", "x%..lx"));
}

TEST_CASE("changes to a map that is gone replace no other, and can still be had", "[saving]") {
    const Scratch scratch;
    write_file("a.des", vault("a", "x....x") + vault("b", "x....x"));
    edit_and_die("a.des", "map b\ngoto 1,1\npaint $");
    write_file("a.des", vault("a", "x....x"));
    const Ran ran = program({"recover", "a.des", "-o", "r.des"});
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, SAYS("map 2 (b), a map that it no longer has") && !SAYS("no format has"));
    CHECK(program({"recover", "a.des"}).out == "xxxxxx\nx$...x\nxxxxxx\n");
    Editor editor("a.des", {}, {200, 24}, true);
    CHECK_THAT(news_for(editor), SAYS("glyphmap recover gets them back"));
}

TEST_CASE("changes to cells that were cut otherwise go into no other reading", "[saving]") {
    const Scratch scratch;
    const std::string text = "map = [\n" + repeated("'##..##',\n", 3) + "]\n";
    write_file("a.py", text);
    Editor("a.py", {{"cells", "2"}}, {80, 24}, true).run("pick\ngoto 1,1\npaint");
    {
        Editor editor("a.py", {}, {200, 24}, true);
        CHECK_THAT(news_for(editor), SAYS("another --cells") && SAYS("glyphmap recover"));
    }
    CHECK(program({"recover", "a.py", "-o", "r.py"}).status == 0);
    CHECK(read_file("r.py") == "map = [\n'##..##',\n'######',\n'##..##',\n]\n");
}

TEST_CASE("a journal of the first version goes to its own map, or to none", "[saving]") {
    const Scratch scratch;
    // It is of `/tmp/a.des`, where `$` was painted at 1,1 of the second of these.
    Recovery recovery = replay_journal(fixture("version-1-host.journal"));
    recovery.file = "a.des";
    const auto recovered_in = [&](const std::string& bytes) {
        write_file("a.des", bytes);
        const Document document = open_document("a.des", {}, false);
        return recovered_levels(work_for(recovery, document), document).levels;
    };
    CHECK(rows_of(recovered_in(vault("a", "x....x") + vault("b", "x....x")).at(1)) ==
          "xxxxxx\nx$...x\nxxxxxx\n");
    CHECK(rows_of(recovered_in(vault("a", "x....x") + vault("b", "x...wx")).at(1)) ==
          "xxxxxx\nx$..wx\nxxxxxx\n");
    CHECK_THROWS_WITH(recovered_in(vault("a", "x....x")), SAYS("no longer has"));
}

TEST_CASE("layers keep what the file says of them through a reload and its undo", "[saving]") {
    const Scratch scratch;
    copy_fixtures("tiled");
    const std::string original = read_file("opacity.tmx");
    Editor editor("opacity.tmx");
    write_file("opacity.tmx",
               replaced(original, R"(<layer id="1")",
                        "<layer id=\"7\" name=\"new\" width=\"2\" height=\"1\"><data "
                        "encoding=\"csv\">2,2</data></layer>\n <layer id=\"1\""));
    editor.run("reload\nundo\nwrite");
    CHECK(read_file("opacity.tmx") == original);
}

TEST_CASE("all maps of a file share its one legend file", "[saving]") {
    const Scratch scratch;
    write_file("a.des", vault("a", "x.+..x") + vault("b", "x.+..x"));
    Editor editor("a.des");
    editor.run("map 1\nlegend x name granite\nlegend-save\nmap 2");
    CHECK(editor.level().legend.entry_for(U'x').name == "granite");
    editor.run("legend + name gate\nlegend-save");
    CHECK_THAT(read_file("glyphmap.legend.json"), SAYS("granite") && SAYS("gate"));

    // So are a change made elsewhere, and one in a map that is not on the screen.
    write_file("glyphmap.legend.json",
               replaced(read_file("glyphmap.legend.json"), "granite", "basalt"));
    editor.run("legend . name moss\nmap 1\nlegend-save\nquit");
    CHECK_THAT(read_file("glyphmap.legend.json"), SAYS("basalt") && SAYS("moss"));
    CHECK(editor.level().legend.entry_for(U'x').name == "basalt");
}

TEST_CASE("a journal is recovered without its file, and written again if it is removed",
          "[saving]") {
    const Scratch scratch;
    write_file("a.txt", "..\n");
    {
        Editor editor("a.txt", {}, {200, 24}, true);
        editor.run("paint");
        fs::remove_all(state_folder());
        editor.run("move right\npaint @");
        CHECK_THAT(news_for(editor), SAYS("was removed; it has been written again"));
    }
    fs::remove("a.txt");
    fs::create_directory("a.txt");
    const Ran ran = program({"recover", find_journals(state_folder(), std::nullopt).at(0).path});
    CHECK(ran.status == 0);
    CHECK(ran.out == "#@\n");
}

}  // namespace glyphmap
