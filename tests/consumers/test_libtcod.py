"""libtcod reads our .xp files cell for cell."""
from common import BUILD, ConsumerTest


class LibtcodTest(ConsumerTest):
    def cells_of(self, name):
        return self.call(BUILD / "tests" / "read-xp", name).splitlines()

    def test_codes_colours_and_layers(self):
        self.edit("a.json", [
            "text #─☺", "legend # color #102030", "legend ─ color #405060",
            "legend ☺ color #708090", "legend ☺ background #000080",
            "goto 0,1", "color #ff0000 #00ff00", "paint #", "move right", "paint U+0020",
            "layer-add top", "color none", "goto 2,1", "paint ─", "export a.xp"])
        empty = "32 #000000 #ff00ff"
        self.assertEqual(self.cells_of("a.xp"), [
            "0 0 0 35 #102030 #000000", "0 1 0 196 #405060 #000000", "0 2 0 1 #708090 #000080",
            "0 0 1 35 #ff0000 #00ff00", "0 1 1 32 #ff0000 #00ff00", f"0 2 1 {empty}",
            f"1 0 0 {empty}", f"1 1 0 {empty}", f"1 2 0 {empty}",
            f"1 0 1 {empty}", f"1 1 1 {empty}", "1 2 1 196 #405060 #000000"])

    def test_code_page_437_as_python_has_it(self):
        codes = [*range(33, 127), *range(128, 256)]
        (self.folder / "a.txt").write_text(bytes(codes).decode("cp437"), encoding="utf-8")
        self.glyphmap("convert", "a.txt", "a.xp")
        self.assertEqual([int(line.split()[3]) for line in self.cells_of("a.xp")], codes)
