-- The functions that chipwalk gives to scripts, for editors. With luau-lsp, list this file under
-- the setting luau-lsp.types.definitionFiles. Times are in seconds, and paths start at the script.

export type Direction = "up" | "down" | "left" | "right" | "up-left" | "up-right" | "down-left" | "down-right"

-- "hero", or the name of an NPC on this map.
export type Who = string

export type Voice = { speaker: string?, portrait: string? }

export type Key = "up" | "down" | "left" | "right" | "confirm" | "cancel" | "jump" | "run" | "extra1" | "extra2" | "extra3" | "extra4"

export type Slot = number | "auto"

-- "#rrggbb", "#aarrggbb", or a name such as "red".
export type Color = string

export type Npc = Voice & {
	sprite: string?,
	facing: Direction?,
	move: ("stand" | "wander" | "follow")?,
	speed: number?,
	rest: (number | string)?,
	solid: boolean?,
	size: string?,
	level: number?,
	say: string?,
	script: string?,
	trigger: ("action" | "touch")?,
}

export type Widget = {
	x: number?,
	y: number?,
	anchor: ("top-left" | "top" | "top-right" | "left" | "center" | "right" | "bottom-left" | "bottom" | "bottom-right")?,
	on: Who?,
	z: number?,
	width: number?,
	height: number?,
	scale: number?,
	opacity: number?,
	color: Color?,
	window: boolean?,
	seconds: number?,
	lasts: number?,
}

-- The name of the object whose event started the script, or of the item that is being used.
declare this: string

declare function say(text: string, voice: Voice?): ()
declare function choose(text: string, choices: { string }, options: (Voice & { cancel: number?, default: number? })?): number
declare function ask(text: string, options: (Voice & { max: number?, default: string? })?): string

declare function give(item: string, count: number?, options: { quiet: boolean? }?): ()
declare function take(item: string, count: number?): boolean
declare function count(item: string): number
declare function flag(name: string): boolean
declare function set_flag(name: string, on: boolean?): ()
declare function var(name: string): any
declare function set_var(name: string, value: any): ()
declare function end_game(text: string?): ()
declare function lose_game(text: string?): ()
declare function save_game(slot: Slot?): boolean
declare function load_game(slot: Slot?): boolean
declare function has_save(slot: Slot?): boolean

declare function walk(who: Who, direction: Direction, cells: number?): boolean
declare function walk_to(who: Who, x: number, y: number): boolean
declare function face(who: Who, toward: Direction | Who): ()
declare function warp(map: string?, objectOrX: (string | number)?, y: number?): ()
declare function position(object: string): (number, number)
declare function facing(who: Who): Direction
declare function level_of(who: Who): number
declare function blocked(x: number, y: number): boolean
declare function npc_at(x: number, y: number): string?
declare function npcs(): { string }
declare function property(objectOrX: (string | number)?, nameOrY: string | number, name: string?): any

declare function set_tile(layer: string, x: number, y: number, tileset: string?, id: number?): ()
declare function add_npc(name: string, x: number, y: number, npc: Npc?): ()
declare function remove_npc(name: string): ()
declare function show(who: Who): ()
declare function hide(who: Who): ()
declare function set_sprite(who: Who, sprite: string): ()
declare function join(name: string): ()
declare function leave(name: string): ()
declare function party(): { string }

declare function wait(seconds: number?): ()
declare function play_time(): number
declare function wait_key(seconds: number?): Key?
declare function key_down(key: Key): boolean
declare function cutscene<A..., R...>(scene: (A...) -> R..., ...: A...): R...
declare function camera(whoOrX: (Who | number)?, secondsOrY: number?, seconds: number?): ()
declare function pan(x: number, y: number, seconds: number?): ()
declare function fade_out(seconds: number?): ()
declare function fade_in(seconds: number?): ()
declare function sound(file: string): ()
declare function music(file: string?): ()

declare function picture(id: string, file: string, options: Widget?): ()
declare function label(id: string, text: string, options: Widget?): ()
declare function panel(id: string, options: Widget?): ()
declare function change(id: string, options: Widget): ()
declare function erase(id: string, seconds: number?): ()

declare function ambient(color: Color, seconds: number?): ()
declare function weather(kind: ("rain" | "snow" | "fog" | "none")?, strength: number?, seconds: number?): ()
declare function light(who: Who, cells: number, color: Color?, seconds: number?): ()
declare function tint(color: Color?, seconds: number?): ()
declare function flash(color: Color?, seconds: number?): ()
declare function shake(pixels: number?, seconds: number?): ()
