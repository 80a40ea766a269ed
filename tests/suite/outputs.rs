//! No output replaces a file that the game uses, or one of another kind than it writes.

use crate::support::*;
use std::fs;

/// Each option that names an output, for the game or map `GAME` and the file `OUT`.
const COMMANDS: [&str; 9] = [
    "GAME --record OUT",
    "GAME --trace OUT",
    "render GAME -o OUT",
    "replay GAME none.txt --save OUT",
    "replay GAME none.txt --screenshot OUT --size 32x32",
    "replay GAME none.txt --animation OUT --size 32x32",
    "bench GAME --frames 1 --size 32x32 --screenshot OUT",
    "bench GAME --frames 1 --size 32x32 --trace OUT",
    "pack GAME -o OUT",
];

fn run(desk: &Desk, command: &str, game: &str, output: &str) -> Ran {
    let command = command.replace("GAME", game).replace("OUT", output);
    desk.write("none.txt", "wait 60").run(&command.split(' ').collect::<Vec<_>>())
}

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let desk = Desk::new();
    desk.write("a.tmx", map_with(""))
        .write("draft.tmx", map_with(""))
        .write("notes.png", "# To do\n");
    for command in COMMANDS {
        for name in ["draft.tmx", "notes.png"] {
            let before = desk.read(name);
            run(&desk, command, "a.tmx", name).fails_with(&[name, "is not replaced"]);
            assert_eq!(desk.read(name), before);
        }
    }
    desk.replay("a.tmx", "", &["--screenshot", "x", "--save", "./x"]).fails_with(&["two outputs"]);
}

#[test]
fn no_output_replaces_a_picture_that_any_part_of_the_game_uses() {
    let desk = Desk::new();
    let art = fs::read(desk.path("tree.png")).unwrap();
    let unused = r#"<tileset firstgid="900" tilewidth="4" tileheight="4"><image source="spare.png"/></tileset><layer"#;
    desk.write("game.toml", "start = 'a.tmx'")
        .write("a.tmx", map_with(&object("", [1, 0], "to=b.tmx")).replace("<layer", unused))
        .write("b.tmx", map_with(&object("", [1, 0], "script=b.luau")))
        .write("b.luau", "say('Hi', { portrait = 'face.png' })")
        .write("draft.tmx", map_with(&object("type='npc'", [1, 0], "sprite=guard.png")))
        .write("rooms/c.tmx", map_with("").replace("tiles.tsx", "../tiles.tsx"));
    for name in ["face.png", "spare.png", "guard.png"] {
        desk.write(name, &art);
    }
    fs::hard_link(desk.path("face.png"), desk.path("link.png")).unwrap();
    for game in [".", "rooms/c.tmx"] {
        for name in ["tiles.png", "rooms/../face.png", "spare.png", "guard.png", "link.png"] {
            let before = fs::read(desk.path(name)).unwrap();
            run(&desk, "render GAME -o OUT", game, name).fails_with(&["the game's own files"]);
            assert_eq!(fs::read(desk.path(name)).unwrap(), before);
        }
    }
}

#[test]
fn an_output_replaces_an_empty_file_and_its_own_earlier_self() {
    let desk = Desk::new();
    desk.write("a.tmx", map_with(""));
    for command in COMMANDS.into_iter().filter(|command| !command.starts_with("GAME")) {
        desk.write("out", "");
        run(&desk, command, "a.tmx", "out").ok();
        run(&desk, command, "a.tmx", "out").ok();
        assert!(desk.path("out").metadata().unwrap().len() > 0, "{command}");
    }
}

#[test]
fn a_window_that_never_opens_costs_no_earlier_recording() {
    let desk = Desk::new();
    desk.write("a.tmx", map_with("")).write("run.txt", "tap up");
    desk.run(&["a.tmx", "--record", "run.txt"]).fails_with(&["cannot open a window"]);
    assert_eq!(desk.read("run.txt"), "tap up");
}

#[test]
fn where_a_game_may_use_more_than_can_be_found_only_our_own_pictures_are_replaced() {
    let run_script = object("id='1'", [0, 0], "script=a.luau");
    for (game, script) in [
        ("start = 'a.tmx'\noops", ""),
        ("start = 'a.tmx'", "say('Hi', { portrait = 'face.png' }) if x then"),
        ("start = 'a.tmx'", "local p = 'fa' p ..= 'ce.png' say('Hi', { portrait = p })"),
    ] {
        let desk = Desk::new();
        let art = fs::read(desk.path("tree.png")).unwrap();
        desk.write("game.toml", game).write("a.luau", script).write("face.png", &art);
        desk.write("a.tmx", map_with(&run_script)).write("b.tmx", map_with(""));
        desk.run(&["render", "b.tmx", "-o", "face.png"]).fails_with(&["may be one of the game's"]);
        assert_eq!(fs::read(desk.path("face.png")).unwrap(), art);
        for _ in 0..2 {
            desk.run(&["render", "b.tmx", "-o", "shot.png"]).ok();
        }
    }
}
