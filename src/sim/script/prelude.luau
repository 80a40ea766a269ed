-- Runs once, before any script. Each verb yields its name and arguments to the engine,
-- which resumes it with whether that went well and the results.
local verbs = ...
local yield = coroutine.yield

-- Level 3 is the script that called the verb.
local function call(...)
	local ok, first, second = yield(...)
	if not ok then
		error(first, 3)
	end
	return first, second
end

for _, verb in verbs do
	_G[verb] = function(...)
		local first, second = call(verb, ...)
		if second == nil then
			return first
		end
		return first, second
	end
end

function give(item, count)
	call("give", item, count)
	if count ~= 0 then
		call("announce", item, count)
	end
end

function end_game(text)
	if text ~= nil then
		call("say", text)
	end
	call("end_game")
end

function print(...)
	local parts = table.pack(...)
	for index = 1, parts.n do
		parts[index] = tostring(parts[index])
	end
	call("print", table.concat(parts, "\t"))
end

-- Chance comes from the game's own generator, so that replays and saves hold.
function math.random(low, high)
	local chance = call("random")
	if low == nil then
		return chance
	elseif high == nil then
		low, high = 1, low
	end
	if high < low then
		error("math.random has no number to choose from", 2)
	end
	return math.floor(low + chance * (high - low + 1))
end

function math.randomseed() end

-- These reach outside a script, or tell the time.
coroutine, require, loadstring, getfenv, setfenv = nil, nil, nil, nil, nil
gcinfo, collectgarbage, newproxy = nil, nil, nil
