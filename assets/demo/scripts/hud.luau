-- Shows the hit points and coins. The codes keep the label up to date, on every map.
label("hud", "{icon=heart}{hp}/{max_hp}  {icon=coin}{coin}", { x = 4, y = 4, scale = 0.67, window = true, seconds = 0.3 })
