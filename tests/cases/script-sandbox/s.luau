say(`{io} {os} {setfenv} {coroutine} {debug} {loadstring} {(pcall(function() math.pi = 3 end))}`)
