"""NetHack 3.6's level compiler takes a level that was edited here."""
import shutil
import subprocess

from common import BUILD, ROOT, ConsumerTest

LEV_COMP = BUILD / "consumers" / "nethack" / "usr" / "lib" / "games" / "nethack" / "lev_comp"
KINDS = ["monster --name jackal", "object --name apple", "trap --name pit", "door", "stair",
         "ladder", "altar", "gold", 'engraving --name "Hello there"', "region", "non_diggable"]


class NetHackTest(ConsumerTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "tests" / "fixtures" / "hosts" / "cellar.des", self.folder)

    def test_an_edited_level_compiles(self):
        self.edit("cellar.des", ["goto 4,1", "insert-column", "insert-row", "flip horizontal",
                                 "entity newt", "entity-remove", "goto 3,2",
                                 *(f"entity-add {kind}" for kind in KINDS)])
        self.call(LEV_COMP, "cellar.des")
        self.assertIn(b"Hello there", (self.folder / "cellar.lev").read_bytes())

    def test_the_compiler_refuses_a_broken_statement(self):
        with (self.folder / "cellar.des").open("a") as level:
            level.write("DOOR:ajar,(01,01)\n")
        done = subprocess.run([LEV_COMP, "cellar.des"], cwd=self.folder, capture_output=True)
        self.assertNotEqual(done.returncode, 0)
