export type Ware = { name: string, item: string, price: number }

local shop = {}

function shop.open(wares: { Ware })
	local choices = {}
	for _, ware in wares do
		table.insert(choices, ware.name)
	end
	table.insert(choices, "Leave")

	while true do
		local ware = wares[choose("What will it be? You have {coin} coins.", choices, { cancel = #choices })]
		if not ware then
			break
		end
		set_var("price", ware.price)
		if choose("That is {price} coins.", { "Buy", "Back" }, { cancel = 2 }) == 1 then
			if take("coin", ware.price) then
				give(ware.item)
			else
				say("You cannot afford it.")
			end
		end
	end
	set_var("price", nil)
end

return shop
