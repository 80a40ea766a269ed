-- A turn-based battle against one monster. Copy this file into your game, and change it as you like.
-- The hero's numbers are the variables `hp`, `max_hp` and `attack`, and the item `potion` heals.

export type Monster = { name: string, picture: string, backdrop: string?, hp: number, attack: number }
export type Outcome = "won" | "lost" | "fled"

local DEFAULT_HP, DEFAULT_ATTACK = 20, 4
local POTION_HP = 10
local ESCAPE_CHANCE = 0.75

local Z = 1000 -- in front of any HUD
local STAGE_Y = -42 -- the middle of the backdrop, from that of the screen
local BAR_WIDTH = 64
local WIDGETS = { "shade", "frame", "backdrop", "foe", "name", "track", "bar", "hero" }

local function set_stage(monster: Monster)
	local function at(x: number, y: number, options: any)
		options.anchor, options.x, options.y, options.z, options.seconds = "center", x, STAGE_Y + y, Z, 0.3
		return options
	end
	-- Widgets cover `flash` and `shake`, so the shade lets some of the map through.
	panel("battle_shade", at(0, 0, { width = 4096, height = 4096, color = "#101018", opacity = 0.75 }))
	panel("battle_frame", at(0, 0, { width = 248, height = 118 }))
	if monster.backdrop then
		picture("battle_backdrop", monster.backdrop, at(0, 0, { width = 240, height = 110 }))
	end
	picture("battle_foe", monster.picture, at(0, 8, {}))
	label("battle_name", monster.name, at(0, -44, { scale = 0.67 }))
	panel("battle_track", at(0, -33, { width = BAR_WIDTH + 2, height = 6, color = "black" }))
	panel("battle_bar", at(0, -33, { width = BAR_WIDTH, height = 4, color = "red" }))
	label("battle_hero", "HP {hp}/{max_hp}", at(-92, 74, { scale = 0.67, window = true }))
	wait(0.3)
end

local function clear_stage()
	for _, id in WIDGETS do
		erase(`battle_{id}`, 0.3)
	end
	set_var("points", nil)
	wait(0.3)
end

-- Returns the damage of one blow, and keeps it in `points` for the message.
local function roll(attack: number): number
	local damage = attack + math.random(0, 1)
	set_var("points", damage)
	return damage
end

local function hit_monster(share_left: number)
	-- The bar is anchored by its middle, so it moves left as it shrinks.
	local width = BAR_WIDTH * share_left
	change("battle_bar", { width = width, x = (width - BAR_WIDTH) / 2, seconds = 0.3 })
	change("battle_foe", { color = "red" })
	for _, x in { 6, -5, 3, -2, 0 } do
		change("battle_foe", { x = x, seconds = 0.06 })
		wait(0.06)
	end
	change("battle_foe", { color = "white" })
	say("You deal {points} damage!")
end

local function hit_hero(damage: number)
	change("battle_foe", { scale = 1.25, seconds = 0.1 })
	wait(0.1)
	set_var("hp", math.max(var("hp") - damage, 0))
	flash("red", 0.25)
	shake(4, 0.25)
	change("battle_foe", { scale = 1, seconds = 0.2 })
	wait(0.25)
	say("You take {points} damage!")
end

local function take_turns(monster: Monster): Outcome
	local monster_hp = monster.hp
	while var("hp") > 0 do
		local action = choose("What will you do?", { "Attack", "Potion", "Run" })
		if action == 1 then
			monster_hp = math.max(monster_hp - roll(var("attack")), 0)
			hit_monster(monster_hp / monster.hp)
			if monster_hp == 0 then
				erase("battle_foe", 0.4)
				say("You won the battle!")
				return "won"
			end
		elseif action == 2 then
			if not take("potion") then
				say("You have no potion.")
				continue -- it costs no turn
			end
			set_var("hp", math.min(var("hp") + POTION_HP, var("max_hp")))
			flash("green", 0.25)
			say("You drink a potion, and have {hp} HP.")
		elseif math.random() < ESCAPE_CHANCE then
			say("You got away.")
			return "fled"
		else
			say("The monster blocks the way!")
		end
		hit_hero(roll(monster.attack))
	end
	say("You lost the battle.")
	return "lost"
end

local battle = {}

-- After "lost", `hp` is 0: the caller heals the hero or ends the game.
function battle.fight(monster: Monster): Outcome
	set_var("max_hp", var("max_hp") or var("hp") or DEFAULT_HP)
	set_var("hp", var("hp") or var("max_hp"))
	set_var("attack", var("attack") or DEFAULT_ATTACK)
	set_stage(monster)
	say("A monster attacks!")
	local outcome = take_turns(monster)
	clear_stage()
	return outcome
end

return battle
