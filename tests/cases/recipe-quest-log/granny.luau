local quests = require("./quests")

if flag("ring_returned") or take("ring") then
	say("Thank you for finding my ring.")
	set_flag("ring_returned")
	quests.note("The lost ring", "Done: Granny has her ring.")
else
	say("I dropped my ring by the well.")
	quests.note("The lost ring", "Look for it by the well.")
end
