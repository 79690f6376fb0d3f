#include "support/support.hpp"

namespace glyphmap {

TEST_CASE("the Export panel previews, keeps to a scope, and asks before overwriting", "[app]") {
    const Scratch scratch;
    write_file("a.csv", "old");
    Editor editor("a.json");
    editor.run("text ###\nlayer-add top\npaint @");
    CHECK_THAT(editor.keys("E4j").screen(), SAYS("@,#,#"));
    CHECK_THAT(editor.keys("s").screen(), SAYS("@,,") && SAYS("layer top"));
    CHECK_THAT(editor.keys("<Enter><Enter>").screen(), SAYS("a.csv exists. Replace it?"));
    CHECK(read_file("a.csv") == "old");
    editor.keys("y");
    CHECK(read_file("a.csv") == "@,,\n");
    CHECK_THROWS_WITH(editor.run("export a.csv"), SAYS("export!"));
    CHECK_THROWS_WITH(editor.run("clip png"), SAYS("not text"));
}

TEST_CASE("on write keeps an export fresh", "[app]") {
    const Scratch scratch;
    Editor editor("a.json");
    editor.run("on write export! %:r.txt\npaint\nwrite\npaint .\nwrite");
    CHECK(read_file("a.txt") == ".\n");
}

TEST_CASE("an import replaces or adds, counts its cells, and is one undo step", "[app]") {
    const Scratch scratch;
    fs::create_directory("maps");
    write_file("maps/pond.txt", " ~~\n ~#\n");
    Editor editor("a.json");
    const Level before = editor.run("text ####\nlegend # name rock\nlayer-add top").level();
    editor.keys("I<Enter><Enter>");
    CHECK(editor.notice() == "imported 4 cells from pond.txt");
    CHECK(editor.rows() == " ~~\n ~#\n");
    CHECK(editor.level().legend.find(U'#')->name == "rock");
    CHECK(editor.keys("u").level() == before);
    editor.keys("Imaps/p<C-t><Enter>");
    CHECK(editor.level().layer_names() == Words{"main", "top", "pond"});
    CHECK(editor.rows() == "#~~#\n ~#\n");
    CHECK(editor.keys("u").level() == before);
    CHECK_THROWS_WITH(editor.run("import none.txt"), SAYS("none.txt: cannot read"));
}

}  // namespace glyphmap
