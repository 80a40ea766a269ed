say(`{count("gem")} {flag("a")}`)
