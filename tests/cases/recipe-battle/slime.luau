local battle = require("./battle")

local outcome = battle.fight({ name = "Slime", picture = "slime.png", hp = 12, attack = 3 })
if outcome == "won" then
	set_flag("slime_beaten")
	give("coin", 5)
elseif outcome == "lost" then
	lose_game()
end
