"""Measures a whole game as a project: listing its folder beside ripgrep, and the Maps panel."""
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from checks import require
from pseudoterminal import PseudoTerminal
from report import MEMORY, TIME, Peer, Row, under, within_ratio
from workspace import Command, Workspace

# Each key narrows the list, and at first has nearly all the text to search.
QUERY = "zomb shop"


def seconds_for(workspace: Workspace, command: Command, least_lines: int) -> float:
    environment = workspace.environment()
    start = time.perf_counter()
    done = subprocess.run(command, env=environment, capture_output=True)
    seconds = time.perf_counter() - start
    require(done.returncode == 0 and done.stdout.count(b"\n") >= least_lines,
            f"{command[0]} listed too little: {done.stderr[-200:]!r}")
    return seconds


def beside_ripgrep(workspace: Workspace, folder: Path, marker: str) -> Row:
    # The games are unpacked into a folder that git ignores, where rg would search nothing.
    ripgrep: Command = ["rg", "--no-ignore", "-c", marker, folder]
    pairs = [(seconds_for(workspace, [workspace.binary, "list", folder], 4700),
              seconds_for(workspace, ripgrep, 100)) for _ in range(workspace.repeats(15))]
    ours, theirs = (median(times) for times in zip(*pairs))
    return within_ratio(f"List all of `{folder.name}`", TIME, ours, Peer("rg -c", theirs), 12)


def shows(terminal: PseudoTerminal, text: str) -> Callable[[], bool]:
    return lambda: text in terminal.screen.text()


def browse(workspace: Workspace, games: Path) -> tuple[float, float, float, int]:
    """Returns the times to the panel, to the whole list and for the slowest key, and the memory."""
    with closing(PseudoTerminal(workspace, [workspace.binary, games])) as terminal:
        shown = terminal.wait_for("the panel", shows(terminal, "MAPS"), quiet=0.01)
        whole = terminal.wait_for("10,169 maps", shows(terminal, "10169 maps in 1555 files ╮"))
        keys = []
        for length, key in enumerate(QUERY, 1):
            terminal.press(key)
            typed = shows(terminal, "/" + QUERY[:length].strip())
            keys.append(terminal.wait_for("the query", typed).seconds_to_settled)
        require(" of 10169" in terminal.screen.text(), "the list was not narrowed")
        return shown.seconds_to_shown, whole.seconds_to_shown, max(keys), terminal.peak_memory()


def measure(workspace: Workspace) -> Iterator[Row]:
    games = Path(os.environ["GLYPHMAP_GAMES"])
    yield beside_ripgrep(workspace, games / "crawl", "^MAP")
    yield beside_ripgrep(workspace, games / "cdda", '"rows"')
    runs = [browse(workspace, games) for _ in range(workspace.repeats(5))]
    panel, whole, key, memory = (median(values) for values in zip(*runs))
    yield under("Both games, 10,169 maps: the panel is on screen", TIME, panel, 0.1)
    yield under("It has every map", TIME, whole, 2)
    yield under("The slowest key that narrows it", TIME, key, 0.03)
    yield under("Peak memory", MEMORY, memory, 100 << 20)
