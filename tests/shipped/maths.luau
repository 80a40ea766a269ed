-- Puts results that C libraries round differently into the game's state, and so into its hash.
local results = {}
for n = 1, 200 do
	local x = n / 7
	table.insert(results, { math.sin(x), math.pow(x, 1.3), x ^ -0.7, math.log(x), math.atan2(x, 3), math.random() })
end
set_var("maths", results)
set_flag("maths")
