"""Measures a flood over a large map and its undo, each from the key to the settled screen."""
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from checks import require
from editors import Editor, corner, glyphmap, opened
from report import TIME, Row, under
from workspace import Workspace

SAVE = "\x13"


def time_edit(editor: Editor, path: Path, keys: str, expected: bytes) -> float:
    rows = corner(expected)
    editor.terminal.press(keys)
    reply = editor.terminal.wait_for(
        f"the result of {keys}", lambda: "*" in editor.status() and editor.shows(rows))
    # The screen shows only a corner, so the whole level is saved and compared.
    editor.terminal.press(SAVE)
    editor.terminal.wait_for("a saved level", lambda: "*" not in editor.status())
    require(path.read_bytes() == expected, f"the level is wrong after {keys}")
    return reply.seconds_to_settled


def flood_and_undo(workspace: Workspace, name: str, text: bytes) -> Iterator[Row]:
    """Every cell with the top left cell's glyph must be joined to that cell."""
    path = workspace.folder / "flood.txt"
    flooded = text.replace(text[:1], b"~")
    floods, undos = [], []
    for _ in range(workspace.repeats(3)):
        path.write_bytes(text)
        with opened(workspace, glyphmap(workspace), path) as editor:
            floods.append(time_edit(editor, path, "F~", flooded))
            undos.append(time_edit(editor, path, "u", text))
    yield under(f"Flood {name}", TIME, median(floods), 1.0)
    yield under(f"Undo the flood of {name}", TIME, median(undos), 1.0)


def measure(workspace: Workspace) -> Iterator[Row]:
    size = workspace.square(4096, quick=256)
    floor = (b"." * size.width + b"\n") * size.height
    yield from flood_and_undo(workspace, f"an open {size} floor", floor)
    # Open floor is a flood's best case; a maze breaks it into millions of short runs.
    maze = workspace.generate("maze", size).read_bytes()
    yield from flood_and_undo(workspace, f"the walls of a {size} maze", maze)
