"""Measures what 10,000 entities add to a cursor step."""
import json
import random
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from editors import Editor, glyphmap
from pseudoterminal import PseudoTerminal
from report import TIME, Peer, Row, within_ratio
from terminal import STROLL
from workspace import Size, Workspace

COUNT = 10_000


def furnished(bare: Path, size: Size) -> Path:
    """The same level with entities at random places. One in fifty is a region."""
    dice = random.Random(1)
    level = json.loads(bare.read_text(encoding="utf-8"))
    level["entities"] = [
        {"id": number, "kind": dice.choice(["bat", "chest", "key", "trap"]),
         "x": dice.randrange(size.width), "y": dice.randrange(size.height),
         "width": 1 if number % 50 else 9, "height": 1 if number % 50 else 6,
         "properties": {"level": number % 7}}
        for number in range(1, COUNT + 1)]
    path = bare.with_name("furnished-" + bare.name)
    path.write_text(json.dumps(level), encoding="utf-8")
    return path


def step_time(workspace: Workspace, size: Size) -> Row:
    program = glyphmap(workspace)
    bare = workspace.generate("rooms", size, "json")
    with closing(PseudoTerminal(workspace, [*program.command, furnished(bare, size)])) as full, \
            closing(PseudoTerminal(workspace, [*program.command, bare])) as empty:
        editors = Editor(program, full, [f"─ {COUNT} ┤"]), Editor(program, empty, ["LEGEND"])
        pairs = [[editor.step(key).seconds_to_settled for editor in editors]
                 for key in STROLL * workspace.repeats(3)]
    ours, without = (median(times) for times in zip(*pairs))
    return within_ratio(f"A step among {COUNT:,} entities on {size}", TIME, ours,
                        Peer("itself with none", without), 1.5)


def measure(workspace: Workspace) -> Iterator[Row]:
    for side in (500, 100):
        yield step_time(workspace, Size(side, side))
