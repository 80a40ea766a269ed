set_flag("gate_open")
camera(11, 8, 0.8)

-- The gate rises a row at a time.
for y = 11, 10, -1 do
	wait(0.35)
	for x = 10, 12 do
		set_tile("Gate", x, y)
	end
end
wait(0.5)
camera()
say("Behold! Magic.", { speaker = "Wizard Fennel", portrait = "../portraits/wizard.png" })
