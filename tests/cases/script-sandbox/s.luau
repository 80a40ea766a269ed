say(`{io} {os} {require} {coroutine} {debug} {loadstring} {(pcall(function() math.pi = 3 end))}`)
