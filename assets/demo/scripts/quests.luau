-- The menu's Quests entry: see game.toml.
local quest = choose("Which quest?", { "{icon=crown} The king's crown", "{icon=bone} A dog", "{icon=sardine} A cat", "Back" }, { cancel = 4 })

if quest == 1 then
	require("./hint")
elseif quest == 2 then
	if #party() > 0 then
		say("{color=green}Done.{/color} Turnip is right behind you.")
	else
		say("The dog outside the shop would do anything for a bone.")
	end
elseif quest == 3 then
	if flag("cat_friend") then
		say("{color=green}Done.{/color} You belong to Biscuit now.")
	else
		say("The cat in the town square is waiting for a sardine.")
	end
end
