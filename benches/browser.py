"""Times the web player and Phaser's two tile layers in turn on each scene, in Chromium on WebGL2.

Needs Debian's tiled, and what scripts/test-shipped installs and builds.
"""

import json
import shutil
from pathlib import Path

from measure import CHIPWALK, run
from scenes import FOLDER, ROOT, TOWN, Scene, against_peers, repeat

HERE = Path(__file__).resolve().parent / "phaser"
SITE = FOLDER / "site"
PROGRAMS = ["chipwalk", "TilemapLayer", "TilemapGPULayer"]


def write_site(scene: Scene) -> None:
    """The scene as a pack and as Tiled's JSON, beside both programs."""
    run(CHIPWALK, "pack", scene.path, "-o", SITE / "scene.chipwalk")
    run("tiled", "--embed-tilesets", "--export-map", "json", scene.path, SITE / "scene.json")
    exported = json.loads((SITE / "scene.json").read_text())
    for number, tileset in enumerate(exported["tilesets"]):
        shutil.copy(SITE / tileset["image"], SITE / f"tileset{number}.png")


def main() -> None:
    run("npm", "install", "--no-save", "--prefix", FOLDER, "phaser@4.3.0")
    shutil.copytree(ROOT / "target/release/web", SITE, dirs_exist_ok=True)
    shutil.copy(FOLDER / "node_modules/phaser/dist/phaser.esm.js", SITE)
    shutil.copy(HERE / "frames.js", SITE)
    # Phaser has an object for each tile, and no room for the larger maps.
    scenes = [*against_peers()[:4], Scene("world", repeat("town512", TOWN, 512), 2, 1000)]
    print("| Frame ms |", " | ".join(PROGRAMS), "| Ratio |")
    for scene in scenes:
        write_site(scene)
        work = [SITE, scene.zoom, scene.npcs]
        ours, *theirs = (
            float(run("node", HERE / "run.js", name, *work).output) for name in PROGRAMS
        )
        figures = " | ".join(f"{millis:.1f}" for millis in [ours, *theirs])
        print(f"| {scene.name} | {figures} | {min(theirs) / ours:.1f}x |", flush=True)


if __name__ == "__main__":
    main()
