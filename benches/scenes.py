"""The benchmark scenes, made by repeating the tile layers of the demo's maps."""

import base64
import os
import tempfile
import xml.etree.ElementTree as ET
import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DEMO = ROOT / "assets/demo"
TOWN = DEMO / "maps/town.tmx"
OVERWORLD = DEMO / "maps/world.tmx"
FOLDER = Path(tempfile.gettempdir()) / "chipwalk-benches"


@dataclass(frozen=True)
class Scene:
    name: str
    path: Path
    zoom: float
    npcs: int


def repeat(
    name: str,
    source: Path,
    side: int,
    layers: Collection[str] = ("Ground", "Paths", "Props", "Above"),
    change: Callable[[ET.Element], None] | None = None,
) -> Path:
    """Repeats the named tile `layers`, or all, over a square map; then lets `change` edit it."""
    target = FOLDER / f"{name}.tmx"
    if target.exists():
        return target
    FOLDER.mkdir(exist_ok=True)
    root = ET.parse(source).getroot()
    width, height = int(root.attrib["width"]), int(root.attrib["height"])
    unused = [node for node in root.findall("layer") if layers and node.get("name") not in layers]
    for node in unused + root.findall("objectgroup") + root.findall("properties"):
        root.remove(node)
    for node in root.iter("tileset"):
        node.set("source", os.path.relpath(source.parent / node.attrib["source"], FOLDER))
    for node in [root, *root.findall("layer")]:
        node.attrib.update(width=str(side), height=str(side))
    for data in root.iter("data"):
        cells = zlib.decompress(base64.b64decode(data.text or ""))
        rows = [cells[y * width * 4 : (y + 1) * width * 4] for y in range(height)]
        rows = [(row * (side // width + 1))[: side * 4] for row in rows]
        whole = b"".join(rows[y % height] for y in range(side))
        data.text = base64.b64encode(zlib.compress(whole, 1)).decode()
    if change:
        change(root)
    ET.ElementTree(root).write(target, encoding="UTF-8", xml_declaration=True)
    return target


def add_objects(root: ET.Element, objects: list[dict[str, str]]) -> None:
    """Adds objects on a diagonal lattice. What is not an attribute of an object is a property."""
    layer, side = ET.SubElement(root, "objectgroup"), int(root.attrib["width"])
    pitch = side * side // len(objects)
    for number, fields in enumerate(objects):
        y, x = divmod(number * pitch + number * 7 % pitch, side)
        node = ET.SubElement(layer, "object", id=str(number + 1), x=str(x * 16), y=str(y * 16))
        properties = ET.SubElement(node, "properties")
        for name, value in fields.items():
            if name in ("name", "type", "gid", "width", "height"):
                node.set(name, value)
            else:
                ET.SubElement(properties, "property", name=name, value=value)


def with_script(name: str, side: int, script: str, npcs: int = 0) -> Path:
    """The town, with `script` running in the background for each of `npcs`, or once."""
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.luau").write_text(script)
    event = {"trigger": "arrive", "background": "true", "script": f"{name}.luau"}
    objects = [{"name": f"npc{n}", "type": "npc", **event} for n in range(npcs)] or [event]
    return repeat(name, TOWN, side, change=lambda root: add_objects(root, objects))


def flood(root: ET.Element) -> None:
    """Fills each layer with what it has in its corner, which on the overworld is animated water."""
    for data in root.iter("data"):
        cells = zlib.decompress(base64.b64decode(data.text or ""))
        data.text = base64.b64encode(zlib.compress(cells[:4] * (len(cells) // 4))).decode()


def against_peers() -> list[Scene]:
    return [
        Scene("field", repeat("field", TOWN, 64, ["Ground"]), 1, 20),
        Scene("town", repeat("town", TOWN, 44, []), 3, 20),
        Scene("overworld", repeat("overworld", OVERWORLD, 128, []), 1, 200),
        Scene("sea", repeat("open-sea", OVERWORLD, 128, [], change=flood), 3, 20),
        Scene("world", repeat("world", TOWN, 2048), 2, 1000),
        Scene("crowd", repeat("crowd", TOWN, 1024), 1, 100_000),
    ]
