local quests = {}

-- Adds a quest to the log, or replaces its note.
function quests.note(title: string, note: string)
	local log = var("quests") or { titles = {}, notes = {} }
	if not log.notes[title] then
		table.insert(log.titles, title)
	end
	log.notes[title] = note
	set_var("quests", log)
end

return quests
