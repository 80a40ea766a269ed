-- A module: shows a balloon from the `emotes` folder over a character, for a second.
return function(who: string, kind: string)
	picture("emote", `../emotes/{kind}.png`, { on = who, lasts = 1 })
end
