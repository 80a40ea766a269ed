if take("sardine") then
	require("./emote")(this, "heart")
	say("The sardine is gone in one gulp. Biscuit has decided to keep you.")
	-- The cat's second page, which follows the hero, has `if = cat_friend`.
	set_flag("cat_friend")
else
	face(this, "hero")
	say("Mrrp? (She checks you for sardines. You fail.)", { speaker = "Biscuit" })
end
