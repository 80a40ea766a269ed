"""Draws a map with pyscroll, which keeps a scroll buffer on the CPU, and prints the frame time.

    python benches/pyscroll_peer.py MAP.tmx WIDTHxHEIGHT ZOOM NPCS FRAMES

The peer gets its best case: walkers that are culled by a grid, and test no collisions.
"""

import json
import os
import random
import sys
import time
from collections import defaultdict
from importlib import import_module

STARTED = time.perf_counter()
WARM_UP = 10
# The side of the squares that walkers are culled by, in pixels.
SQUARE = 128


def reflected(travelled: float, room: float) -> float:
    """Where the camera of `chipwalk bench` is on one axis."""
    return room / 2 if room <= 0 else room - abs(travelled % (2 * room) - room)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    pygame, pyscroll, pytmx = map(import_module, ["pygame", "pyscroll", "pytmx"])
    path, size_text, zoom_text, npcs, frames = sys.argv[1:]
    size, zoom = [int(side) for side in size_text.split("x")], float(zoom_text)

    screen = pygame.display.set_mode(size)
    tiled = pytmx.load_pygame(path)
    data = pyscroll.TiledMapData(tiled)
    # Animations follow the frame's number, as in `chipwalk bench`, and not the clock.
    data._update_time = lambda: None
    data._last_time = 0
    renderer = pyscroll.BufferedRenderer(data, size, zoom=zoom)
    roofs = [n for n in tiled.visible_tile_layers if tiled.layers[n].name == "Above"]
    layer = roofs[0] - 1 if roofs else len(tiled.layers)

    cell = tiled.tilewidth
    sprite = pygame.Surface((cell, cell * 3 // 2), pygame.SRCALPHA)
    pygame.draw.rect(sprite, "red", sprite.get_rect(), border_radius=cell // 2)
    squares: dict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)
    random.seed(0)
    for _ in range(int(npcs)):
        x, y = random.randrange(tiled.width) * cell, random.randrange(tiled.height) * cell
        squares[x // SQUARE, y // SQUARE].append((x, y))

    view = pygame.Rect(0, 0, size[0] / zoom, size[1] / zoom)
    rooms = [tiled.width * cell - view.width, tiled.height * cell - view.height]
    times, first_frame = [], 0.0
    for frame in range(WARM_UP + int(frames)):
        began = time.perf_counter()
        data._last_time = frame * 1000 / 60
        view.topleft = [reflected(room // 2 + frame, room) for room in rooms]
        renderer.center(view.center)
        left, top = view.left - int(reflected(frame, cell)), view.top
        walkers = [
            (sprite, sprite.get_rect(x=x - left, y=y - top), layer)
            for row in range(view.top // SQUARE, view.bottom // SQUARE + 1)
            for column in range(view.left // SQUARE, view.right // SQUARE + 1)
            for x, y in squares[column, row]
        ]
        renderer.draw(screen, screen.get_rect(), walkers)
        times.append((time.perf_counter() - began) * 1e3)
        first_frame = first_frame or (time.perf_counter() - STARTED) * 1e3

    times = sorted(times[WARM_UP:])
    frame_ms = {"median": times[len(times) // 2], "p99": times[len(times) * 99 // 100]}
    print(json.dumps({"frame_ms": frame_ms, "first_frame_ms": first_frame}))


if __name__ == "__main__":
    main()
