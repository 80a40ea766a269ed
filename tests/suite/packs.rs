//! What belongs to a game: what its scripts can reach, and what `pack` takes.

use crate::support::*;
use std::fs;

/// A game in the folder `g`, whose one map runs `script` on arrival and has its tileset outside.
fn game(desk: &Desk, script: &str, settings: &str) {
    desk.write("g/game.toml", format!("id = 'g'\nstart = 'a.tmx'\n{settings}"))
        .write("g/a.tmx", inner_map(&object("", [0, 0], "trigger=arrive;script=a.luau")))
        .write("g/a.luau", script);
}

fn inner_map(objects: &str) -> String {
    map_with(objects).replace("tiles.tsx", "../tiles.tsx")
}

fn add_pictures(desk: &Desk, names: &[&str]) {
    for name in names {
        desk.write(name, fs::read(desk.path("tree.png")).unwrap());
    }
}

#[test]
fn a_script_reaches_outside_its_game_only_for_what_is_included() {
    let desk = Desk::new();
    add_pictures(&desk, &["far/a.png", "far/man_down.png", "g/own.png"]);
    desk.write("far/b.tmx", inner_map("")).write("far/c.wav", "");
    let absolute = format!("set_sprite('hero', {:?})", desk.path("far/a.png"));
    for (call, included) in [
        ("say('', { portrait = '../far/a.png' })", "../far/a.png"),
        ("set_sprite('hero', '..\\\\far/a.png#1')", "../far"),
        ("add_npc('a', 0, 0, { sprite = '../far/man' })", "../far/man_down.png"),
        ("warp('../far/b.tmx')", "../far"),
        ("sound('../far/c.wav')", "../far"),
        ("music('../far/c.wav')", "../far"),
        (&absolute, "../far"),
    ] {
        game(&desk, call, "include = ['../far/a']");
        let refusal = desk.replay("g", "", &[]).err;
        assert!(refusal.contains("outside the game's folder"), "{call}: {refusal}");
        game(&desk, call, &format!("include = ['{included}']"));
        assert_eq!(desk.replay("g", "", &[]).ok().err, "", "{call}");
    }
    game(&desk, "set_sprite('hero', '../g/own.png')", "");
    assert_eq!(desk.replay("g", "", &[]).ok().err, "");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../far", desk.path("g/link")).unwrap();
        game(&desk, "set_sprite('hero', 'link/a.png')", "");
        assert!(desk.replay("g", "", &[]).err.contains("outside the game's folder"));
    }
}

#[test]
fn the_scripts_of_a_bare_map_reach_the_folder_that_holds_both() {
    let desk = Desk::new();
    add_pictures(&desk, &["g/art/a.png", "far.png"]);
    let map = map_with(&object("", [0, 0], "trigger=arrive;script=../scripts/a.luau"));
    desk.write("g/maps/a.tmx", map.replace("tiles.tsx", "../../tiles.tsx"));
    for (file, is_refused) in [("../art/a.png", false), ("../../far.png", true)] {
        desk.write("g/scripts/a.luau", format!("set_sprite('hero', '{file}')"));
        assert_eq!(desk.replay("g/maps/a.tmx", "", &[]).err.contains("outside"), is_refused);
    }
}

/// The names of the files in a pack.
fn packed(desk: &Desk) -> Vec<String> {
    let archive = zip::ZipArchive::new(fs::File::open(desk.path("p")).unwrap()).unwrap();
    archive.file_names().map(|name| name.unwrap().rsplit('/').next().unwrap().to_owned()).collect()
}

fn pack(desk: &Desk) -> Ran {
    desk.run(&["pack", "g", "-o", "p"])
}

#[test]
fn a_pack_plays_as_its_folder_does_or_pack_says_what_to_list() {
    let scripts = [
        (
            true,
            "local dir, ext = 'art/', '.png'\nlocal function face(n) return dir .. n .. ext end\nsay('', { portrait = face('king') })",
        ),
        (true, "add_npc('k', 1, 1, { sprite = 'art/knight' })"),
        (true, "for _, who in { 'art/knight' } do set_sprite('hero', who) end"),
        (true, "warp(string.format('level%d.tmx', position('hero') + 2))"),
        (true, "warp(('%s%d.tmx'):format('level', 2))"),
        (true, "local voice = {}\nvoice.portrait = 'art\\\\\\107ing.png'\nsay('', voice)"),
        (true, "assert(pcall(warp, [[level2.tmx]]))"),
        (
            true,
            "set_tile('Ground', 1, 0, ('EXTRA'):lower(), 0)\nwalk('hero', 'down')\nwalk('hero', 'up')",
        ),
        (false, "set_sprite('hero', ('gnp.gnik/tra'):reverse())"),
        (false, "set_var('who', 'ght')\nset_sprite('hero', 'art/kni' .. var('who'))"),
        (
            false,
            "local function path(folder) return folder .. '/king.png' end\nsay('', { portrait = path('art') })",
        ),
    ];
    let extra = r#"<tileset firstgid="900" name="extra"><tile id="0"><image source="art/rug.png"/><properties><property name="script" value="rug.luau"/></properties></tile></tileset><layer"#;
    for (is_found, script) in scripts {
        let desk = Desk::new();
        add_pictures(&desk, &["g/art/king.png", "g/art/knight_down.png", "g/art/rug.png"]);
        desk.write("g/level2.tmx", inner_map("")).write("g/rug.luau", "set_flag('rug')");
        let make = |settings: &str| {
            game(&desk, script, settings);
            desk.edit("g/a.tmx", "<layer", extra);
            desk.edit("g/game.toml", "id", "at = '0,0'\nid");
            pack(&desk).ok().err
        };
        let mut warnings = make("");
        if !is_found {
            assert!(
                warnings.contains("under `include`") && warnings.contains("art/k"),
                "{script}: {warnings}"
            );
            warnings = make("include = ['art']");
        }
        assert_eq!(warnings, "", "{script}");
        let [folder, pack] =
            ["g", "p"].map(|game| desk.replay(game, "wait 900;dismiss;tap right", &[]));
        assert_eq!((folder.err.as_str(), pack.err.as_str()), ("", ""), "{script}");
        assert_eq!(folder.json(), pack.json(), "{script}");
    }
}

