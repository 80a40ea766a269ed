"""Worlds of many small maps, for Tiled and for LDtk, and one huge map that repeats nothing."""

import base64
import json
import random
import xml.etree.ElementTree as ET
import zlib
from pathlib import Path

from scenes import FOLDER, ROOT, TOWN, repeat

CELLS = 32
PIXELS = CELLS * 16


def tiled_world(side: int) -> Path:
    """`side` by `side` copies of a part of the town."""
    folder = FOLDER / f"world{side}"
    folder.mkdir(exist_ok=True)
    root = ET.parse(repeat("part", TOWN, CELLS)).getroot()
    for tileset in root.iter("tileset"):
        tileset.set("source", "../" + tileset.attrib["source"])
    for number in range(side * side):
        ET.ElementTree(root).write(folder / f"{number % side}_{number // side}.tmx")
    pattern = {"regexp": r"(\d+)_(\d+)\.tmx", "multiplierX": PIXELS, "multiplierY": PIXELS}
    (folder / "all.world").write_text(json.dumps({"patterns": [pattern]}))
    return folder / "all.world"


def ldtk_world(side: int) -> Path:
    """`side` by `side` levels of random tiles, all in the project's own file."""
    (FOLDER / "tiles.png").write_bytes((ROOT / "tests/cases/tiles.png").read_bytes())
    chance = random.Random(1)
    levels = []
    for number in range(side * side):
        places = [[cell % CELLS * 16, cell // CELLS * 16] for cell in range(CELLS * CELLS)]
        tiles = [{"px": place, "src": [chance.randrange(2) * 16, 0]} for place in places]
        layer: dict[str, object] = {"__identifier": "Ground", "__type": "Tiles"}
        layer |= {"__gridSize": 16, "gridTiles": tiles}
        layer |= {"__cWid": CELLS, "__cHei": CELLS, "__tilesetDefUid": 1, "layerDefUid": 2}
        level: dict[str, object] = {"identifier": f"L{number}", "iid": str(number)}
        level |= {"layerInstances": [layer]}
        level |= {"worldX": number % side * PIXELS, "worldY": number // side * PIXELS}
        levels.append(level | {"pxWid": PIXELS, "pxHei": PIXELS})
    art = {"uid": 1, "identifier": "Art", "relPath": "tiles.png", "pxWid": 128, "tileGridSize": 16}
    definitions = {"layers": [{"uid": 2}], "tilesets": [art]}
    path = FOLDER / f"world{side}.ldtk"
    path.write_text(json.dumps({"worldLayout": "Free", "levels": levels, "defs": definitions}))
    return path


def shuffle_rows(root: ET.Element) -> None:
    """Turns each row by a random number of cells, so that no two parts of the map are alike."""
    chance, pitch = random.Random(1), int(root.attrib["width"]) * 4
    for data in root.iter("data"):
        cells = zlib.decompress(base64.b64decode(data.text or ""))
        rows = []
        for start in range(0, len(cells), pitch):
            cut = start + chance.randrange(0, pitch, 4)
            rows.append(cells[cut : start + pitch] + cells[start:cut])
        data.text = base64.b64encode(zlib.compress(b"".join(rows), 1)).decode()
