if choose("The rat bares its teeth.", { "Fight", "Leave" }) == 1 then
	-- `battle` is the program's own function. The script waits here until it gives its result.
	if battle(this) == "won" then
		remove_npc(this)
		end_game("The cellar is quiet.")
	end
end