#[test]
fn from_outside_a_pack_takes_only_what_is_named_outright_and_lists_it() {
    let desk = Desk::new();
    add_pictures(&desk, &["private/passport.png", "shared/guard.png"]);
    desk.write("private/diary.txt", "Dear diary")
        .write("private/keys", "1234").write("shared/b.tmx", inner_map(""))
        .write("shared/all.world", r#"{"maps": [{"fileName": "b.tmx"}, {"fileName": "../private/plan.tmx", "x": 48}]}"#)
        .write("private/plan.tmx", inner_map(""))
        .write("g/room.toml", "chips = '../tiles.png'\nchip_size = 1\nwidth = 1\nformat = 'bytes'\ncells = '../private/diary.txt'");
    game(
        &desk,
        "local n = 1\nlocal _ = { `../private/{n}.png`, '../private/passport.png', 'room.toml' }",
        "",
    );
    let unread = r#"<properties><property name="music" value="../private/keys"/></properties><tileset firstgid="900" source="../private/keys"/><layer"#;
    desk.edit("g/a.tmx", "<layer", unread);
    desk.edit(
        "g/a.tmx",
        "</objectgroup>",
        &(object("type='npc'", [2, 1], "sprite=../shared/guard.png;to=../shared/b.tmx")
            + "</objectgroup>"),
    );

    let ran = pack(&desk).ok();
    let mut files = packed(&desk);
    files.sort();
    assert_eq!(
        files,
        [
            "a.luau",
            "a.tmx",
            "b.tmx",
            "chipwalk-pack.toml",
            "game.toml",
            "guard.png",
            "room.toml",
            "tiles.png",
            "tiles.tsx"
        ]
    );
    let listed: Vec<&str> = ran
        .out
        .lines()
        .filter_map(|line| line.strip_prefix("from outside the game's folder: "))
        .collect();
    assert_eq!(listed, ["../shared/b.tmx", "../shared/guard.png", "../tiles.png", "../tiles.tsx"]);
    for name in ["passport.png", "diary.txt", "all.world"] {
        assert!(
            ran.err.lines().any(|line| line.contains(name) && line.contains("`include`")),
            "{name}: {}",
            ran.err
        );
    }

    // Once the game is sure to need the list of cells, the pack cannot do without it.
    game(&desk, "warp('room.toml')", "");
    pack(&desk).fails_with(&["diary.txt", "`include`", "is not packed"]);
    game(&desk, "warp('room.toml')", "include = ['../private/diary.txt']");
    assert!(pack(&desk).ok().out.contains("diary.txt"));
    assert_eq!(desk.replay("p", "wait 900", &[]).json()["map"], "room.toml");
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_game_is_outside_it() {
    let desk = Desk::new();
    add_pictures(&desk, &["private/passport.png"]);
    game(&desk, "local _ = `{position('hero')}.png`", "[hero]\nsprite = 'hero.png'");
    for (link, target) in [("g/a.png", "../private/passport.png"), ("g/hero.png", "../tree.png")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    assert!(pack(&desk).ok().out.contains("from outside the game's folder: hero.png"));
    assert!(!packed(&desk).contains(&"a.png".to_owned()));
}

#[test]
fn of_a_tiled_project_a_pack_takes_only_the_classes() {
    let desk = Desk::new();
    game(&desk, "", "");
    desk.edit(
        "g/a.tmx",
        "</objectgroup>",
        &(object("type='sign'", [0, 0], "trigger=arrive") + "</objectgroup>"),
    );
    let class = r#"{"name": "sign", "members": [{"name": "say", "value": "Hello"}]}"#;
    desk.write("my.tiled-project", format!(r#"{{"commands": [{{"command": "upload --token SECRET"}}], "propertyTypes": [{class}]}}"#));
    assert!(pack(&desk).ok().out.contains("my.tiled-project (only its classes)"));
    let mut archive = zip::ZipArchive::new(fs::File::open(desk.path("p")).unwrap()).unwrap();
    let project =
        std::io::read_to_string(archive.by_name("game/my.tiled-project").unwrap()).unwrap();
    assert!(!project.contains("SECRET"), "{project}");
    assert_eq!(desk.replay("p", "", &[]).json()["messages"][0], "Hello");
}

#[test]
fn a_program_whose_pack_is_damaged_says_so_and_does_not_play_the_demo() {
    let desk = Desk::new();
    desk.write("a.tmx", map_with("")).run(&["pack", "a.tmx", "-o", "game", "--executable"]).ok();
    let mut bytes = std::fs::read(desk.path("game")).unwrap();
    let name = b"chipwalk-pack.toml";
    let listed = bytes.windows(name.len()).rposition(|part| part == name).unwrap();
    bytes[listed] = b'x';
    std::fs::write(desk.path("game"), bytes).unwrap();
    // This process's other children may still hold `game` open, and it then cannot be run.
    finish(desk.command("cp").args(["game", "run-me"])).ok();
    finish(&mut desk.command(desk.path("run-me").to_str().unwrap()))
        .fails_with(&["chipwalk-pack.toml"]);
}
