local answer = choose("Which?", { "One", "Two", "Three" })
say(`{this} {answer}`)
