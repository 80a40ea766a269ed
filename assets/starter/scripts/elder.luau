-- Runs when the hero talks to the elder: see her `script` property in maps/village.tmx.
local elder = { speaker = "Elder" }

if flag("got_key") then
	say("Mine is the house with the red roof. Keep whatever is in the chest.", elder)
elseif choose("My old chest has been shut for years. Will you open it?", { "Yes", "Not now" }, elder) == 1 then
	give("key")
	set_flag("got_key")
	say("Here is the key. The chest is in the house with the red roof.", elder)
else
	say("It can wait a little longer.", elder)
end
