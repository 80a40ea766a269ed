for n = 1, 99 do
	wait(0.5)
	set_flag(`beat{n}`)
end
