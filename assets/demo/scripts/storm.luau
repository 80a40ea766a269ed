-- Runs once, when the hero comes back to town with the crown. The lamps are tiles with `light`.
ambient("#343c70", 2)
weather("rain", 2, 2)
wait(2)
flash("white", 0.4)
shake(3, 0.6)
require("./emote")("hero", "surprise")
wait(0.8)
say("Night falls, and so does the rain. The festival has moved into the castle.")
