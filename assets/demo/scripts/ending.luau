local king = { speaker = "King Osric", portrait = "../portraits/king_bare.png" }

erase("hud", 0.3)
require("./emote")("king", "surprise")
say("My crown! Quick, let everyone in!", king)
take("crown")

fade_out(0.6)
for i = 1, 3 do
	remove_npc("soldier" .. i)
end
set_sprite("king", "../sprites/king.png")
king.portrait = "../portraits/king.png"
for i, guest in { "woman", "baker", "child", "wizard", "granny", "farmer" } do
	local left = i % 2 == 1
	add_npc(guest, if left then 11 else 15, 7 + math.ceil(i / 2), {
		sprite = `../sprites/{guest}.png`,
		facing = if left then "right" else "left",
	})
end
if flag("cat_friend") then
	add_npc("cat", 13, 9, { sprite = "../sprites/cat.png", facing = "up" })
end
face("king", "down")
fade_in(0.6)

say("People of Wellwick! My head is warm again. Let the festival begin!", king)
face("king", "hero")
if var("reward") == "cake" then
	say("And for you, cake. I had it locked away somewhere safe.", king)
else
	say("You never asked for a reward, so you shall have a medal. I had it locked away somewhere safe.", king)
end
wait(0.8)
say("Now, where did I put the key?", king)
music()
sound("../sounds/fanfare.ogg")
end_game("All's well that ends well.\nThank you for playing!")
