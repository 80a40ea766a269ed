warp(nil, 1, 0)
end_game("Done.")
