// Glyphs that stand for terrains, and the exports that play.
#include "glyphmap/level/terrains.hpp"

#include "formats/tiled/tilesets/tileset_file.hpp"
#include "glyphmap/base/base64.hpp"
#include "glyphmap/image/png.hpp"
#include "glyphmap/tools/check/moves.hpp"
#include "support/support.hpp"

#include <set>

namespace glyphmap {
namespace {

constexpr std::string_view meadow = GLYPHMAP_ROOT "/sprites/meadow.tsx";

void write_blank_sheet(const std::string& name, Size tiles) {
    write_file(name, encode_png(Image({tiles.width * 16, tiles.height * 16}, opaque({9, 9, 9}))));
}

/// A corner set in which tile N has a bit of N for each corner in the sea, clockwise from the top
/// right.
std::string shore_tileset(const std::string& extra = "", int tiles = 16) {
    std::string text =
        R"(<tileset name="shore" tilewidth="16" tileheight="16"><image source="shore.png"/>)" +
        extra +
        R"(<wangsets><wangset name="coast" type="corner"><wangcolor name="sand"/><wangcolor name="sea"/>)";
    for (int tile = 0; tile < tiles; ++tile) {
        const auto corner = [&](int bit) { return 1 + (tile % 16 >> bit & 1); };
        text += fmt::format(R"(<wangtile tileid="{}" wangid="0,{},0,{},0,{},0,{}"/>)", tile,
                            corner(0), corner(1), corner(2), corner(3));
    }
    return text + "</wangset></wangsets></tileset>";
}

/// Makes `a.json` of some rows, with `.` for sand and `~` for the sea.
void sketch_shore(const std::string& rows, const std::string& tileset = shore_tileset()) {
    write_blank_sheet("shore.png", {4, 5});
    write_file("shore.tsx", tileset);
    write_file("a.txt", rows);
    Editor("a.txt").run(
        "tileset shore.tsx\nlegend . terrain sand\nlegend ~ terrain Sea\nwrite! a.json");
}

std::string tile_numbers_of(const std::string& file, Words flags = {}) {
    flags.insert(flags.begin(), {"convert", file, "-", "--to", "tile-csv"});
    return program(flags).out;
}

}  // namespace

TEST_CASE("a corner takes the last of its cells' terrains, or on a dual grid is a cell",
          "[terrains]") {
    const Scratch scratch;
    sketch_shore("....\n.~..\n....\n");
    CHECK(tile_numbers_of("a.json") == "2,6,4,0\n3,15,12,0\n1,9,8,0\n");
    CHECK(tile_numbers_of("a.json", {"--dual-grid"}) ==
          "0,0,0,0,0\n0,2,4,0,0\n0,1,8,0,0\n0,0,0,0,0\n");
    CHECK_THAT(program({"convert", "a.json", "-", "--to", "tmx", "--dual-grid"}).out,
               SAYS(R"(offsetx="-8" offsety="-8")") && SAYS(R"(source="shore.tsx")"));
    CHECK(program({"check", "a.json"}).out.find("[terrain]") == std::string::npos);
}

TEST_CASE("variants go by their probability and their position", "[terrains]") {
    const Scratch scratch;
    const std::string rows = repeated(repeated(".", 100) + "\n", 99) + "~\n";
    sketch_shore(rows, shore_tileset(R"(<tile id="16" probability="0.25"/>)", 17));
    const std::string before = tile_numbers_of("a.json");
    const auto rare = std::ranges::count(before, '6');
    CHECK((rare > 1800 && rare < 2160));
    CHECK(tile_numbers_of("a.json") == before);
    edit_and_write("a.json", "goto 50,50\npaint ~");
    CHECK(changed_lines(before, tile_numbers_of("a.json")).size() == 3);
}

TEST_CASE("where a set has no tile the nearest is taken, and check says where", "[terrains]") {
    const Scratch scratch;
    sketch_shore(
        "~..\n...\n..~\n",
        replaced(shore_tileset(), R"(<wangtile tileid="10" wangid="0,1,0,2,0,1,0,2"/>)", ""));
    CHECK(tile_numbers_of("a.json") == "15,12,0\n9,2,6\n0,3,15\n");
    CHECK_THAT(program({"check", "a.json"}).out,
               SAYS("at 1,1: coast has no tile for sea and sand") && SAYS("[terrain]"));
}

TEST_CASE("a Tiled tileset gives art by name alone, with its properties", "[terrains]") {
    const Scratch scratch;
    write_file("a.txt", "#~Tx\n");
    Editor editor("a.txt");
    editor.run("legend T name Tree").run(to_string(Invocation{"tileset", {std::string(meadow)}}));
    const Legend& legend = editor.level().legend;
    CHECK((legend.find('#')->terrain == "wall" && legend.find('~')->terrain == "water"));
    CHECK((legend.find('T')->tile == 21 && legend.find('T')->solid == true));
    CHECK((!legend.find('x')->tile && legend.find('x')->terrain.empty()));
    CHECK_FALSE(editor.run("legend T tile 0").level().legend.find('T')->solid);
    CHECK_THROWS_WITH(editor.run("legend x terrain lava"), SAYS("choose grass, water or wall"));
    CHECK_THAT(editor.keys("T").screen(),
               SAYS("3 terrains") && SAYS("grass") && SAYS("has the terrain wall"));
    CHECK(editor.keys("h<Enter>").level().legend.find('#')->terrain == "water");
    write_file("bad.tsx", replaced(shore_tileset(), "0,1,0,1,0,1,0,1", "0,3,0,1,0,1,0,1"));
    CHECK_THROWS_WITH(editor.run("tileset bad.tsx"),
                      SAYS("bad.tsx:1:") && SAYS("not all among the 2"));
}

TEST_CASE("Wang sets are read from JSON and from older files, and may be turned", "[terrains]") {
    const Scratch scratch;
    const auto sets_in = [](const std::string& name) {
        return read_tileset_file(GLYPHMAP_ROOT "/tests/fixtures/fuzz/tileset/" + name,
                                 read_ordinary_file)
            .wang_sets;
    };
    const std::vector<WangSet> old = sets_in("old.tsx");
    CHECK(old.at(0).tiles.at(2).id == WangId{0, 2, 0, 2, 0, 0, 0, 1});
    CHECK(old.at(0).tiles.at(1).probability == 0.5);
    CHECK((old.at(1).type == WangSet::Type::edge &&
           old.at(1).tiles.at(0).id == WangId{1, 0, 0, 0, 1, 0, 0, 0}));
    write_blank_sheet("turned.png", {2, 2});
    write_file("turned.tsj", fixture("fuzz/tileset/turned.tsj"));
    write_file("a.txt", "~.\n..\n");
    Editor("a.txt").run(
        "tileset turned.tsj\nlegend . terrain sand\nlegend ~ terrain sea\nwrite a.json");
    CHECK(program({"check", "a.json"}).out.find("[terrain]") == std::string::npos);
}

TEST_CASE("a bare sheet is declared a terrain, and keeps that in every format that has tilesets",
          "[terrains]") {
    const Scratch scratch;
    write_file("a.txt", "### #\n##\n");
    write_blank_sheet("a.png", {4, 4});
    write_blank_sheet("b.png", {12, 4});
    const auto numbers = [](const std::string& sheet, const std::string& terrain) {
        return tile_numbers_of("a.txt", {"--tileset", sheet, "--terrain", terrain});
    };
    // North is 1, east 2, south 4 and west 8.
    CHECK(numbers("a.png", "wall=edges-binary") == "6,14,8,-1,0\n3,9,-1,-1,-1\n");
    CHECK(numbers("a.png", "wall=edges") == "1,2,15,-1,12\n9,11,-1,-1,-1\n");
    CHECK(numbers("b.png", "wall") == "8,6,39,-1,36\n44,47,-1,-1,-1\n");
    CHECK_THAT(program({"show", "a.txt", "--tileset", "a.png", "--terrain", "wall"}).err,
               SAYS("give NAME=LAYOUT"));
    CHECK_THAT(program({"show", "a.txt", "--tileset", "a.png", "--terrain", "wall=blob"}).err,
               SAYS("no room"));
    const std::vector<WangSet> declared = Editor("a.txt")
                                              .run("tileset b.png --terrain wall\nwrite a.json")
                                              .level()
                                              .tilesets[0]
                                              .wang_sets;
    for (const std::string name : {"b.json", "b.tmx", "b.tmj"}) {
        program({"convert", "a.json", name});
        CHECK(Editor(name).level().tilesets.at(0).wang_sets == declared);
        CHECK(tile_numbers_of(name) == numbers("b.png", "wall"));
    }
}

TEST_CASE("a terrain brush mends the tiles around it in a Tiled map, and no others", "[terrains]") {
    const Scratch scratch;
    sketch_shore("......\n......\n......\n.....~\n");
    program({"convert", "a.json", "a.tmx"});
    edit_and_write("a.tmx", "brush-tile 19\ngoto 0,2\npaint\nbrush-terrain sea\ngoto 1,1\npaint");
    CHECK(tile_numbers_of("a.tmx") == "2,6,4,0,0,0\n3,15,12,0,0,0\n19,9,8,0,2,6\n0,0,0,0,3,15\n");
    edit_and_write("a.tmx", "brush-terrain sand\ngoto 1,1\nflood");
    CHECK(tile_numbers_of("a.tmx") == "0,0,0,0,0,0\n0,0,0,0,0,0\n19,0,0,0,2,6\n0,0,0,0,3,15\n");
    CHECK_THAT(edit_and_write("a.tmx", "legend a terrain sea").err, SAYS(":brush-terrain sea"));
    edit_and_write("a.tmx", "brush-tile 15\ngoto 0,0\npaint");
    CHECK_THAT(program({"check", "a.tmx"}).out,
               SAYS("at 0,0: this tile of coast does not join the one to its right"));
}

TEST_CASE("a sketch is saved as tiles only on request", "[terrains]") {
    const Scratch scratch;
    sketch_shore("..\n.~\n");
    Editor editor("a.json");
    CHECK_THROWS_WITH(editor.run("write a.tmx"), SAYS("terrains"));
    editor.run("write! a.tmx\npaint ~\nwrite!");
    CHECK(tile_numbers_of("a.tmx") == "15,14\n11,15\n");
    fs::remove("shore.tsx");
    CHECK_THAT(program({"convert", "a.json", "b.png"}).err,
               SAYS("shore.tsx") && SAYS("left out the terrain sea of ~"));
}

TEST_CASE("a Godot scene has cells, collision, custom data and entities", "[terrains]") {
    const Scratch scratch;
    write_file("a.txt", "#.\n");
    Editor("a.txt").run(
        "legend . property cost 3\ngoto 1,0\nentity-add chest --name a/b\nentity-set gold "
        "5\nexport a.tscn");
    const std::string scene = read_file("a.tscn");
    // A version, then x, y, source, column, row and alternative, as TileMapLayer's `tile_map_data`
    // has them.
    const std::string cells = std::string(14, '\0') + std::string("\1\0\0\0\0\0\1\0\0\0\0\0", 12);
    CHECK_THAT(scene,
               SAYS(fmt::format("tile_map_data = PackedByteArray(\"{}\")", to_base64(cells))));
    CHECK_THAT(scene, SAYS("0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, "
                           "-8, 8, 8, -8, 8)") &&
                          !SAYS("1:0/0/physics"));
    CHECK_THAT(scene,
               SAYS("1:0/0/custom_data_1 = 3") &&
                   SAYS("custom_data_layer_1/name = \"cost\"\ncustom_data_layer_1/type = 2"));
    CHECK_THAT(scene, SAYS("[node name=\"a_b\" type=\"Marker2D\" parent=\"Entities\" "
                           "groups=[\"chest\"]]\nposition = Vector2(24, 8)\nmetadata/gold = 5"));
    CHECK_THAT(scene, SAYS("path=\"a.tscn.png\""));
    write_file("own.tscn", "[gd_scene format=3]\n");
    CHECK_THAT(program({"convert", "a.txt", "own.tscn"}).err, SAYS("--force"));
}

TEST_CASE("the tiles of a Tiled map are solid where the sketch was", "[terrains]") {
    const Scratch scratch;
    const std::string example = GLYPHMAP_ROOT "/examples/meadow.json";
    REQUIRE(program({"convert", example, "a.tmx"}).status == 0);
    const Level sketch = Editor(example).level();
    const Level tiled = Editor("a.tmx").level();
    for (int y = 0; y < sketch.extent().height; ++y) {
        for (int x = 0; x < sketch.extent().width; ++x) {
            INFO(x << "," << y);
            CHECK((traits_at(tiled, {}, {x, y}) & Footing::solid) ==
                  (traits_at(sketch, {}, {x, y}) & Footing::solid));
        }
    }
}

TEST_CASE("a sheet's size is asked for when in doubt, and a lost terrain is named", "[terrains]") {
    const Scratch scratch;
    sketch_shore(".~\n");
    write_blank_sheet("big.png", {14, 14});
    const Words declared{"convert", "a.txt",     "a.tmx",    "--tileset",
                         "big.png", "--terrain", "wall=blob"};
    CHECK_THAT(program(declared).err, SAYS("give --tile-size 32, or 16"));
    write_file("other.tsx", replaced(shore_tileset(), "\"sea\"", "\"lava\""));
    CHECK_THAT(program({"convert", "a.json", "b.tmx", "--tileset", "other.tsx"}).err,
               SAYS("left out the terrain sea of ~"));
}

TEST_CASE("a scene's metadata keeps valid names, and tells the others apart", "[terrains]") {
    const Scratch scratch;
    write_file(
        "a.json",
        R"({"app": "ascii-level-editor", "lines": ["."], "entities": [{"kind": "a", "x": 0, "y": 0,
        "properties": {"a b": 1, "a_b": 2, "名": 3, "体": 12345678901234567890}}]})");
    CHECK_THAT(program({"convert", "a.json", "a.tscn"}).err, SAYS("is a_b_") && SAYS("is u540d"));
    CHECK_THAT(read_file("a.tscn"),
               SAYS("metadata/a_b = 2") && SAYS("metadata/u4f53 = 12345678901234567890.0"));
}

