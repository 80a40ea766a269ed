-- Runs once, when the game starts.
local king = { speaker = "King Osric", portrait = "../portraits/king_bare.png" }
local emote = require("./emote")

set_var("hp", 20)
set_var("max_hp", 20)
set_var("attack", 4)

wait(0.4)
walk("hero", "up", 5)
say("Ah, there you are! Press Z when you have finished admiring this sentence.", king)
say("The festival is tonight, and I have no crown. I locked it in a chest in the wizard's tower, to keep it safe.", king)
emote("king", "question")
face("king", "left")
wait(0.4)
face("king", "right")
wait(0.4)
face("king", "hero")
say("Then I hid the key. I forget where. I only remember thinking: well, well, well.", king)

if choose("Will you fetch my crown?", { "At once!", "Is there a reward?" }, king) == 2 then
	set_var("reward", "cake")
	say("There may be cake.", king)
end
say("Take the entire royal travel budget.", king)
sound("../sounds/item.wav")
give("coin", 6)
require("./hud")
set_flag("met_king")
say("Arrows: walk. Shift: run. Space: jump.\nZ: talk and look. X: menu. Q: a hint.")
