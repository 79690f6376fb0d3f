"""Measures converting and drawing a TMX map beside Tiled and its tmxrasterizer."""
import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PIL import Image

from checks import require
from jobs import Cost, Job, alternate
from report import FILE_SIZE, MEMORY, TIME, Peer, Row, within_ratio
from workspace import Size, Workspace

TILE_PIXELS = 16


def numbers_in(pattern: bytes, data: bytes) -> bytes:
    found = re.search(pattern, data)
    return found[1].translate(None, b" \t\r\n") if found else b""


def tmx_tiles(data: bytes) -> bytes:
    return numbers_in(rb'<data encoding="csv">([^<]*)<', data)


def tmj_tiles(data: bytes) -> bytes:
    return numbers_in(rb'"data":\s*\[([^\]]*)\]', data)


def csv_tiles(data: bytes) -> bytes:
    # CSV counts tiles from 0 and TMX from 1. The map has fewer than ten kinds.
    return b",".join(data.split()).translate(bytes.maketrans(b"012345678", b"123456789"))


# The title, glyphmap's name for the format, Tiled's name, and how to find the tile numbers.
CONVERSIONS = (("TMX", "tmx", "tmx", tmx_tiles), ("TMJ", "tmj", "json", tmj_tiles),
               ("tile CSV", "tile-csv", "csv", csv_tiles))


def has_tiles(read: Callable[[bytes], bytes], expected: bytes, data: bytes) -> bool:
    return read(data) == expected


def make_tmx(workspace: Workspace, size: Size) -> Path:
    path = workspace.generate("rooms", size, "tmx")
    # Tiled's CSV has a tile's "name" property in place of its number, which is other work.
    path.write_bytes(re.sub(rb' *<property name="name" [^>]*>\n', b"", path.read_bytes()))
    return path


def cost_rows(title: str, ours: Cost, peer: str, theirs: Cost, speed_up: int) -> Iterator[Row]:
    yield within_ratio(f"{title}, time", TIME, ours.seconds, Peer(peer, theirs.seconds),
                       1 / speed_up)
    yield within_ratio(f"{title}, memory", MEMORY, ours.memory, Peer(peer, theirs.memory), 0.5)


def converting(workspace: Workspace) -> Iterator[Row]:
    size = workspace.square(2048, quick=128)
    source = make_tmx(workspace, size)
    tiles = tmx_tiles(source.read_bytes())
    require(tiles.count(b",") + 1 == size.width * size.height, f"{source.name} is not {size}")
    for title, our_format, their_format, read in CONVERSIONS:
        ours = workspace.folder / f"glyphmap.{their_format}"
        theirs = workspace.folder / f"tiled.{their_format}"
        is_right = partial(has_tiles, read, tiles)
        our_cost, their_cost = alternate(workspace, [
            Job([workspace.binary, "convert", source, ours, "--to", our_format], ours, is_right),
            Job(["tiled", "--export-map", their_format, source, theirs], theirs, is_right),
        ], repeats=3)
        yield from cost_rows(f"{size} TMX to {title}", our_cost, "Tiled", their_cost, speed_up=4)


def pixels(png: bytes) -> bytes:
    # Over a background, since the colour of a transparent pixel is anyone's choice.
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    background = Image.new("RGBA", picture.size, "magenta")
    return bytes(Image.alpha_composite(background, picture).tobytes())


def drawing(workspace: Workspace) -> Iterator[Row]:
    size = workspace.square(256, quick=32)
    source = make_tmx(workspace, size)
    ours = workspace.folder / "glyphmap.png"
    theirs = workspace.folder / "tmxrasterizer.png"

    def is_picture(png: bytes) -> bool:
        picture = Image.open(io.BytesIO(png))
        return bool(picture.size == (size.width * TILE_PIXELS, size.height * TILE_PIXELS)
                    and picture.getbbox())

    our_cost, their_cost = alternate(workspace, [
        Job([workspace.binary, "convert", source, ours], ours, is_picture),
        Job(["tmxrasterizer", source, theirs], theirs, is_picture),
    ], repeats=3)
    require(pixels(ours.read_bytes()) == pixels(theirs.read_bytes()),
            "glyphmap and tmxrasterizer drew different pictures")
    title = f"PNG of {size} tiles of {TILE_PIXELS} pixels"
    yield from cost_rows(title, our_cost, "tmxrasterizer", their_cost, speed_up=3)
    yield within_ratio(f"{title}, file size", FILE_SIZE, ours.stat().st_size,
                       Peer("tmxrasterizer", theirs.stat().st_size), 2)


def measure(workspace: Workspace) -> Iterator[Row]:
    yield from converting(workspace)
    yield from drawing(workspace)
