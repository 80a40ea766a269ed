-- Runs when the hero arrives in the village: see the object `hud` in maps/village.tmx.
-- {gem} is how many gems the hero has. The label keeps itself up to date.
label("hud", "{icon=gem} {gem}", { x = 4, y = 4, scale = 0.67, window = true })
