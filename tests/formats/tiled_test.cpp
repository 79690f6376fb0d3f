#include "formats/compression.hpp"
#include "glyphmap/base/base64.hpp"
#include "glyphmap/image/png.hpp"
#include "support/support.hpp"

namespace glyphmap {

namespace {

std::string tmx_with(const std::string& layers, const std::string& attributes = "") {
    return fmt::format(R"(<?xml version="1.0"?>
<map orientation='orthogonal' width="2" height="1" tilewidth="2" tileheight="2" nextlayerid="5"{}>
 <!-- <layer> -->
 <tileset firstgid="1" source="sets/a.tsx"/>
 <tileset firstgid="10" name="loose" tilewidth="2" tileheight="2"><tile id="7"><image source="sets/a.png"/></tile></tileset>
 {}
 <objectgroup id="4" name="things"><object id="1" gid="2" x="0" y="2"/></objectgroup>
</map>
)",
                       attributes, layers);
}

std::string layer_with(const std::string& data) {
    return fmt::format(R"(<layer id="1" name="a &amp; b" width="2" height="1">{}</layer>)", data);
}

void write_tileset_files() {
    fs::create_directory("sets");
    Image sheet({4, 2}, opaque({255, 0, 255}));
    sheet.at({0, 0}) = opaque({10, 20, 30});
    sheet.at({2, 0}) = opaque({100, 0, 0});
    sheet.at({3, 0}) = opaque({200, 0, 0});
    write_file("sets/a.png", encode_png(sheet));
    write_file(
        "sets/a.tsx",
        R"(<tileset name="a" tilewidth="2" tileheight="2"><image source="a.png" trans="ff00ff"/></tileset>)");
}

std::string base64_data(const std::string& compression, std::uint32_t first, std::uint32_t second) {
    std::string bytes;
    append_u32(bytes, first);
    append_u32(bytes, second);
    const std::map<std::string, Packing> packings{
        {"zlib", Packing::zlib}, {"gzip", Packing::gzip}, {"zstd", Packing::zstd}};
    return fmt::format(
        "<data encoding=\"base64\" compression=\"{}\">\n {}\n</data>", compression,
        to_base64(compression.empty() ? bytes : packed(bytes, packings.at(compression))));
}

}  // namespace

TEST_CASE("each encoding of a Tiled layer is read, and kept on saving", "[formats]") {
    const Scratch scratch;
    write_tileset_files();
    std::vector<std::pair<std::string, std::string>> encodings{
        {"<data encoding=\"csv\">\n2, 2147483665\n</data>",
         "<data encoding=\"csv\">\n0, 2147483665\n</data>"},
        {R"(<data><tile gid="2"/><tile gid='2147483665'/></data>)",
         R"(<data><tile/><tile gid='2147483665'/></data>)"}};
    for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
        encodings.emplace_back(base64_data(compression, 2, 0x80000011),
                               base64_data(compression, 0, 0x80000011));
    }
    for (const auto& [before, after] : encodings) {
        INFO(before);
        const Level level = level_in("a.tmx", tmx_with(layer_with(before)));
        CHECK(rows_of(level) == "ab\n");
        CHECK(level.layer_names() == Words{"a & b"});
        CHECK(level.legend.find(U'a')->color == Color{150, 0, 0});
        CHECK(level.legend.find(U'b')->tile == 16);
        CHECK(level.legend.find(U'b')->flip == Flip{.horizontal = true});
        CHECK(saved_after("a.tmx", tmx_with(layer_with(before)), "erase") ==
              tmx_with(layer_with(after)));
        saved_after("a.tmx", tmx_with(layer_with(before)), "goto 2,1\npaint a");
        CHECK(Editor("a.tmx").rows() == "ab\n  a\n");
    }
    CHECK_THROWS_WITH(Editor("a.tmx").run("paint #"), SAYS("# has no tile") && SAYS("Tiles panel"));
}

TEST_CASE("write does not let a Tiled map lose its meaning unasked", "[formats]") {
    const Scratch scratch;
    write_tileset_files();
    write_file("a.tmx", tmx_with(layer_with("<data encoding=\"csv\">1,2</data>")));
    write_file("b.tmx", tmx_with(layer_with("<data encoding=\"csv\">1,2</data>") +
                                 "<imagelayer id=\"8\"/>"));
    CHECK_THROWS_WITH(Editor("b.tmx").run("move left\npaint\nwrite"),
                      SAYS("under its 1 image layer") && !SAYS("json"));
    CHECK_THROWS_WITH(Editor("a.tmx").run("legend b tile 0\nwrite"),
                      SAYS("a and b, which share a tile"));
    CHECK_THROWS_WITH(Editor("a.tmx").run("legend b tile 17"), SAYS("0 to 16"));
    CHECK_THROWS_WITH(Editor("b.json").run("paint\nlayer-hide\nwrite b.xp"),
                      SAYS("a hidden layer"));
    fs::create_directory("other");
    Editor("a.tmx").run("write other/a.tmx");
    CHECK(read_file("other/a.tmx") == replaced(read_file("a.tmx"), "sets/", "../sets/"));
}

