if not flag("built") then
	set_flag("built")
	set_tile("Ground", 2, 0, "chips", 0)
	remove_npc("troll")
	add_npc("Frog", 4, 0, { facing = "left", say = "Croak." })
end
