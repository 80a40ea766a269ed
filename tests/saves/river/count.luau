wait(2)
set_flag("counted")
