"""Tiled loads our maps, and tmxrasterizer draws the pixels that we do.

Tiled exits with 0 on a missing image or a gid out of range, so only pixels prove anything.
"""
import json
import os
import math
import shutil
import unittest
from pathlib import Path

from common import EXAMPLE, HOSTILE, ROOT, ConsumerTest, on_black
from PIL import Image

SAMPLES = os.environ.get("GLYPHMAP_SAMPLES")


class TiledTest(ConsumerTest):
    def assert_same_pixels(self, tiled_map, level, *flags):
        self.call("tmxrasterizer", tiled_map, "theirs.png")
        self.glyphmap("convert", level, "ours.png", *flags)
        theirs, ours = on_black(self.folder / "theirs.png"), on_black(self.folder / "ours.png")
        self.assertEqual(theirs.size, ours.size)
        self.assertGreater(len(ours.getcolors(1 << 24)), 2)
        self.assertTrue(theirs.tobytes() == ours.tobytes(), f"{tiled_map} is drawn differently")

    def as_tiled_reads(self, tiled_map):
        self.call("tiled", "--export-map", "json", tiled_map, "read.json")
        return json.loads((self.folder / "read.json").read_text(encoding="utf-8"))

    def make_sheet(self):
        """Three by two tiles of 6 pixels, none symmetric, with a margin and spacing."""
        sheet = Image.new("RGBA", (24, 17), "white")
        for tile in range(6):
            for x in range(6):
                for y in range(6):
                    pixel = (40 * tile, 40 * x, 40 * y, 0 if (x, y) == (1, 0) else 255)
                    sheet.putpixel((2 + tile % 3 * 7 + x, 2 + tile // 3 * 7 + y), pixel)
        sheet.save(self.folder / "sheet.png")

    def test_looks_and_pictures_survive_conversion(self):
        shutil.copytree(ROOT / "tests" / "fixtures" / "tiled", self.folder, dirs_exist_ok=True)
        plain = (self.folder / "offset.tmx").read_text(encoding="utf-8")
        variants = {
            "tint.tmx": plain.replace('offsetx="4"', 'offsety="-3" tintcolor="#808040"'),
            "faint.tmx": plain.replace('offsetx="4"', 'offsetx="-1.5" opacity="0.7"'),
            "group.tmx": plain.replace('<layer id="2"', '<group opacity="0.5" offsety="2">'
                                       '<layer opacity="0.5" id="2"')
            .replace("</map>", "</group></map>"),
            "tiles.tmx": plain.replace("<image", '<tileoffset x="1" y="-2"/><image'),
        }
        for name, text in variants.items():
            (self.folder / name).write_text(text, encoding="utf-8")
        for name in ["opacity.tmx", "offset.tmx", "embedded.tmx", *variants]:
            self.glyphmap("convert", name, "b.tmj")
            self.glyphmap("convert", "b.tmj", "c.tmx")
            self.glyphmap("convert", name, "d.tmx")
            self.glyphmap("convert", name, "ours.png")
            # Debian's Tiled draws no picture that is inside a map.
            for each in ["b.tmj", "c.tmx"] + ([name, "d.tmx"] if name != "embedded.tmx" else []):
                with self.subTest(f"{name} as {each}"):
                    self.call("tmxrasterizer", "--no-smoothing", each, "theirs.png")
                    theirs = on_black(self.folder / "theirs.png")
                    ours = on_black(self.folder / "ours.png")
                    self.assertEqual(theirs.size, ours.size)
                    self.assertEqual(list(theirs.getdata()), list(ours.getdata()))

    def test_built_in_tiles(self):
        for name in ("a.tmx", "a.tmj"):
            self.glyphmap("convert", EXAMPLE, name)
            self.assert_same_pixels(name, EXAMPLE)
            self.glyphmap("convert", EXAMPLE, name, "--tile-size", "8x12")
            self.assert_same_pixels(name, EXAMPLE, "--tile-size", "8x12")

    def test_a_tileset_with_flips_and_a_glyph_without_a_tile(self):
        self.make_sheet()
        flips = ["h", "v", "d", "hv", "hd", "vd", "hvd"]
        level = self.edit("a.json", [
            "text abcdefg#", "tileset sheet.png --tile-size 6 --margin 2 --spacing 1",
            *(f"legend {glyph} tile 4" for glyph in "abcdefg"),
            *(f"legend {glyph} flip {flip}" for glyph, flip in zip("abcdefg", flips))])
        for name in ("a.tmx", "a.tmj"):
            self.glyphmap("convert", level, name)
            self.assert_same_pixels(name, level)
            self.assertEqual(self.glyphmap("show", name), "abcdefg#\n")

    def test_names_stay_text(self):
        level = self.edit("a.json", HOSTILE)
        legend = json.loads(level.read_text(encoding="utf-8"))["legend"]
        for name in ("a.tmx", "a.tmj"):
            self.glyphmap("convert", level, name)
            read = self.as_tiled_reads(name)
            tiles = [{each["name"]: each["value"] for each in tile["properties"]}
                     for tile in read["tilesets"][0]["tiles"]]
            self.assertEqual([(tile["char"], tile["name"]) for tile in tiles],
                             [(entry["ch"], entry["name"]) for entry in legend])
            self.assertEqual([layer["name"] for layer in read["layers"]],
                             ["main", '"top" <b>', "entities"])
            self.assertEqual(read["layers"][0]["data"][:8], [1, 2, 3, 4, 5, 6, 7, 8])

    def test_a_map_that_was_changed_in_place(self):
        for name in ("a.tmx", "a.tmj"):
            self.glyphmap("convert", EXAMPLE, name)
            self.edit(name, ["goto 60,20", "paint é", "layer-add new", "goto 3,3", "text xy",
                             "layer-remove things", "layer-lower", "layer-hide main"])
            self.assert_same_pixels(name, name)

    @unittest.skipUnless(SAMPLES, "GLYPHMAP_SAMPLES names no folder of samples")
    def test_real_maps_after_an_edit(self):
        shutil.copytree(Path(SAMPLES) / "tiled", self.folder / "maps",
                        copy_function=shutil.copyfile)
        for folder, _, _ in os.walk(self.folder / "maps"):
            os.chmod(folder, 0o755)
        names = ["rs-tiled/tiled_" + kind + ".tmx" for kind in (
            "csv", "xml", "base64", "base64_gzip", "base64_zlib", "base64_zstandard", "flipped",
            "group_layers", "base64_zlib_infinite")]
        names += ["tileson/test-maps/" + name for name in (
            "infinite.json", "margin-space-map.json", "ultimate_test_base64.json")]
        for name in names:
            with self.subTest(name):
                before = self.as_tiled_reads("maps/" + name)
                self.edit("maps/" + name, ["layer-add added", "brush-tile 9", "goto 70,1", "paint",
                                           "layer-down", "layer-unlock", "move down", "paint"])
                after = self.as_tiled_reads("maps/" + name)
                self.assertEqual(after["tilesets"], before["tilesets"])
                self.assertEqual(len(after["layers"]), len(before["layers"]) + 1)
                self.assertEqual([layer for layer in after["layers"] if "objects" in layer],
                                 [layer for layer in before["layers"] if "objects" in layer])
                self.call("tiled", "--export-map", "csv", "maps/" + name, "read.csv")
                self.assertIn("9", (self.folder / "read_added.csv").read_text().replace("\n", ",")
                              .split(","))
                (self.folder / "read_added.csv").unlink()
        for name in ("flipped", "group_layers"):
            self.assert_same_pixels(*[f"maps/rs-tiled/tiled_{name}.tmx"] * 2)

    def test_objects_are_drawn_where_they_were_moved_and_added(self):
        shutil.copytree(ROOT / "tests" / "fixtures" / "tiled", self.folder, dirs_exist_ok=True)
        self.glyphmap("convert", "objects.tmx", "objects.tmj")
        for name in ("objects.tmx", "objects.tmj"):
            self.edit(name, ["insert-column", "entity crate", "entity-move 1,0", "entity-copy 3,2",
                             "select 4,0 5,1", "entity-add \"<zone>\" --name 'é'",
                             "entity-set note a \"b\" & c", "entity-set-as entity to hero"])
            objects = self.as_tiled_reads(name)["layers"][1]["objects"]
            self.assertEqual([(each["x"], each["y"]) for each in objects[:2]],
                             [(18.5, 19.25), (24, 8)])
            self.assertEqual([objects[-1][key] for key in ("type", "name", "x", "y", "width")],
                             ["<zone>", "'é'", 32, 0, 16])
            self.assertEqual(objects[-1]["properties"],
                             [{"name": "note", "type": "string", "value": 'a "b" & c'},
                              {"name": "to", "type": "object", "value": 1}])
            # Of all the objects, only the two crates have the second tile's colour.
            self.call("tmxrasterizer", "--no-smoothing", "--hide-layer", "ground", name, "o.png")
            picture = on_black(self.folder / "o.png")
            crate = on_black(self.folder / "t.png").getpixel((5, 1))
            # The pool's pale fill lies over one of them.
            self.assertEqual([(x, y) for y in range(4) for x in range(7)
                              if math.dist(picture.getpixel((8 * x + 3, 8 * y + 3)), crate) < 80],
                             [(1, 0), (3, 2)])

    def test_tile_csv_is_what_tiled_exports(self):
        self.make_sheet()
        self.edit("a.json", ["text ab c", "tileset sheet.png --tile-size 6", "legend b flip hd",
                             "legend c flip v", "export a.tmx", "export ours.csv --to tile-csv"])
        # Tiled would write a tile's name property in place of its number.
        tmx = self.folder / "a.tmx"
        tmx.write_text(tmx.read_text().replace('name="name"', 'name="title"'))
        self.call("tiled", "--export-map", "csv", "a.tmx", "theirs.csv")
        self.assertEqual((self.folder / "ours.csv").read_text(),
                         (self.folder / "theirs.csv").read_text())