TEST_CASE("an export warns of the meanings that it leaves out", "[terrains]") {
    const Scratch scratch;
    sketch_shore(".~\n");
    CHECK(program({"convert", "a.json", "a.gd"}).err.empty());
    edit_and_write("a.json", "legend ~ solid on\nlegend ~ property depth 2");
    for (const std::string name : {"a.gd", "a.tmx", "a.c"}) {
        CHECK_THAT(program({"convert", "a.json", name}).err, SAYS("water (solid and depth)"));
    }
    CHECK_THAT(program({"convert", "a.json", "a.js"}).err, SAYS("--physics"));
    CHECK(program({"convert", "a.json", "a.js", "--physics"}).err.empty());
    CHECK(program({"convert", "a.json", "a.tscn"}).err.empty());
}

TEST_CASE("the example has no fault, and the README shows its text and its picture", "[terrains]") {
    const Scratch scratch;
    const std::string example = GLYPHMAP_ROOT "/examples/meadow.json";
    CHECK(program({"check", example, "--strict"}).status == 0);
    CHECK_THAT(read_file(GLYPHMAP_ROOT "/README.md"), SAYS(program({"show", example}).out));
    program({"convert", example, "a.png"});
    CHECK(decode_png(read_file("a.png")) ==
          decode_png(read_file(GLYPHMAP_ROOT "/docs/meadow.png")));
}

}  // namespace glyphmap
