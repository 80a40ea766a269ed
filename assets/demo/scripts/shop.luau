local keeper = { speaker = "Marta", portrait = "../portraits/baker.png" }

-- The rope is sold first, so the only coin cannot be spent on a sardine.
if count("rope") == 0 then
	if choose("Welcome! You look like someone who needs a rope. One coin.", { "Buy it", "Not now" }, keeper) == 1 then
		if take("coin") then
			sound("../sounds/item.wav")
			give("rope")
			say("Both ends included.", keeper)
		else
			say("No coin? Have a look behind the windmill.", keeper)
		end
	end
elseif choose("A sardine? One coin. The cat outside is a great admirer of them.", { "Buy it", "Not now" }, keeper) == 1 then
	if take("coin") then
		sound("../sounds/item.wav")
		give("sardine")
	else
		say("No coin? Have a look behind the windmill.", keeper)
	end
end
