local battle = require("./battle")

say("Blorp. (It fills the passage, and seems proud of that.)", { speaker = "Slime" })
erase("hud")
local outcome = battle.fight({ name = "Slime", picture = "../battle/slime.png", backdrop = "../battle/cave.png", hp = 12, attack = 3 })
require("./hud")

if outcome == "won" then
	-- The slime's object has `if = !slime_beaten`.
	set_flag("slime_beaten")
	sound("../sounds/item.wav")
	give("coin", 3)
elseif outcome == "lost" then
	warp(nil, "entrance")
	set_var("hp", var("max_hp"))
	say("You wake at the mouth of the cave, rested and slightly sticky.")
end
