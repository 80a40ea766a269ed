light("hero", 0)
