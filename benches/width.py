"""Times each feature and each command, on small and large input.

Needs Debian's tiled, xvfb and time. Give the names of parts to run only those.
"""

import sys
import xml.etree.ElementTree as ET
from pathlib import Path

from effects import write_scenes
from grids import GRIDS, write_map
from measure import CHIPWALK, run
from scenes import FOLDER, OVERWORLD, TOWN, add_objects, repeat, with_script
from worlds import ldtk_world, shuffle_rows, tiled_world

SIDES = [64, 2048, 8192]


def frame(label: str, path: Path, zoom: float = 3, *more: object) -> None:
    runs = [run(CHIPWALK, "bench", path, "--zoom", zoom, "--json", *more) for _ in range(3)]
    middle = sorted(runs, key=lambda each: each.json["frame_ms"]["median"])[1]
    times, tick = middle.json["frame_ms"], middle.json["tick_ms"]["mean"]
    figures = f"{times['median']:.2f} | {times['p99']:.2f} | {tick:.3f}"
    print(f"| {label} | {figures} | {middle.json['first_frame_ms']:.0f} | {middle.megabytes:.0f} |")


def with_parallax(root: ET.Element) -> None:
    for layer, factor in zip(root.findall("layer"), ["0.5", "0.75", "1", "1.25"], strict=False):
        layer.attrib.update(parallaxx=factor, parallaxy=factor)


def all_above(root: ET.Element) -> None:
    for layer in root.findall("layer")[1:]:
        layer.set("name", "Above")


def with_objects(name: str, side: int, count: int, fields: dict[str, str]) -> Path:
    return repeat(name, TOWN, side, change=lambda root: add_objects(root, [fields] * count))


def features() -> None:
    print("| At zoom 3 | Frame ms | p99 ms | Tick ms | First frame ms | Peak MB |")
    frame("Plain", repeat("plain", TOWN, 64))
    frame("A message", with_script("message", 64, "say(string.rep('Many words. ', 11))"))
    frame("A fade", with_script("fade", 64, "fade_out(6)"))
    pace = "while true do walk(this, 'left', 2) wait(0.2) walk(this, 'right', 2) wait(0.2) end"
    frame("100 scripted NPCs", with_script("scripted", 64, pace, npcs=100))
    frame("10,000 idle events", with_objects("events", 128, 10_000, {"say": "Hi", "if": "!x"}))
    tall = {"gid": "983", "width": "16", "height": "40"}
    frame("A tall tile object on every eighth cell", with_objects("props", 128, 2048, tall))
    frame("Four parallax layers", repeat("parallax", TOWN, 64, change=with_parallax))
    above = repeat("above", TOWN, 64, change=all_above)
    frame("Three layers above 200 NPCs", above, 3, "--npcs", 200)
    frame("Animated sea", repeat("sea", OVERWORLD, 256, []))


def effects() -> None:
    print("| At zoom 3 | Frame ms | p99 ms | CPU ms |")
    scenes = write_scenes()
    rounds = [
        [run(CHIPWALK, "bench", path, "--zoom", 3, "--json").json for path in scenes.values()]
        for _ in range(3)
    ]
    for label, runs in zip(scenes, zip(*rounds, strict=True), strict=True):
        middle = sorted(runs, key=lambda each: each["frame_ms"]["median"])[1]
        times = middle["frame_ms"]
        cpu = sum(millis for phase, millis in middle["cpu_ms"].items() if phase != "wait")
        print(f"| {label} | {times['median']:.2f} | {times['p99']:.2f} | {cpu:.2f} |")


def orientations() -> None:
    print("| Frame ms, and p99 |", " | ".join(grid.name for grid in GRIDS), "|")
    for scene in "plain", "floors", "tall", "animated":
        maps = [write_map(grid, scene) for grid in GRIDS]
        for zoom in 1, 3:
            options = ["--zoom", zoom, "--npcs", 2000, "--json"]
            rounds = [[run(CHIPWALK, "bench", path, *options) for path in maps] for _ in range(5)]
            cells = []
            for runs in zip(*rounds, strict=True):
                times = [each.json["frame_ms"] for each in runs]
                middle = sorted(times, key=lambda each: each["median"])[2]
                cells.append(f"{middle['median']:.2f}, {middle['p99']:.1f}")
            print(f"| {scene}, zoom {zoom} |", " | ".join(cells), "|", flush=True)


