set_flag("ran")
walk("nobody", "up")
set_flag("never")
