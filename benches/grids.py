"""Maps of each orientation that differ in nothing else, with art that is drawn here."""

import base64
import random
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

from scenes import FOLDER

SIDE = 256
KINDS = 8


@dataclass(frozen=True)
class Grid:
    name: str
    attributes: str
    width: int
    height: int
    tip: float
    """How much of a cell's height each of its pointed ends takes."""


# The cells of each have about the same area.
GRIDS = [
    Grid("Orthogonal", 'orientation="orthogonal"', 32, 32, 0),
    Grid("Isometric", 'orientation="isometric"', 64, 32, 0.5),
    Grid("Staggered", 'orientation="staggered"', 64, 32, 0.5),
    Grid("Hexagonal", 'orientation="hexagonal" hexsidelength="20"', 34, 40, 0.25),
]


def write_png(path: Path, rows: list[bytes]) -> None:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = struct.pack(">IIBBBBB", len(rows[0]) // 4, len(rows), 8, 6, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows))
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    )


def write_art(path: Path, grid: Grid, rise: int) -> None:
    """Tiles of the cell's own shape, drawn out upward by `rise` pixels."""
    noise = random.Random(rise)
    height = grid.height + rise

    def pixel(x: int, y: int) -> bytes:
        inset = abs(2 * (x % grid.width) + 1 - grid.width) / grid.width * grid.tip * grid.height
        is_inside = inset <= y + 0.5 <= height - inset
        return noise.randbytes(3) + b"\xff" if is_inside else bytes(4)

    write_png(
        path, [b"".join(pixel(x, y) for x in range(grid.width * KINDS)) for y in range(height)]
    )


def write_map(grid: Grid, scene: str) -> Path:
    """A floor: `plain`, `animated`, under two layers of `tall` tiles, or as four `floors`."""
    chance = random.Random(1)
    text = f'<map {grid.attributes} width="{SIDE}" height="{SIDE}" '
    text += f'tilewidth="{grid.width}" tileheight="{grid.height}">'
    frames = '<frame tileid="0" duration="200"/><frame tileid="1" duration="200"/>'
    animation = (
        f'<tile id="0"><animation>{frames}</animation></tile>' if scene == "animated" else ""
    )
    for first, rise in (1, 0), (1 + KINDS, 32):
        write_art(FOLDER / f"{grid.name}-{rise}.png", grid, rise)
        text += f'<tileset firstgid="{first}" tilewidth="{grid.width}" '
        text += f'tileheight="{grid.height + rise}">'
        text += f'<image source="{grid.name}-{rise}.png"/>{"" if rise else animation}</tileset>'
    layers = [("Ground", 1, 1.0), ("Fringe", 1 + KINDS, 0.1), ("Above", 1 + KINDS, 0.03)]
    for name, first, share in {"tall": layers, "floors": layers[:1] * 4}.get(scene, layers[:1]):
        ids = [
            first + chance.randrange(KINDS) if chance.random() < share else 0
            for _ in range(SIDE * SIDE)
        ]
        data = base64.b64encode(struct.pack(f"<{len(ids)}I", *ids)).decode()
        text += f'<layer name="{name}"><data encoding="base64">{data}</data></layer>'
    path = FOLDER / f"{grid.name}-{scene}.tmx"
    path.write_text(text + "</map>")
    return path