def sizes() -> None:
    print("| Size | Frame ms | p99 ms | Tick ms | First frame ms | Peak MB |")
    edit = "while true do set_tile('Ground', {0}, {0}, 'terrain', math.random(0, 3)) wait() end"
    for side in SIDES[0], SIDES[-1]:
        frame(f"{side}², downlevel", repeat(f"town{side}", TOWN, side), 3, "--downlevel")
        edited = with_script(f"edit{side}", side, edit.format(side // 2))
        frame(f"{side}², a tile changed every tick", edited)
    frame("8192², no two parts alike", repeat("shuffled", TOWN, 8192, change=shuffle_rows))
    world = repeat("town2048", TOWN, 2048)
    frame("2048², 1,000,000 wanderers", world, 2, "--npcs", 1_000_000, "--frames", 600)
    for zoom in 8, 1, 1 / 2, 1 / 4, 1 / 8, 1 / 32:
        frame(f"2048² at zoom {zoom:g}, 10,000 wanderers", world, zoom, "--npcs", 10_000)


def commands() -> None:
    print("| Seconds | " + " | ".join(f"{side}²" for side in SIDES) + " |")
    (FOLDER / "walk.txt").write_text("hold right 5000\nhold down 5000\n")
    (FOLDER / "none.txt").write_text("")
    rows: dict[str, list[str]] = {}
    for side in SIDES:
        path, save = repeat(f"town{side}", TOWN, side), FOLDER / "save.json"
        door = with_script(f"door{side}", 64, f"warp('town{side}.tmx', 5, 5)")
        works: dict[str, list[object]] = {
            "`play`, to the first frame": ["play", path, "--frames", 1],
            "`replay` of 10 s": ["replay", path, FOLDER / "walk.txt"],
            "`replay --save`": ["replay", path, FOLDER / "none.txt", "--save", save],
            "`replay --load`": ["replay", path, FOLDER / "none.txt", "--load", save],
            "`replay` of a warp to it": ["replay", door, FOLDER / "walk.txt"],
            "`render`, 1024 pixels wide": ["render", path, "--zoom", 64 / side],
            "`check`": ["check", path],
            "`pack`": ["pack", path],
        }
        for name, work in works.items():
            output = ["-o", FOLDER / f"out.{work[0]}"] if work[0] in ("render", "pack") else []
            seconds = run(CHIPWALK, *work, *output, display=work[0] == "play").seconds
            rows.setdefault(name, []).append(f"{seconds:.2f}")
    for name, figures in rows.items():
        print(f"| {name} | {' | '.join(figures)} |")


def worlds() -> None:
    print("| Seconds | `play` | `replay` | `render` | `check` | `pack` |")
    (FOLDER / "far.txt").write_text("hold right 30000\nhold down 30000\n")
    for kind, write in ("Tiled", tiled_world), ("LDtk", ldtk_world):
        for side in 3, 30:
            path, output = write(side), FOLDER / "out"
            works: list[list[object]] = [
                ["play", path, "--frames", 1],
                ["replay", path, FOLDER / "far.txt"],
                ["render", path, "--zoom", 2 / side, "-o", output.with_suffix(".png")],
                ["check", path],
                ["pack", path, "-o", output.with_suffix(".chipwalk")],
            ]
            runs = [run(CHIPWALK, *work, display=work[0] == "play") for work in works]
            figures = " | ".join(f"{each.seconds:.2f}" for each in runs)
            print(f"| {kind}, {side * side} maps | {figures} |", flush=True)


def window() -> None:
    options = ["--size", "1920x1080", "--zoom", 3, "--npcs", 20, "--frames", 600]
    town = repeat("town", TOWN, 44, [])
    played = run(CHIPWALK, town, "--present-mode", "immediate", *options, display=True)
    print("play:", played.json)
    print("bench:", run(CHIPWALK, "bench", town, "--json", *options).json["cpu_ms"])


def pictures() -> None:
    print("| Picture | Seconds | Peak MB | File MB |")
    path, output = repeat("town768", TOWN, 768), FOLDER / "out.png"
    for name, *command in (
        ("chipwalk", CHIPWALK, "render", path, "-o", output),
        ("tmxrasterizer", "tmxrasterizer", "--no-smoothing", path, output),
    ):
        done, size = run(*command), output.stat().st_size / 2**20
        print(f"| {name} | {done.seconds:.1f} | {done.megabytes:.0f} | {size:.1f} |")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for part in features, effects, orientations, sizes, commands, worlds, window, pictures:
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
