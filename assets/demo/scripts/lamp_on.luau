-- Runs on entering the cave. A lamp goes with the hero from map to map, so the exit puts it out.
light("hero", 5, "#ffe0b0", 1)
