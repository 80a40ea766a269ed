-- Runs once, before any script. Each verb yields its name and arguments to the engine,
-- which resumes it with whether that went well and the results.
local verbs, charge = ...
local yield, running = coroutine.yield, coroutine.running
local info, match = debug.info, string.match

-- The file and line that a thread has come to, as Luau starts a message with them.
local function where_in(thread)
	for level = 0, 200 do
		local source, line = info(thread, level, "sl")
		if source == nil then
			break
		elseif match(source, "^script%d") then
			return `{source}:{line}: `
		end
	end
	return ""
end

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

function give(item, count, options)
	call("give", item, count, options)
	if count ~= 0 and not (options and options.quiet) then
		call("announce", item, count)
	end
end

for _, verb in { "end_game", "lose_game" } do
	_G[verb] = function(text)
		if text ~= nil then
			call("say", text)
		end
		call(verb)
	end
end

-- An error is raised again after the cutscene has ended, so it has to carry its own place.
local function with_place(problem)
	local is_bare = type(problem) == "string" and not match(problem, "^script%d")
	return if is_bare then where_in(running()) .. problem else problem
end

local function end_cutscene(ok, ...)
	call("end cutscene")
	if not ok then
		error(..., 0)
	end
	return ...
end

function cutscene(scene, ...)
	call("cutscene", scene)
	return end_cutscene(xpcall(scene, with_place, ...))
end

function require(name)
	local module = call("require", name)
	if module.run then
		local run = module.run
		module.run = nil
		module.value = run()
		module.is_loaded = true
	elseif not module.is_loaded then
		error(`{name} has not finished loading; modules cannot require one another in a circle`, 0)
	end
	return module.value
end

function print(...)
	local parts = table.pack(...)
	for index = 1, parts.n do
		parts[index] = tostring(parts[index])
	end
	call("print", table.concat(parts, "\t"))
end

-- The library can do much work without one turn of a loop. It pays in bytes: before a call for what
-- it will read, and after it for what it has made.
local type, rawlen, rawget, select, next = type, rawlen, rawget, select, next
local tonumber = tonumber
local FREE_BYTES = 256
local BYTES_PER_VALUE = 16

local function size(value)
	local kind = type(value)
	return if kind == "string" or kind == "table" then rawlen(value) else 0
end

local function pay_for_results(...)
	local first = ...
	local bytes = select("#", ...) * BYTES_PER_VALUE + (if type(first) == "string" then #first else 0)
	if bytes > FREE_BYTES then
		charge(bytes)
	end
	return ...
end

local function meter(library, name, bytes_read)
	local plain = library[name]
	library[name] = function(...)
		if bytes_read then
			local bytes = bytes_read(...)
			-- What is not a number fails this test, and is charged as endless.
			if not (bytes <= FREE_BYTES) then
				charge(bytes)
			end
		end
		return pay_for_results(plain(...))
	end
end

local function search(text, sought)
	return size(text) * (1 + size(sought) // 16)
end

local function magnitude(number)
	return math.abs(tonumber(number) or 0)
end

-- Going through the keys beyond a table's list is itself the payment for them.
local function whole_table(list)
	if type(list) ~= "table" then
		return 0
	end
	local length = rawlen(list)
	for _ in next, list, if rawget(list, length) ~= nil then length else nil do
	end
	return length
end

local function sorting(list)
	local bytes = size(list)
	if type(list) == "table" and type(rawget(list, 1)) == "string" then
		for index = 1, rawlen(list) do
			local item = rawget(list, index)
			bytes += if type(item) == "string" then #item else 0
		end
	end
	local _, passes = math.frexp(size(list))
	return bytes * passes
end

for _, name in { "find", "gmatch", "gsub", "match", "split" } do
	meter(string, name, search)
end
for _, name in { "format", "lower", "pack", "packsize", "reverse", "unpack", "upper" } do
	meter(string, name, size)
end
meter(string, "byte")
meter(string, "sub")
meter(string, "rep", function(_, count)
	return math.min(tonumber(count) or 0, 2 ^ 26)
end)
meter(utf8, "codepoint")
meter(utf8, "len", size)
meter(utf8, "offset", size)
meter(_G, "tonumber", size)
meter(_G, "unpack")

for _, name in { "clear", "clone", "maxn" } do
	meter(table, name, whole_table)
end
meter(table, "concat", size)
meter(table, "find", size)
meter(table, "sort", sorting)
meter(table, "unpack")
meter(table, "create", function(count)
	return math.min(magnitude(count), 2 ^ 22) * BYTES_PER_VALUE
end)
meter(table, "insert", function(list, ...)
	return if select("#", ...) > 1 then size(list) else 0
end)
meter(table, "remove", function(list, index)
	return if index then size(list) else 0
end)
meter(table, "move", function(_, first, last)
	-- Luau wraps an index that is out of its range around, to the far end.
	local is_in_range = magnitude(first) < 2 ^ 31 and magnitude(last) < 2 ^ 31
	return if is_in_range then (tonumber(last) or 0) - (tonumber(first) or 0) else math.huge
end)

-- The engine seeds math.random from the game's own generator, so that replays and saves hold.
local seed = math.randomseed
function math.randomseed() end

-- These reach outside a script, or tell the time.
coroutine, debug, loadstring, getfenv, setfenv = nil, nil, nil, nil, nil
gcinfo, collectgarbage, newproxy = nil, nil, nil

return seed, where_in
