-- The chest's own properties have already taken the key and given the crown.
local wizard = { speaker = "Wizard Fennel", portrait = "../portraits/wizard.png" }

set_flag("chest_open")
walk("wizard", "left", 2)
walk("wizard", "up", 8)
face("hero", "wizard")
say("So that is what was in there. I have been eating my lunch off it.", wizard)
if choose("Shall I send you back to the king? I do know one real spell.", { "Yes, please", "I will walk" }, wizard) == 1 then
	hide("hero")
	wait(0.6)
	warp("../maps/throne.tmx", "audience")
	face("hero", "up")
	wait(0.4)
	show("hero")
end
