-- The chest's own properties have already taken the key and given the crown.
local wizard = { speaker = "Wizard Fennel", portrait = "../portraits/wizard.png" }

set_flag("chest_open")
walk("wizard", "left", 2)
walk("wizard", "up", 8)
face("hero", "wizard")
say("So that is what was in there. I have been eating my lunch off it.", wizard)
require("./send_home")()
