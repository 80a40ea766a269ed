-- The functions that chipwalk gives to scripts, for editors. With luau-lsp, list this file under
-- the setting luau-lsp.types.definitionFiles. Times are in seconds, and paths start at the script.

export type Direction = "up" | "down" | "left" | "right" | "up-left" | "up-right" | "down-left" | "down-right"

-- "hero", or the name of an NPC on this map.
export type Who = string

export type Voice = { speaker: string?, portrait: string? }

export type Npc = {
	sprite: string?,
	facing: Direction?,
	move: ("stand" | "wander" | "follow")?,
	speed: number?,
	rest: (number | string)?,
	solid: boolean?,
	say: string?,
}

-- The name of the object whose event started the script.
declare this: string

declare function say(text: string, voice: Voice?): ()
declare function choose(text: string, choices: { string }, voice: Voice?): number
declare function wait(seconds: number?): ()

declare function walk(who: Who, direction: Direction, cells: number?): boolean
declare function walk_to(who: Who, x: number, y: number): boolean
declare function face(who: Who, toward: Direction | Who): ()
declare function position(who: Who): (number, number)
declare function warp(map: string?, objectOrX: (string | number)?, y: number?): ()

declare function give(item: string, count: number?): ()
declare function take(item: string, count: number?): boolean
declare function count(item: string): number
declare function flag(name: string): boolean
declare function set_flag(name: string, on: boolean?): ()
declare function var(name: string): any
declare function set_var(name: string, value: (boolean | number | string)?): ()

declare function set_tile(layer: string, x: number, y: number, tileset: string?, id: number?): ()
declare function add_npc(name: string, x: number, y: number, npc: Npc?): ()
declare function remove_npc(name: string): ()
declare function show(who: Who): ()
declare function hide(who: Who): ()
declare function set_sprite(who: Who, sprite: string): ()

declare function camera(x: number?, y: number?, seconds: number?): ()
declare function fade_out(seconds: number?): ()
declare function fade_in(seconds: number?): ()
declare function sound(file: string): ()
declare function music(file: string?): ()
declare function end_game(text: string?): ()
