local shop = require("./shop")

shop.open({
	{ name = "Potion", item = "potion", price = 3 },
	{ name = "Rope", item = "rope", price = 10 },
})
say("Come again!")
