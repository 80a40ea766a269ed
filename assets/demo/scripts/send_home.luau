-- A module, for the two scripts in which the wizard offers his spell.
return function()
	local wizard = { speaker = "Wizard Fennel", portrait = "../portraits/wizard.png" }
	if choose("Shall I send you back to town? I do know one real spell.", { "Yes, please", "I will walk" }, wizard) == 1 then
		flash("purple")
		hide("hero")
		wait(0.6)
		warp("../maps/town.tmx", "square")
		face("hero", "up")
		show("hero")
	end
end
