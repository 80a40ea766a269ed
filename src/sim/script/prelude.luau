-- Runs once, before any script. Each verb yields its name and arguments to the engine,
-- which resumes it with whether that went well and the results.
local verbs, charge = ...
local yield = coroutine.yield

local function call(...)
	local ok, first, second = yield(...)
	if not ok then
		error(first, 0)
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

-- These can do work in proportion to an argument without a single turn of a loop, and pay for it.
local function metered(library, name, work)
	local plain = library[name]
	library[name] = function(...)
		local amount = work(...)
		if amount > 256 then
			charge(amount)
		end
		return plain(...)
	end
end

local function size(value)
	return if type(value) == "string" or type(value) == "table" then rawlen(value) else 0
end

for _, library in { string, utf8 } do
	for name, value in table.clone(library) do
		if type(value) == "function" and name ~= "byte" and name ~= "sub" and name ~= "len" then
			metered(library, name, function(text, sought)
				return size(text) * (1 + size(sought) // 16)
			end)
		end
	end
end
metered(utf8, "len", size)
for _, name in { "clear", "clone", "concat", "find", "maxn", "sort" } do
	metered(table, name, size)
end
metered(table, "insert", function(list, ...)
	return if select("#", ...) > 1 then size(list) else 0
end)
metered(table, "remove", function(list, index)
	return if index then size(list) else 0
end)
metered(table, "move", function(_, first, last)
	return (tonumber(last) or 0) - (tonumber(first) or 0)
end)

-- The engine seeds math.random from the game's own generator, so that replays and saves hold.
local seed, info = math.randomseed, debug.info
function math.randomseed() end

local function line_of(thread, chunk)
	for level = 0, 200 do
		local source, line = info(thread, level, "sl")
		if source == nil or source == chunk then
			return line
		end
	end
end

-- These reach outside a script, or tell the time.
coroutine, debug, require, loadstring, getfenv, setfenv = nil, nil, nil, nil, nil, nil
gcinfo, collectgarbage, newproxy = nil, nil, nil

return seed, line_of
