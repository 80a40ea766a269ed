require("./send_home")()
