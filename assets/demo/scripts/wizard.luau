local wizard = { speaker = "Wizard Fennel", portrait = "../portraits/wizard.png" }

if choose("Shall I send you back to the king? I do know one real spell.", { "Yes, please", "I will walk" }, wizard) == 1 then
	hide("hero")
	wait(0.6)
	warp("../maps/throne.tmx", "audience")
	face("hero", "up")
	wait(0.4)
	show("hero")
end
