-- Runs in the background for as long as the hero is in the tower.
while true do
	walk("broom", "right", 1)
	wait(0.4)
	walk("broom", "left", 1)
	wait(0.4)
end
