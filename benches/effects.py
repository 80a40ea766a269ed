"""The town with a HUD, lamps or weather, each set up by a script."""

from pathlib import Path

from scenes import ROOT, with_script

SIDE = 64
ICON = "icon.png"
HUD = f"""
set_var("gold", 0)
for n = 0, 3 do
	local x = 4 + n * 90
	panel(`frame{{n}}`, {{ x = x, y = 4, width = 84, height = 30 }})
	picture(`icon{{n}}`, "{ICON}", {{ x = x + 5, y = 8, width = 16, height = 16 }})
	label(`text{{n}}`, "Gold {{gold}}", {{ x = x + 24, y = 8, scale = 0.67 }})
	panel(`bar{{n}}`, {{ x = x + 24, y = 23, width = 50, height = 4, color = "red" }})
	label(`name{{n}}`, "Hero", {{ x = x, y = 36, scale = 0.67 }})
end
while true do
	set_var("gold", var("gold") + 1)
	wait(0.1)
end
"""


def lamps(count: int, move: str) -> str:
    """Lamps that shine five cells, all around the camera, with the same NPCs however many."""
    return f"""
ambient("#202040", 0)
local added = 0
while added < 200 do
	local x, y = math.random(14, 56), math.random(22, 50)
	if not blocked(x, y) then
		added += 1
		add_npc(`n{{added}}`, x, y, {{ move = "{move}", rest = 0 }})
		if added <= {count} then
			light(`n{{added}}`, 5, "orange", 0)
		end
	end
end
"""


SCRIPTS = {
    "Plain": "",
    "A HUD of 20 widgets": HUD,
    "A tint": "tint('red', 0)",
    "200 NPCs that stand, one with a lamp": lamps(1, "stand"),
    "All 200 with lamps": lamps(200, "stand"),
    "200 NPCs that walk, one with a lamp": lamps(1, "wander"),
    "All 200 with lamps, walking": lamps(200, "wander"),
    "Rain": "weather('rain', 1, 0)",
    "Ten times the rain": "weather('rain', 10, 0)",
    "Snow": "weather('snow', 1, 0)",
    "Fog": "weather('fog', 1, 0)",
}


def write_scenes() -> dict[str, Path]:
    scenes = {
        label: with_script(f"effect{number}", SIDE, script)
        for number, (label, script) in enumerate(SCRIPTS.items())
    }
    icon = (ROOT / "assets/demo/portraits/king.png").read_bytes()
    (scenes["Plain"].parent / ICON).write_bytes(icon)
    return scenes
