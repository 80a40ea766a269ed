-- Shows the way, the first time that the hero leaves town.
camera(71, 57, 1.5)
say("The cave, where moonstones grow...")
camera(88, 71, 1.5)
say("...and the wizard's tower.")
camera()
