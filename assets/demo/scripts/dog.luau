local emote = require("./emote")

if table.find(party(), this) then
	emote(this, "heart")
	say("Woof!", { speaker = "Turnip" })
elseif take("bone") then
	emote(this, "heart")
	say("Turnip accepts the bone, and the job. He will follow you anywhere.")
	join(this)
else
	emote(this, "question")
	say("Woof? (He has heard that the shop sells {color=gold}bones{/color}.)", { speaker = "Turnip" })
end
