"""Times `chipwalk bench` and its peers in turn on each scene, at 1920x1080.

Needs Debian's love, tiled, xvfb, time and python3-venv.
A ratio is the fastest peer's frame time over chipwalk's.
"""

import argparse
import sys
from pathlib import Path
from statistics import geometric_mean, median

from measure import CHIPWALK, Run, run
from scenes import FOLDER, Scene, against_peers

SIZE, FRAMES, ROUNDS = "1920x1080", 200, 3
HERE = Path(__file__).parent
PYTHON = FOLDER / "venv/bin/python"


def install_pyscroll() -> None:
    run(sys.executable, "-m", "venv", PYTHON.parent.parent)
    run(PYTHON, "-m", "pip", "install", "pygame-ce==2.5.9", "pytmx==3.32")
    # It would bring a second pygame.
    run(PYTHON, "-m", "pip", "install", "--no-deps", "pyscroll==2.31")


def one_round(scene: Scene, bevy: str | None) -> dict[str, Run]:
    export = scene.path.with_suffix(".lua")
    if not export.exists():
        run("tiled", "--embed-tilesets", "--export-map", "lua", scene.path, export)
    work = [SIZE, scene.zoom, scene.npcs, FRAMES]
    options = zip(["--size", "--zoom", "--npcs", "--frames"], work, strict=True)
    ours = [word for pair in options for word in pair]
    runs = {
        "chipwalk": run(CHIPWALK, "bench", scene.path, *ours, "--json"),
        "LÖVE": run("love", HERE / "love", export, *work, display=True),
        "pyscroll": run(PYTHON, HERE / "pyscroll_peer.py", scene.path, *work),
    }
    for kind in ["chunk", "ecs"] if bevy else []:
        runs[f"Bevy {kind}"] = run(bevy, kind, scene.path, *work)
    return runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bevy", help="the program that benches/bevy builds, to time it too")
    bevy = parser.parse_args().bevy

    install_pyscroll()
    print("| Scene | Program | Frame ms | p99 ms | First frame ms | Peak MB |")
    ratios: dict[str, dict[str, float]] = {"median": {}, "p99": {}}
    for scene in against_peers():
        rounds = [one_round(scene, bevy) for _ in range(ROUNDS)]
        times: dict[str, dict[str, float]] = {}
        for who in rounds[0]:
            runs = [each[who] for each in rounds]
            times[who] = {
                key: median(each.json["frame_ms"][key] for each in runs) for key in ratios
            }
            first = median(each.json["first_frame_ms"] for each in runs)
            peak = median(each.megabytes for each in runs)
            frame = " | ".join(f"{millis:.2f}" for millis in times[who].values())
            print(f"| {scene.name} | {who} | {frame} | {first:.0f} | {peak:.0f} |", flush=True)
        ours = times.pop("chipwalk")
        for key, by_scene in ratios.items():
            by_scene[scene.name] = min(peer[key] for peer in times.values()) / ours[key]
    for key, by_scene in ratios.items():
        each = ", ".join(f"{name} {ratio:.1f}x" for name, ratio in by_scene.items())
        mean = geometric_mean(by_scene.values())
        print(f"Against the fastest peer, {key}: {each}; mean {mean:.1f}x")


if __name__ == "__main__":
    main()
