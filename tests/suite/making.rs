//! `new`, `check` and `pack`, and the tutorial that uses them.

use crate::support::*;
use serde_json::json;
use std::fs;

#[test]
fn the_tutorial_leads_from_an_empty_map_to_a_finished_quest() {
    let desk = Desk::new();
    let page = desk.read(&ours("docs/tutorial.md"));
    let block = |kind: &str| {
        page.split(&format!("```{kind}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    let rows =
        page.lines().filter(|line| line.starts_with("| ") && line.contains(',')).map(|row| {
            let cells: Vec<&str> = row.split('|').map(str::trim).collect();
            let (x, y) = cells[3].split_once(',').unwrap();
            let properties: Vec<&str> = cells[4].split('`').skip(1).step_by(2).collect();
            object(
                &format!("name='{}' type='{}'", cells[1], cells[2]),
                [x, y].map(|at| at.parse().unwrap()),
                &properties.join(";"),
            )
        });
    let garden = map_with(&rows.collect::<String>())
        .replace(r#"width="3" height="2""#, r#"width="12" height="10""#);

    desk.run(&["new", "quest"]).ok();
    desk.write(
        "quest/maps/garden.tmx",
        garden
            .replace("tiles.tsx", "../tilesets/outdoors.tsx")
            .replace("1,1,1,1,1,1", &"1,".repeat(120)),
    );
    desk.write("quest/game.toml", block("toml")).write("quest/scripts/gran.luau", block("luau"));
    assert!(desk.run(&["check", "quest"]).ok().out.ends_with("0 errors, 2 warnings\n"));
    desk.run(&["pack", "quest", "-o", "quest.chipwalk"]).ok();
    let end = desk.replay("quest", block("replay"), &[]).json();
    assert_eq!(
        (&end["state"], &end["flags"], &end["npcs"][0]["cell"]),
        (&json!("game-over"), &json!(["chest_open"]), &json!([7, 9]))
    );
    assert_eq!(end["messages"][0], "It is locked.");

    fs::remove_dir_all(desk.path("quest")).unwrap();
    assert_eq!(desk.replay("quest.chipwalk", block("replay"), &[]).json(), end);
}

#[test]
fn new_names_the_game_after_its_folder_and_replaces_nothing() {
    let desk = Desk::new();
    desk.run(&["new", "a/it's 王"]).ok();
    assert!(desk.run(&["check", "a/it's 王"]).ok().out.ends_with("0 errors, 0 warnings\n"));
    assert_eq!(
        desk.read("a/it's 王/game.toml").parse::<toml::Table>().unwrap()["title"].as_str(),
        Some("it's 王")
    );
    desk.run(&["new", "b/it's 王"]).ok();
    let id = |game: &str| {
        desk.read(&format!("{game}/it's 王/game.toml")).parse::<toml::Table>().unwrap()["id"]
            .clone()
    };
    assert_ne!(id("a"), id("b"));
    desk.write("b/maps/house.tmx", "mine")
        .run(&["new", "b"])
        .fails_with(&["house.tmx", "exists already"]);
    assert_eq!(
        (desk.read("b/maps/house.tmx").as_str(), desk.path("b/game.toml").exists()),
        ("mine", false)
    );
}

#[test]
fn the_demo_has_no_problem_and_its_pack_plays_the_same() {
    let (desk, demo, input) =
        (Desk::new(), &ours("assets/demo"), &ours("tests/demo/walkthrough.txt"));
    assert!(desk.run(&["check", demo]).ok().out.ends_with("0 errors, 0 warnings\n"));
    desk.run(&["pack", demo, "-o", "demo"]).ok();
    let packed = desk.run(&["replay", "demo", input]);
    assert_eq!(packed.err, "");
    assert_eq!(packed.json(), desk.run(&["replay", demo, input]).json());
}

#[test]
fn check_lists_every_problem_in_one_run_with_its_line() {
    let desk = Desk::new();
    let objects = [
        object("type='start'", [0, 0], "soild=true"),
        object("", [0, 1], "to=gone.tmx"),
        object("", [0, 1], "at=1,0"),
        object("", [0, 1], "at=islnd"),
        object("", [0, 1], "script=bad.luau;needs=kye"),
        object("type='npc'", [0, 1], "sprite=nobody.png;item=key;script=a.luau"),
        object("name='island'", [2, 0], "say=Hello"),
    ];
    desk.write("game.toml", "start = 'a.tmx'\nfont = 'gone.ttf'")
        .write("a.tmx", map_with(&objects.concat()).replace("1,1,1,1,1,1", "1,2,1,1,2,1"));
    desk.write("bad.luau", "say('a')\nif then")
        .write(
            "a.luau",
            "-- sound('no.wav')\nlocal t = { sound = 'loud' }\nsya('a')\nsound('gone.wav')",
        )
        .write("stray.tmx", map_with(""));
    let ran = desk.run(&["check", "game.toml"]);
    let expected = [
        "warning: a.luau:3: there is no function or variable sya; did you mean \"say\"?",
        "error: a.luau:4: gone.wav: no such file",
        r#"warning: a.tmx:2: unknown property "soild"; did you mean "solid"?"#,
        "error: a.tmx:3: gone.tmx: no such file",
        "error: a.tmx:4: the hero would arrive in a wall, at 1,0 of a.tmx",
        r#"error: a.tmx:5: a.tmx has no object called "islnd"; did you mean "island"?"#,
        r#"error: a.tmx:6: "kye" is needed here, but is never given or set; did you mean "key"?"#,
        "error: a.tmx:7: nobody.png: no such file",
        r#"warning: a.tmx:8: the event of "island" at 2,0 cannot be reached"#,
        "error: bad.luau:2: syntax error",
        "warning: game.toml: the game has no id",
        "error: gone.ttf: no such file",
        "warning: stray.tmx: nothing leads to this map",
    ];
    assert!(
        ran.out.lines().count() == expected.len()
            && ran.out.lines().zip(expected).all(|(line, start)| line.starts_with(start)),
        "{}",
        ran.out
    );
    ran.fails_with(&["8 errors, 5 warnings"]);
    desk.run(&["pack", "game.toml", "-o", "game"]).fails_with(&["is not packed"]);
    assert!(!desk.path("game").exists());
}

#[test]
fn check_finds_misspelt_names_in_scripts_and_passes_the_rest() {
    let desk = Desk::new();
    let objects = object("type='npc' name='King'", [1, 0], "script=a.luau;item=key;if=!met_kin");
    desk.write("a.tmx", map_with(&objects));
    let sound = "set_flag('met_king') give('Potion') set_var('gold', 1) local total = 0\n\
        for n = 1, 3 do set_flag(`door{n}`) total += n end for _, gem in { 'ruby' } do give(gem) end\n\
        function helper(count: number, ...) return math.max(count, total), select('#', ...) end\n\
        print(flag('door2'), count('ruby'), take('key'), var('gold'), helper(1), this)\n\
        face('king', 'HERO') face(this, 'Up') walk('hero', 'left') add_npc('Cat', 0, 0) hide('cat')";
    let slips = [
        ("print(flag('met_kign'))", "\"met_king\""),
        ("set_flag('Met_king', false)", "\"met_king\""),
        ("print(count('Potoin'))", "\"Potion\""),
        ("take('potion')", "\"Potion\""),
        ("print(var('glod'))", "\"gold\""),
        ("print(totall)", "\"total\""),
        ("toatl = 1", "\"total\""),
        ("print(math.flor(1))", "\"floor\""),
        ("walk('hero', 'rigth')", "\"right\""),
        ("face('hero', 'dwon')", "\"down\""),
        ("add_npc('a', 0, 0, { facing = 'lefft' })", "\"left\""),
        ("hide('kng')", "\"king\""),
        ("warp('maps\\castle.tmx')", "mapscastle.tmx: no such file"),
    ];
    let lines: Vec<&str> = slips.iter().map(|(line, _)| *line).collect();
    let found =
        desk.write("a.luau", format!("{}\n{sound}", lines.join("\n"))).run(&["check", "a.tmx"]).out;
    assert_eq!(found.lines().count(), slips.len() + 1, "{found}");
    for (number, (line, (_, hint))) in found.lines().zip(slips).enumerate() {
        assert!(
            line.contains(&format!("a.luau:{}:", number + 1)) && line.contains(hint),
            "{found}"
        );
    }
    assert!(found.trim_end().ends_with("did you mean \"met_king\"?"), "{found}");
}

#[test]
fn check_takes_a_script_that_is_nested_as_deep_as_luau_allows() {
    let desk = Desk::new();
    let nested = format!(
        "local a = {}1{}\nprint(a{})",
        "(".repeat(900),
        ")".repeat(900),
        " .. a".repeat(200)
    );
    desk.write("a.tmx", map_with(&object("", [0, 0], "script=a.luau"))).write("a.luau", nested);
    desk.run(&["check", "a.tmx"]).ok();
    desk.write("a.luau", format!("print(1{})", " + a".repeat(500_000)));
    desk.run(&["check", "a.tmx"]).fails_with(&["1 error"]);
}

#[test]
fn check_decodes_every_sound() {
    let desk = Desk::new();
    let [flac, mp3] =
        ["flac", "mp3"].map(|kind| fs::read(ours(&format!("tests/sounds/tone.{kind}"))).unwrap());
    desk.write("a.tmx", map_with(&object("", [0, 0], "script=a.luau")))
        .write("a.luau", "sound('a.flac') music('a.mp3') sound('cut.flac') sound('bad.ogg')")
        .write("a.flac", &flac)
        .write("a.mp3", mp3)
        .write("cut.flac", &flac[..flac.len() / 2])
        .write("bad.ogg", [&b"OggS"[..], &[0; 200]].concat());
    let ran = desk.run(&["check", "a.tmx"]);
    assert!(
        ran.out.contains("bad.ogg: cannot be played") && ran.out.contains("cut.flac: is damaged"),
        "{}",
        ran.out
    );
    ran.fails_with(&["1 error, 1 warning"]);
}

#[test]
fn check_finds_texts_that_have_lost_their_translation() {
    let desk = Desk::new();
    let script = "say('Hello, there')\nsay(`You have {position('hero')} G`)\nsay(`Door {position('hero')}`)\n\
        choose('Go?', { 'Now', 'Later' }, { speaker = 'King' })\nfor _, line in { 'Kept' } do say(line) end say('...')";
    let keys = [
        "Hello there",
        "You have {n} G",
        "Door 1",
        "Go?",
        "Now",
        "King",
        "Kept",
        "Sign",
        "Resume",
        "T",
    ];
    let translation: String = keys.iter().map(|key| format!("'{key}' = 'x'\n")).collect();
    desk.write(
        "game.toml",
        "id = 'a'\ntitle = 'T'\nstart = 'a.tmx'\n[translations]\nfr = 'fr.toml'",
    )
    .write("a.tmx", map_with(&object("", [0, 0], "say=Sign;item=gem;script=a.luau")))
    .write("a.luau", script)
    .write("fr.toml", translation);
    assert_eq!(
        desk.run(&["check", "game.toml"]).ok().out.lines().collect::<Vec<_>>(),
        [
            r#"warning: a.luau:1: "Hello, there" has no translation into fr; the key at fr.toml:1 is nearly it"#,
            r#"warning: a.luau:2: "You have … G" is put together while running, and no key of fr is any of its forms"#,
            r#"warning: a.luau:4: "Later" has no translation into fr"#,
            r#"warning: a.tmx:2: "gem" has no translation into fr"#,
            r#"warning: fr.toml:1: no text of the game is "Hello there""#,
            r#"warning: fr.toml:2: no text of the game is "You have {n} G""#,
            "game.toml: 0 errors, 6 warnings",
        ]
    );
}

#[test]
fn a_pack_holds_what_is_used_and_reads_nothing_else() {
    let desk = Desk::new();
    let map = |objects: &str| map_with(objects).replace("tiles.tsx", "../tiles.tsx");
    let art = fs::read(desk.path("tree.png")).unwrap();
    desk.write("g/game.toml", "start = 'a.tmx'")
        .write("g/a.tmx", map(&object("", [0, 0], "trigger=arrive;script=a.luau")));
    desk.write("g/a.luau", "local art = 'used.png' -- 'unused.png'\nset_sprite('hero', art)\nsay('unused.png')\nwarp(`level{1 + 1}.tmx`)");
    desk.write("g/level2.tmx", map(""))
        .write("g/draft.tmx", map(""))
        .write("g/used.png", &art)
        .write("g/unused.png", &art)
        .write("g/.env", "secret");
    ["one", "two"].into_iter().for_each(|name| drop(desk.run(&["pack", "g", "-o", name]).ok()));
    assert_eq!(fs::read(desk.path("one")).unwrap(), fs::read(desk.path("two")).unwrap());
    let archive = zip::ZipArchive::new(fs::File::open(desk.path("one")).unwrap()).unwrap();
    let mut names: Vec<_> = archive
        .file_names()
        .map(|name| name.unwrap().rsplit('/').next().unwrap().to_owned())
        .collect();
    names.sort();
    assert_eq!(
        names,
        [
            "a.luau",
            "a.tmx",
            "chipwalk-pack.toml",
            "game.toml",
            "level2.tmx",
            "tiles.png",
            "tiles.tsx",
            "used.png"
        ]
    );
    desk.run(&["pack", "g", "-o", "g/a.tmx"]).fails_with(&["one of the game's own files"]);

    // No check can see this name, and the file is there on the disk, but the pack cannot reach it.
    desk.write(
        "g/a.luau",
        format!(
            "warp(string.reverse({:?}))",
            desk.path("g/draft.tmx").to_str().unwrap().chars().rev().collect::<String>()
        ),
    );
    assert!(desk.run(&["pack", "g", "-o", "one"]).ok().err.contains("draft.tmx"));
    assert_eq!(
        ["g", "one"].map(|game| desk.replay(game, "wait 500", &[]).code),
        [Some(0), Some(1)]
    );

    let whole = fs::read(desk.path("two")).unwrap();
    desk.write("cut", &whole[..whole.len() / 2])
        .replay("cut", "", &[])
        .fails_with(&["cut: is a damaged pack"]);
}

#[test]
fn the_editor_definitions_and_the_manual_name_every_script_function() {
    let desk = Desk::new();
    let (definitions, manual) = (
        desk.read(&ours("assets/starter/chipwalk.d.luau")),
        ["scripts", "screen", "light"]
            .map(|page| desk.read(&ours(&format!("docs/{page}.md"))))
            .concat(),
    );
    let declared: Vec<&str> = definitions
        .lines()
        .filter_map(|line| line.strip_prefix("declare function ")?.split(['(', '<']).next())
        .collect();
    assert!(
        declared.len() == 57 && declared.iter().all(|name| manual.contains(&format!("`{name}(")))
    );
    desk.write("a.tmx", map_with(&object("", [0, 0], "trigger=arrive;script=a.luau")));
    desk.write(
        "a.luau",
        declared.iter().map(|name| format!("assert({name}, '{name}')\n")).collect::<String>(),
    );
    assert_eq!(desk.replay("a.tmx", "", &[]).ok().err, "");
}

#[test]
fn every_script_of_the_recipes_is_one_that_a_case_runs() {
    let entries = |folder: std::path::PathBuf| {
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
    };
    let cases = entries(ours("tests/cases").into())
        .filter(|case| case.to_string_lossy().contains("recipe-"));
    let scripts: Vec<String> =
        cases.flat_map(entries).filter_map(|file| fs::read_to_string(file).ok()).collect();
    let manual = fs::read_to_string(ours("docs/recipes.md")).unwrap();
    let blocks: Vec<&str> =
        manual.split("```luau\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(blocks.len() >= 5);
    for block in blocks {
        assert!(scripts.iter().any(|script| script == block), "{block}");
    }
}

#[test]
fn help_has_examples_and_completions_know_the_commands() {
    let desk = Desk::new();
    for command in ["play", "render", "replay", "bench", "check", "new", "pack"] {
        let help = desk.run(&[command, "--help"]).ok().out;
        assert!(
            help.contains(&format!("\n  chipwalk {command} ")) && !help.contains('\x1b'),
            "{help}"
        );
        assert!(desk.run(&["completions", "bash"]).ok().out.contains(command));
    }
}

#[test]
fn check_looks_into_branches_options_and_renames() {
    let desk = Desk::new();
    let game =
        "id = 'a'\nstart = 'a.tmx'\n[translations]\nja = 'ja.toml'\n[renamed]\n'old.tmx' = 'b.tmx'";
    let script = "say(if count('x') > 0 then 'One' else 'Two')\n\
        say(count('x') > 0 and 'Three' or 'Four', { speeker = 'x' })";
    desk.write("game.toml", game).write("ja.toml", "One = '1'").write("a.luau", script);
    let said = desk
        .write("a.tmx", map_with(&object("", [0, 0], "script=a.luau")))
        .run(&["check", "."])
        .out;
    for words in [
        "\"Two\" has no",
        "\"Three\" has no",
        "\"Four\" has no",
        "no option speeker",
        "is now b.tmx",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
    assert!(!said.contains("One"), "{said}");
}
