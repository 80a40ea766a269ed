local RANGE = 4
local STEPS = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }

local function sees_hero(): boolean
	local step = STEPS[facing(this)]
	local x, y = position(this)
	local hero_x, hero_y = position("hero")
	for _ = 1, RANGE do
		x += step[1]
		y += step[2]
		if x == hero_x and y == hero_y then
			return true
		elseif blocked(x, y) then
			break
		end
	end
	return false
end

local function catch_hero()
	picture("alarm", "surprise.png", { on = this, lasts = 1 })
	wait(1)
	say("Halt! Out you go.", { speaker = "Guard" })
	warp(nil, "entrance")
end

while true do
	if sees_hero() then
		cutscene(catch_hero)
	end
	wait(0.1)
end
