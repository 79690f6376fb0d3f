"""Measures how the time and memory to write and read each format grow with ten times the cells."""
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from jobs import Job, alternate
from report import MEMORY, TIME, Peer, Row, within_ratio
from workspace import Size, Workspace

READABLE = ("txt", "json", "json-rows", "json-cells", "csv", "tile-csv", "xp", "tmx", "tmj", "png")
WRITE_ONLY = ("kaplay", "godot", "ansi")
# These hold numbers or colours, and so come back with other glyphs.
WITHOUT_GLYPHS = ("tile-csv", "png")


def has_same_shapes(original: bytes, text: bytes) -> bool:
    if len(text) != len(original):
        return False
    glyphs = bytes(set(original))
    renamed = {glyph: text[original.index(glyph)] for glyph in glyphs}
    return (renamed[ord("#")] != renamed[ord(".")]
            and original.translate(bytes.maketrans(glyphs, bytes(renamed.values()))) == text)


def is_read_right(name: str, original: bytes, text: bytes) -> bool:
    return has_same_shapes(original, text) if name in WITHOUT_GLYPHS else text == original


def is_written_right(name: str, original: bytes, data: bytes) -> bool:
    if name in READABLE:
        # Reading it back, which is measured next, checks the contents.
        return bool(data)
    if name == "ansi":
        return re.sub(rb"\x1b\[[\d;]*m", b"", data) == original
    return re.findall(rb'(?m)^\s*"([^"\n]+)",?$', data) == original.splitlines()


def write_job(workspace: Workspace, name: str, source: Path) -> Job:
    output = source.with_suffix(f".out.{name}")
    # A pixel to a cell is what the PNG reader takes; at 16 the picture would pass its limit.
    options = ["--tile-size", "1"] if name == "png" else []
    return Job([workspace.binary, "convert", source, output, "--to", name, *options], output,
               partial(is_written_right, name, source.read_bytes()))


def read_job(workspace: Workspace, name: str, source: Path, written: Path) -> Job:
    output = source.with_suffix(f".from-{name}.txt")
    return Job([workspace.binary, "convert", written, output, "--from", name], output,
               partial(is_read_right, name, source.read_bytes()))


def growth(workspace: Workspace, title: str, small: Size, jobs: list[Job]) -> Iterator[Row]:
    little, big = alternate(workspace, jobs, repeats=3)
    peer = f"itself on {small}"
    yield within_ratio(f"{title}, time", TIME, big.seconds, Peer(peer, little.seconds), 12)
    yield within_ratio(f"{title}, memory", MEMORY, big.memory, Peer(peer, little.memory), 12)


def measure(workspace: Workspace) -> Iterator[Row]:
    small = Size(100, 40) if workspace.quick else Size(1000, 400)
    large = Size(small.width * 5 // 2, small.height * 4)
    sources = [workspace.generate("rooms", size) for size in (small, large)]
    for name in READABLE + WRITE_ONLY:
        writes = [write_job(workspace, name, source) for source in sources]
        yield from growth(workspace, f"Write `{name}`, {large}", small, writes)
        if name in READABLE:
            reads = [read_job(workspace, name, source, write.output)
                     for source, write in zip(sources, writes)]
            yield from growth(workspace, f"Read `{name}`, {large}", small, reads)
