warp("world.ldtk#Cave", "Way_in")
