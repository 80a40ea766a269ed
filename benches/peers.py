"""Times `chipwalk bench` and its peers in turn on each scene, at 1920x1080.

Needs Debian's love, tiled, xvfb and time. A ratio is the fastest peer's frame time over chipwalk's.
"""

import argparse
from pathlib import Path
from statistics import geometric_mean, median

from measure import CHIPWALK, Run, run
from scenes import Scene, against_peers

SIZE, FRAMES, ROUNDS = "1920x1080", 120, 3


def one_round(scene: Scene, bevy: str | None) -> dict[str, Run]:
    export = scene.path.with_suffix(".lua")
    if not export.exists():
        run("tiled", "--embed-tilesets", "--export-map", "lua", scene.path, export)
    work = [SIZE, scene.zoom, scene.npcs, FRAMES]
    options = zip(["--size", "--zoom", "--npcs", "--frames"], work, strict=True)
    ours = [word for pair in options for word in pair]
    runs = {
        "chipwalk": run(CHIPWALK, "bench", scene.path, *ours, "--json"),
        "LÖVE": run("love", Path(__file__).parent / "love", export, *work, display=True),
    }
    for kind in ["chunk", "ecs"] if bevy else []:
        runs[f"Bevy {kind}"] = run(bevy, kind, scene.path, *work)
    return runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bevy", help="the program that benches/bevy builds, to time it too")
    bevy = parser.parse_args().bevy

    print("| Scene | Program | Frame ms | p99 ms | First frame ms | Peak MB |")
    ratios = {}
    for scene in against_peers():
        rounds = [one_round(scene, bevy) for _ in range(ROUNDS)]
        frames = {}
        for who in rounds[0]:
            runs = [each[who] for each in rounds]
            frames[who] = median(each.json["frame_ms"]["median"] for each in runs)
            p99 = median(each.json["frame_ms"]["p99"] for each in runs)
            first = median(each.json["first_frame_ms"] for each in runs)
            peak = median(each.megabytes for each in runs)
            figures = f"{frames[who]:.2f} | {p99:.2f} | {first:.0f} | {peak:.0f}"
            print(f"| {scene.name} | {who} | {figures} |", flush=True)
        ours = frames.pop("chipwalk")
        ratios[scene.name] = min(frames.values()) / ours
    each = ", ".join(f"{name} {ratio:.1f}x" for name, ratio in ratios.items())
    print(f"Against the fastest peer: {each}; mean {geometric_mean(ratios.values()):.1f}x")


if __name__ == "__main__":
    main()
