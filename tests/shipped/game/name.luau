-- An error that is caught goes through C++'s exceptions, which each build does in its own way.
assert(not pcall(error, "caught"))
set_flag("named " .. ask("Your name?"))
