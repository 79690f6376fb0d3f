"""Holds what a group works with: the binary, a temporary folder, and the maps made there."""
import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from checks import require

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Size:
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


@dataclass(frozen=True)
class Workspace:
    binary: Path
    folder: Path
    quick: bool

    def repeats(self, full: int) -> int:
        return 1 if self.quick else full

    def square(self, full: int, quick: int) -> Size:
        side = quick if self.quick else full
        return Size(side, side)

    def environment(self) -> dict[str, str]:
        # A new home each time, or the journal of a killed editor would greet the next one.
        home = tempfile.mkdtemp(prefix="home-", dir=self.folder)
        homes = ("HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
        return {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "TERM": "xterm-256color",
                "QT_QPA_PLATFORM": "offscreen", **dict.fromkeys(homes, home)}

    def run(self, command: Command, environment: dict[str, str] | None = None) -> None:
        done = subprocess.run(command, cwd=self.folder, env=environment or self.environment(),
                              stdin=subprocess.DEVNULL, capture_output=True, text=True)
        require(done.returncode == 0,
                f"{' '.join(map(str, command))} ended with {done.returncode}: {done.stderr}")

    def generate_command(self, kind: str, size: Size, output: Path) -> Command:
        return [self.binary, "generate", kind, "--size", str(size), "--seed", "1", "-o", output]

    def generate(self, kind: str, size: Size, extension: str = "txt") -> Path:
        path = self.folder / f"{kind}-{size}.{extension}"
        self.run(self.generate_command(kind, size, path))
        return path