TEST_CASE("a copy of our own map gets an atlas of its own", "[formats]") {
    const Scratch scratch;
    export_to(Editor("a.json").run("paint").level(), "a.tmx", {});
    const std::string atlas = read_file("a.tmx.png");
    fs::copy("a.tmx", "b.tmx");
    Editor("b.tmx").run("legend # color #ff0000\nwrite");
    CHECK(read_file("a.tmx.png") == atlas);
    CHECK_THAT(read_file("b.tmx"), SAYS("b.tmx.png"));
    fs::remove("a.tmx");
    CHECK_THROWS_WITH(Editor("b.tmx").run("export a.tmx"), SAYS("a.tmx.png: the file exists"));
}

TEST_CASE("an infinite map gets chunks where it is painted", "[formats]") {
    const Scratch scratch;
    write_tileset_files();
    const std::string layers =
        "<group visible=\"1\">" +
        layer_with(
            R"(<data encoding="csv"><chunk x="-3" y="-1" width="3" height="1">1,0,2</chunk></data>)") +
        "</group>";
    CHECK(level_in("a.tmx", tmx_with(layers, " infinite=\"1\"")).extent() == Rect{-3, -1, 3, 1});
    Editor("a.tmx").run("goto 1,0\npaint a\nwrite");
    CHECK_THAT(read_file("a.tmx"),
               SAYS(R"(<chunk x="0" y="0" width="3" height="1">)") && SAYS(">1,0,2<"));
    CHECK(Editor("a.tmx").rows() == "a b\n    a\n");
}

TEST_CASE("Tiled's JSON is told from ours by its content", "[formats]") {
    const Scratch scratch;
    const std::string text =
        R"({"version": 1.2, "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": [],
        "layers": [{"type": "tilelayer", "name": "x", "width": 2, "height": 1, "compression": "", "data": [5, 0]}, {"type": "objectgroup"}]})";
    CHECK(saved_after("a.json", text, "move right\npaint a") == replaced(text, "[5, 0]", "[5, 5]"));
    CHECK(Editor("a.json").data().document().format->name == "tmj");
    saved_after("a.json", text, "layer-add y\nlayer-add z\npaint a\nlayer-remove x");
    CHECK(Editor("a.json").level().layer_names() == Words{"y", "z"});
}

TEST_CASE("our own Tiled maps read back with their glyphs, names and colours", "[formats]") {
    const Scratch scratch;
    Editor editor("a.json");
    editor.run(
        "text #<é\nlegend < name \"up\" & <away>\nlegend é background #010203\nlegend é bold "
        "on\nlegend-add ~\nlayer-add top\nlayer-lock");
    for (const std::string name : {"a.tmx", "a.tmj"}) {
        export_to(editor.level(), name, {});
        CHECK(path_exists(name + ".png"));
        Editor again(name);
        CHECK(again.level().legend == editor.level().legend);
        CHECK(again.level().layers == editor.level().layers);
        again.run("paint @\nwrite");
        CHECK(Editor(name).rows() == "@<é\n");
    }
    CHECK_THAT(read_file("a.tmx"), SAYS("<map version=\"1.10\"") && SAYS("nextobjectid=\"1\"") &&
                                       SAYS("source=\"a.tmx.png\"") && SAYS("\n5,2,3\n"));
}

TEST_CASE("a bad Tiled map is refused with the cause, and a missing tileset is a warning",
          "[formats]") {
    const Scratch scratch;
    const auto read = [](const std::string& data) {
        return level_in("a.tmx", tmx_with(layer_with(data)));
    };
    CHECK_THROWS_WITH(read("<data encoding=\"csv\">1</data>"),
                      SAYS("a.tmx:6:2: the size 2x1 disagrees with the data"));
    CHECK_THROWS_WITH(read("<data encoding=\"csv\">1,2,3</data>"), SAYS("disagrees"));
    CHECK_THROWS_WITH(read("<data encoding=\"csv\">1,x</data>"), SAYS("not a tile number"));
    CHECK_THROWS_WITH(read("<data encoding=\"rot13\">1,2</data>"), SAYS("unknown encoding rot13"));
    CHECK_THROWS_WITH(read("<data encoding=\"base64\" compression=\"lzma\">AA</data>"),
                      SAYS("unknown compression lzma"));
    CHECK_THROWS_WITH(read("<data encoding=\"base64\" compression=\"gzip\">H4sIAAAA</data>"),
                      SAYS("cut off"));
    CHECK_THROWS_WITH(read("<data>"), SAYS("a.tmx:6:") && SAYS("broken XML"));
    CHECK_THROWS_WITH(
        level_in("a.tmx",
                 R"(<map width="9000" height="9000"><layer width="9000" height="9000"/></map>)"),
        SAYS("limit"));
    CHECK_THROWS_WITH(level_in("a.tsx", R"(<?xml version="1.0"?><tileset name="a"/>)"),
                      SAYS("tileset, not a map"));
    CHECK_THROWS_WITH(level_in("a.json", R"({"tilewidth": 8, "tilecount": 4})"),
                      SAYS("tileset, not a map"));
    read("<data encoding=\"csv\">1,2</data>");
    const Ran ran = program({"show", "a.tmx"});
    CHECK(ran.out == "ab\n");
    CHECK_THAT(ran.err, SAYS("a.tmx:4:2: warning: going on without the tileset sets/a.tsx") &&
                            SAYS("without the picture sets/a.png"));
}

}  // namespace glyphmap
