"""Measures listing and checking: the games' own files, and one very large map."""
import os
import re
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from checks import require
from report import TIME, Peer, Row, under, within_ratio
from workspace import Command, Workspace


def timed(workspace: Workspace, command: Command, wanted: str) -> float:
    """Returns the median time of a command whose output must match `wanted`."""
    samples = []
    for _ in range(workspace.repeats(7)):
        environment = workspace.environment()
        start = time.perf_counter()
        done = subprocess.run([workspace.binary, *command], env=environment, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        samples.append(time.perf_counter() - start)
        require(done.returncode == 0 and re.search(wanted, done.stdout) is not None,
                f"{command[0]} did not print {wanted}: {done.stdout[-200:]}")
    return median(samples)


def hosts(folder: Path, pattern: str, marker: bytes) -> list[Path]:
    """Returns the files that hold maps, the largest last."""
    found = [path for path in folder.rglob(pattern) if marker in path.read_bytes()]
    require(bool(found), f"{folder} holds no maps")
    return sorted(found, key=lambda path: path.stat().st_size)


def listing_arrays(workspace: Workspace) -> Row:
    """Minified code is the worst case, as all of it is one line."""
    room = "[" + "[1,1,1,1,1,1,1,1],[1,0,0,0,0,2,0,1]," * 4 + "],"
    times = []
    for count in 800, 8000:
        path = workspace.folder / f"levels-{count}.js"
        path.write_text(f"levels=[{room * count}]", encoding="utf-8")
        times.append(timed(workspace, ["list", path], rf"\n{count}\t"))
    return within_ratio("List 8,000 arrays in one line of code", TIME, times[1],
                        Peer("itself with 800", times[0]), 12)


def measure(workspace: Workspace) -> Iterator[Row]:
    games = Path(os.environ["GLYPHMAP_GAMES"])
    vaults = hosts(games / "crawl", "*.des", b"\nENDMAP")
    for path in vaults[-1], hosts(games / "cdda", "*.json", b'"rows": [')[-1]:
        yield under(f"List `{path.name}`, {path.stat().st_size >> 10} KiB", TIME,
                    timed(workspace, ["list", path], r"\d+x\d+\t\d+\n"), 0.05)
    yield under(f"Check all {len(vaults)} of Crawl's files", TIME,
                timed(workspace, ["check", *vaults], r"checked \d{4} maps"), 2)
    yield under("The same with 20 rolls of each", TIME,
                timed(workspace, ["check", "--rolls", "20", *vaults], r"of 20 rolls"), 5)
    house = next((games / "cdda").rglob("house01.json"))
    yield under("Open a Cataclysm house with the game's data", TIME,
                timed(workspace, ["run", house, "--map", "1", "--screen", "120x40"], r"t_wall"),
                0.15)

    yield listing_arrays(workspace)

    size = workspace.square(4096, quick=256)
    for kind in "maze", "rooms", "cave":
        command: Command = ["check", "--strict", workspace.generate(kind, size)]
        yield under(f"Check `{kind}`, {size}", TIME,
                    timed(workspace, command, "0 errors, 0 warnings"), 1)
