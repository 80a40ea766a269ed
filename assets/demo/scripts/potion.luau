-- Runs when the player chooses the potion under Items: see game.toml.
if var("hp") == var("max_hp") then
	say("You feel fine. It will keep.")
else
	take(this)
	set_var("hp", math.min(var("hp") + 10, var("max_hp")))
	sound("../sounds/item.wav")
	flash("#80ffc0c0", 0.4)
	say("It tastes of red. You have {icon=heart}{hp}/{max_hp}.")
end
