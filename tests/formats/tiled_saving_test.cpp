// What a Tiled map says beyond its cells stays true through a save or a conversion.
#include "glyphmap/image/png.hpp"
#include "support/support.hpp"

namespace glyphmap {
namespace {

std::string after(const std::string& file, const std::string& commands) {
    Editor(file).run(commands).run("write");
    return read_file(file);
}

std::string layer_tag(int id, std::string_view name, std::string_view more = "") {
    return fmt::format(
        R"(<layer id="{}" name="{}" width="1" height="1"{}><data encoding="csv">1</data></layer>)",
        id, name, more);
}

std::string map_of_layers(std::string_view layers) {
    return fmt::format(
        R"(<map width="1" height="1" tilewidth="4" tileheight="4" nextlayerid="20"><tileset firstgid="1" name="t" tilewidth="4" tileheight="4" tilecount="1"/>{}</map>)",
        layers);
}

}  // namespace

TEST_CASE("layers keep their groups when they are moved", "[formats]") {
    const Scratch scratch;
    copy_fixtures("tiled");
    const std::string text = after("reorder.tmx", "layer-raise base");
    CHECK(text.find("secret") < text.find("</group>"));
    CHECK(text.find("</group>") < text.find("base"));

    const std::string group =
        R"(<group id="9" name="g">)" + layer_tag(2, "b") + layer_tag(3, "c") + "</group>";
    CHECK(saved_after("a.tmx", map_of_layers(layer_tag(1, "a") + group), "layer-raise a") ==
          map_of_layers(group + layer_tag(1, "a")));
    CHECK(after("a.tmx", "layer-raise c") == map_of_layers(layer_tag(1, "a") + group));
    const std::string added = after("a.tmx", "layer b\nlayer-add inner\nlayer c\nlayer-add outer");
    CHECK(added.find("inner") < added.find("</group>"));
    CHECK(added.find("</group>") < added.find("outer"));
}

TEST_CASE("showing or unlocking a layer frees its group, and nothing else in that", "[formats]") {
    const Scratch scratch;
    const std::string objects = R"(<objectgroup id="4" name="o"{}/>)";
    const auto group = [&](std::string_view own, std::string_view others) {
        return map_of_layers(fmt::format(R"(<group id="9" name="g"{}>{}{}{}</group>)", own,
                                         layer_tag(1, "a"), layer_tag(2, "b", others),
                                         fmt::format(fmt::runtime(objects), others)));
    };
    CHECK(saved_after("a.tmx", group(R"( visible="0" locked="1")", ""), "layer-show a") ==
          group(R"( visible="1" locked="1")", R"( visible="0")"));
    CHECK(after("a.tmx", "layer-unlock a") ==
          group(R"( visible="1" locked="0")", R"( visible="0" locked="1")"));
}

TEST_CASE("an object keeps its tile when tilesets are replaced", "[formats]") {
    const Scratch scratch;
    copy_fixtures("tiled");
    CHECK_THAT(after("objgid.tmx", "tileset t.png --tile-size 4"),
               SAYS(R"(<tileset firstgid="5" name="u")") && SAYS(R"(gid="5" x)"));
    // This sheet has 16 tiles, which take the object's number.
    CHECK_THAT(after("objgid.tmx", "tileset t.png --tile-size 2"),
               SAYS(R"(<tileset firstgid="17" name="u")") && SAYS(R"(gid="17" x)"));

    Editor("own.tmx").run("legend-add x\npaint #\nwrite");
    write_file("own.tmx",
               replaced(read_file("own.tmx"), "</map>",
                        R"(<objectgroup><object id="1" gid="2147483650"/></objectgroup></map>)"));
    CHECK_THAT(after("own.tmx", "legend-remove x"), SAYS(R"(gid="2147483649")"));
}

TEST_CASE("every path in a map follows it into another folder", "[formats]") {
    const Scratch scratch;
    copy_fixtures("tiled");
    fs::create_directory("sub");
    Editor("paths.tmx").run("write sub/a.tmx");
    for (const std::string path : {"out/level.json", "a.ogg", "t.png", "g.lua", "s.lua", "o.lua"}) {
        CHECK_THAT(read_file("sub/a.tmx"), SAYS("\"../" + path + "\""));
    }
    write_file(
        "a.tmj",
        replaced(
            read_file("infinite.tmj"), R"("tilesets")",
            R"("editorsettings":{"export":{"target":"b.lua"}},"properties":[{"name":"m","type":"file","value":"a.ogg"}],"tilesets")"));
    Editor("a.tmj").run("write sub/a.tmj");
    CHECK_THAT(read_file("sub/a.tmj"), SAYS("\"../b.lua\"") && SAYS("\"../a.ogg\""));
}

TEST_CASE("a hexagon's turn stays with its cell", "[formats]") {
    const Scratch scratch;
    copy_fixtures("tiled");
    CHECK_THAT(after("hex.tmx", "frame 3x1"), SAYS("268435457,2,0"));
    CHECK_THAT(after("hex.tmx", "shift right"), SAYS("0,268435457,2"));
}

TEST_CASE("looks, pictures and the types of properties go round TMJ and JSON", "[formats]") {
    const Scratch scratch;
    copy_fixtures("tiled");
    fs::create_directory("sub");
    const auto round_trip = [](const std::string& name) {
        std::string warnings;
        for (const auto& [from, to] :
             JsonFields{{name, "b.json"}, {"b.json", "b.tmj"}, {"b.tmj", "sub/b.tmx"}}) {
            warnings += program({"convert", from, to}).err;
        }
        CHECK_THAT(warnings, !SAYS("layer") && !SAYS("propert"));
        return read_file("sub/b.tmx");
    };
    write_file("tint.tmx", replaced(read_file("offset.tmx"), "offsetx=\"4\"",
                                    R"(offsety="-1.5" tintcolor="#80ff0000")"));
    CHECK_THAT(round_trip("opacity.tmx"), SAYS(R"(opacity="0.25")"));
    CHECK_THAT(round_trip("offset.tmx"), SAYS(R"(offsetx="4")"));
    CHECK_THAT(round_trip("tint.tmx"), SAYS(R"(offsety="-1.5" tintcolor="#80ff0000")"));
    CHECK_THAT(round_trip("color.tmx"), SAYS(R"(name="color" type="color" value="#ff102030")") &&
                                            SAYS(R"(type="file" value="../x.ogg")") &&
                                            SAYS(R"(name="w" type="float")"));
    round_trip("embedded.tmx");
    CHECK(*Editor("sub/b.tmx").level().tilesets.at(0).sheet.pixels ==
          decode_png(read_file("t.png")));
    program({"convert", "embedded.tmx", "c.tmx"});
    CHECK_THAT(read_file("c.tmx"), SAYS("iVBORw0KGgo"));
}

TEST_CASE("a conversion names whatever it leaves out", "[formats]") {
    const Scratch scratch;
    copy_fixtures("tiled");
    CHECK_THAT(program({"convert", "paths.tmx", "a.tmj"}).err,
               SAYS("the map's properties") && SAYS("editorsettings") && SAYS("groups") &&
                   SAYS("a layer's properties"));
    write_file("a.tmx", replaced(replaced(read_file("color.tmx"), "1,2", "2,2"), "</tile>",
                                 "<animation/></tile>"));
    CHECK_THAT(Editor("a.tmx").run("export b.tmj").notice(),
               SAYS("a tile's animation") && SAYS("tiles that are unused"));
    CHECK_THAT(program({"convert", "opacity.tmx", "a.xp"}).err, SAYS("opacity"));
}

TEST_CASE("an infinite layer states the box around its chunks", "[formats]") {
    const Scratch scratch;
    copy_fixtures("tiled");
    CHECK_THAT(after("infinite.tmj", "pick\ngoto -3,4\npaint"),
               SAYS(R"("startx":-4,"starty":0,"width":6,"height":6)"));
}

TEST_CASE("a layer whose name repeats is reached by its number", "[formats]") {
    const Scratch scratch;
    copy_fixtures("tiled");
    Editor editor("dupnames.tmx");
    CHECK_THAT(editor.run("layer Ground").notice(), SAYS("2 layers are named Ground"));
    CHECK(editor.run("layer 2").data().view.layer == 1);
    CHECK(program({"show", "dupnames.tmx", "--layer", "2"}).out == "\n  b\n");
    const Level before = editor.level();
    CHECK(editor.run("select all\ncut --all-layers\ngoto 0,0\npaste").level() == before);
}

}  // namespace glyphmap
