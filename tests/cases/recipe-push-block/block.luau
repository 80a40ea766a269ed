if walk(this, facing("hero")) then
	set_flag("gate_open", npc_at(position("plate")) ~= nil)
else
	say("It will not budge.")
end
