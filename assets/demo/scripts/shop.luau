local keeper = { speaker = "Marta", portrait = "../portraits/baker.png" }

-- As a game variable, the prices can be shown by text codes.
local price = { rope = 3, potion = 2, bone = 1, sardine = 1 }
set_var("price", price)

-- In the order of the list below.
local wares = { "rope", "potion", "bone", "sardine" }
local leaving = #wares + 1
local cursor = 1

while true do
	local row = choose("Welcome! What will it be? You have {icon=coin}{coin}.", {
		"{icon=coin}{price.rope}  {icon=rope} Rope",
		"{icon=coin}{price.potion}  {icon=potion} Potion",
		"{icon=coin}{price.bone}  {icon=bone} Bone",
		"{icon=coin}{price.sardine}  {icon=sardine} Sardine",
		"That is all",
	}, { speaker = keeper.speaker, portrait = keeper.portrait, cancel = leaving, default = cursor })
	if row == leaving then
		break
	end
	-- A player who keeps pressing Confirm buys one thing, and then leaves.
	cursor = leaving

	local item = wares[row]
	local has_rope = count("rope") > 0
	if item == "rope" and has_rope then
		say("One rope is plenty. It has both ends already.", keeper)
	elseif count("coin") < price[item] then
		say("Short of coins? Have a look behind the windmill.", keeper)
	elseif item ~= "rope" and not has_rope and count("coin") - price[item] < price.rope then
		-- The story cannot go on without the rope.
		say("Keep enough for a rope. You look like someone who needs one.", keeper)
	else
		take("coin", price[item])
		sound("../sounds/item.wav")
		give(item)
	end
end
