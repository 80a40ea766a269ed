-- The well's own properties have already given the key.
set_flag("found_key")

-- The frog sits on the rim, on the hero's side.
local x = position("hero")
add_npc("frog", if x <= 21 then 21 else 22, 18, { sprite = "../sprites/frog.gif" })
wait(0.5)
say("Tell the king to stop dropping things on my house.", { speaker = "Frog" })
say("If it is the tower you want, get a moonstone from the cave first. Out of the south gate, then follow the signs.", { speaker = "Frog" })
remove_npc("frog")
