"""What the consumer tests share: a scratch folder, and the built program."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["GLYPHMAP_BUILD"])
EXAMPLE = ROOT / "examples" / "crypt.json"

# Names and glyphs that would be markup or code if they were not escaped.
HOSTILE = [
    "text #\"\\<&'é─",
    'legend # name a"]);alert(1)//</script>',
    'legend " name __proto__',
    "legend < name <tile id='9'/> &amp; ]]>",
    "legend & name стена",
    "legend ' name стена",
    'layer-add "top" <b>',
    "goto 1,1",
    "text </",
    'entity-add "a\\"]);alert(1)//</script>" --name __proto__',
    "entity-set __proto__ </script>${alert(1)}\\",
]


def on_black(path):
    picture = Image.open(path).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "black"), picture)


class ConsumerTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, *command):
        # rustup looks for its compilers in the home folder.
        environment = {"RUSTUP_HOME": str(Path.home() / ".rustup"), **os.environ,
                       "QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder),
                       "XDG_RUNTIME_DIR": str(self.folder), "LANG": "C.UTF-8"}
        done = subprocess.run([str(word) for word in command], cwd=self.folder, env=environment,
                              capture_output=True, encoding="utf-8", timeout=180)
        self.assertEqual(done.returncode, 0, f"{command}: {done.stderr}")
        return done.stdout

    def glyphmap(self, *arguments):
        return self.call(BUILD / "glyphmap", *arguments)

    def edit(self, name, commands):
        self.glyphmap("run", name, *(word for line in commands for word in ("-c", line)),
                      "-c", "write")
        return self.folder / name
