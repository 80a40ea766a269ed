local log = var("quests")
if not log then
	say("You have no quests.")
	return
end

local choices = table.clone(log.titles)
table.insert(choices, "Close")
while true do
	local title = log.titles[choose("Which quest?", choices, { cancel = #choices })]
	if not title then
		break
	end
	say(log.notes[title], { speaker = title })
end
