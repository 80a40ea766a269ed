set_var("hp", 1)
require("./slime")
