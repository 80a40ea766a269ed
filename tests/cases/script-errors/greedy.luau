local hoard = string.rep("x", 100e6)
