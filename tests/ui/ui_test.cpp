#include "glyphmap/ui/text_field.hpp"
#include "support/support.hpp"

namespace glyphmap {

TEST_CASE("keys are read in vim's notation", "[ui]") {
    CHECK(to_notation(parse_keys("3r#<cr><ESC><c-S><space><lt>é<S-Tab><F12><<j>")) ==
          "3r#<Enter><Esc><C-s><Space><lt>é<S-Tab><F12><lt><lt>j>");
    CHECK(key_label(parse_keys("<C-s>")) == "Ctrl-S");
    CHECK_THROWS_WITH(parse_keys("<Entr>"), SAYS("no key <Entr>"));
}

TEST_CASE("a canvas clips, and keeps wide glyphs whole", "[ui]") {
    Surface surface({10, 3});
    const Canvas canvas(surface);
    canvas.part({1, 0, 8, 1}).text({}, "a very long name", {});
    canvas.text({0, 1}, "壁壁e\u0301", {});
    canvas.glyph({1, 1}, U'x', {});
    canvas.glyph({0, 2}, U'壁', {});
    canvas.text({1, 2}, "\x1b", {});
    canvas.glyph({-1, 7}, U'x', {});
    CHECK(surface.text() == " a ver...\n x壁e\u0301\n?<U+001B>\n");
    CHECK(wrapped("one two three abcdefghij", 7) == Words{"one two", "three", "abcdefg", "hij"});
}

TEST_CASE("a text field edits by glyphs and words", "[ui]") {
    TextField field("edit maps/é.txt");
    field.edit("word");
    CHECK(field.text() == "edit maps/");
    field.edit("home");
    field.edit("delete");
    field.insert("é");
    field.edit("right");
    field.edit("backspace");
    CHECK(field.text() == "éit maps/");
}

TEST_CASE("the light theme darkens pale glyphs on the screen only", "[ui]") {
    Legend legend;
    legend.put(default_entry(U'#', 0));
    CHECK(make_theme(false, ColorDepth::full).style_of({U'#'}, legend).foreground ==
          Color::from_rgb(0xe8eaed));
    CHECK(make_theme(true, ColorDepth::full).style_of({U'#'}, legend).foreground->luma() < 128);
}

}  // namespace glyphmap
