-- Bound to Q in game.toml, and used by quests.luau: names the next step of the quest.
if count("crown") > 0 then
	say("Take the crown to the king, in the castle.")
elseif not flag("found_key") then
	if count("rope") > 0 then
		say("Face the well in the town square and press Z.")
	else
		say("Well, well, well, said the king. The shop with the blue roof, in town, sells rope.")
	end
elseif count("moonstone") == 0 then
	say("The tower needs a moonstone from the cave. Leave town, go east over the bridge, then north.")
else
	say("The chest is in the tower, at the east end of the road.")
end
