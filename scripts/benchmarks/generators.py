"""Measures each generator, from the start of the command to its text file being written."""
from collections.abc import Iterator
from functools import partial

from jobs import Job, alternate
from report import TIME, Row, under
from workspace import Size, Workspace

KINDS = ("maze", "dungeon", "rooms", "cave", "catacomb", "tunnels")


def is_map(kind: str, size: Size, text: bytes) -> bool:
    rows = text.splitlines()
    if b"#" not in text or b"." not in text:
        return False
    # A dungeon's file ends at its outermost room, and a maze's sides are odd.
    least = 0.5 if kind == "dungeon" else 0.99
    return (least * size.height <= len(rows) <= size.height
            and least * size.width <= max(map(len, rows)) <= size.width)


def measure(workspace: Workspace) -> Iterator[Row]:
    size = workspace.square(1000, quick=200)
    jobs = []
    for kind in KINDS:
        output = workspace.folder / f"{kind}.txt"
        jobs.append(Job(workspace.generate_command(kind, size, output), output,
                        partial(is_map, kind, size)))
    for kind, cost in zip(KINDS, alternate(workspace, jobs, repeats=5)):
        yield under(f"Generate `{kind}`, {size}", TIME, cost.seconds, 0.5)
