//! Saves, through `replay --save` and `--load`.

use crate::support::*;
use serde_json::json;

#[test]
fn a_save_and_a_pack_of_version_1_open_whole() {
    let (desk, pack) = (Desk::new(), &ours("tests/saves/version-1.chipwalk"));
    let end = desk.replay(pack, "", &["--load", &ours("tests/saves/version-1.json")]).json();
    assert_eq!(
        (&end["map"], &end["hero"]["cell"], &end["items"]),
        (&json!("village.tmx"), &json!([8, 9]), &json!(["gem"]))
    );
    assert_eq!(
        (&end["flags"], end["npcs"].as_array().unwrap().len()),
        (&json!(["chest_open", "got_key"]), 4)
    );
    let again = desk
        .replay(
            pack,
            "click 8 7;click 9 3;dismiss",
            &["--load", &ours("tests/saves/version-1.json")],
        )
        .json();
    assert_eq!(
        (&again["map"], &again["items"]),
        (&json!("house.tmx"), &json!(["gem"])),
        "the chest stays empty"
    );
}

#[test]
fn loading_gives_the_hash_that_was_saved_with_what_scripts_did() {
    let (desk, game) = (Desk::new(), &ours("tests/cases/script-stage"));
    let drawn = ["--screenshot", "out.png", "--size", "96x64"];
    let saved = desk
        .replay(
            game,
            "wait 2000;tap right",
            &[&drawn[..], &["--save", "a.json", "--npcs", "2"]].concat(),
        )
        .json();
    let picture = desk.picture("out.png");
    assert_eq!(desk.replay(game, "", &[&drawn[..], &["--load", "a.json"]].concat()).json(), saved);
    assert_eq!(desk.picture("out.png"), picture);
    desk.replay(game, "wait 100", &["--save", "a.json"]).fails_with(&["during a cutscene"]);

    let pit = &ours("tests/cases/cell-pit");
    let over = desk.replay(pit, "hold right 900", &["--save", "b.json"]).json();
    assert_eq!(desk.replay(pit, "", &["--load", "b.json"]).json(), over);
}

#[test]
fn a_save_loads_after_the_maps_are_edited() {
    let desk = Desk::new();
    let (coin, npc) = (object("id='7'", [1, 0], "item=coin"), |cell| {
        object("id='8' type='npc' name='a'", cell, "")
    });
    desk.write("game.toml", "start = 'a.tmx'").write(
        "a.tmx",
        map_with(&(object("id='1' type='start'", [0, 0], "") + &coin + &npc([0, 1]))),
    );
    desk.replay(".", "tap right;dismiss;tap right", &["--save", "a.json"]).ok();

    // A wall where the hero stood, a new object before the coin, and the NPC moved.
    desk.write(
        "a.tmx",
        map_with(&(object("id='9'", [0, 0], "item=gem") + &npc([2, 1]) + &coin))
            .replace("1,1,1,1", "1,1,2,1"),
    );
    let end = desk.replay(".", "tap left;dismiss;tap right", &["--load", "a.json"]).json();
    assert_eq!((&end["items"], &end["npcs"][0]["cell"]), (&json!(["coin", "gem"]), &json!([2, 1])));

    std::fs::rename(desk.path("a.tmx"), desk.path("b.tmx")).unwrap();
    let ran = desk.write("game.toml", "start = 'b.tmx'").replay(".", "", &["--load", "a.json"]);
    assert!(ran.err.contains("goes on from b.tmx"));
    assert_eq!(ran.json()["items"], json!(["coin"]));
}

#[test]
fn a_damaged_or_newer_save_is_refused_and_left_as_it_is() {
    let (desk, game) = (Desk::new(), &ours("assets/starter"));
    let good = desk.read(&ours("tests/saves/version-1.json"));
    let newer = good.replace("\"version\":1", "\"version\":3");
    for (save, cause) in [
        (&good[..200], "damaged"),
        ("", "damaged"),
        (&good.replace("\"gem\":1", "\"gem\":9"), "checksum"),
        (&newer, "newer chipwalk"),
    ] {
        desk.write("a.json", save)
            .replay(game, "", &["--load", "a.json", "--save", "a.json"])
            .fails_with(&["a.json", cause]);
        assert_eq!(desk.read("a.json"), save);
    }
}

#[test]
fn killed_two_hundred_times_while_saving_a_whole_save_always_loads() {
    let (desk, map) = (Desk::new(), &ours("tests/cases/grid-numbers/map.toml"));
    let started = std::time::Instant::now();
    desk.replay(map, "", &["--npcs", "1800", "--save", "a.json"]).ok();
    let (life, mut killed) = (started.elapsed(), 0);
    for round in 0..200 {
        let mut command = desk.command(PROGRAM);
        command.args([
            "replay",
            map,
            "input.txt",
            "--npcs",
            "1800",
            "--save",
            "a.json",
            "--seed",
            &round.to_string(),
        ]);
        let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        std::thread::sleep(life * (round * 37 % 100) / 100);
        child.kill().unwrap();
        killed += u32::from(!child.wait().unwrap().success());
        assert_eq!(
            desk.replay(map, "", &["--load", "a.json"]).json()["npcs"].as_array().unwrap().len(),
            1800
        );
    }
    assert!(killed > 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_fills_up_costs_nothing_of_the_last_save() {
    let (desk, map) = (Desk::new(), &ours("tests/cases/grid-numbers/map.toml"));
    desk.replay(map, "", &["--save", "a.json"]).ok();
    let (before, files) = (desk.read("a.json"), desk.path("").read_dir().unwrap().count());
    let small_disk = "trap '' XFSZ; ulimit -f 8; exec \"$0\" \"$@\"";
    finish(desk.command("sh").args([
        "-c",
        small_disk,
        PROGRAM,
        "replay",
        map,
        "input.txt",
        "--npcs",
        "1500",
        "--save",
        "a.json",
    ]))
    .fails_with(&["a.json: cannot be written"]);
    assert_eq!((desk.read("a.json"), desk.path("").read_dir().unwrap().count()), (before, files));
}

#[test]
fn saving_over_a_slot_asks_first() {
    let desk = Desk::new();
    desk.write("a.tmx", map_with(&object("type='start'", [0, 0], "")));
    let (save, leave) = ("tap cancel;tap down;tap confirm;tap confirm", "tap cancel;tap cancel");
    let load = "tap cancel;tap down;tap down;tap confirm;tap confirm";
    for (answer, column) in
        [("tap confirm", 0), ("tap cancel", 0), ("tap up;tap confirm", 1), ("pick 1", 1)]
    {
        let input = format!("{save};{leave};tap right;{save};{answer};{leave};tap down;{load}");
        assert_eq!(
            desk.replay("a.tmx", &input, &[]).json()["hero"]["cell"],
            json!([column, 0]),
            "{answer}"
        );
    }
}

#[test]
fn quitting_asks_first_only_if_something_is_unsaved() {
    let desk = Desk::new();
    desk.write("a.tmx", map_with(&object("type='start'", [0, 0], "")));
    let quit = "tap cancel;tap up;tap confirm";
    let save = "tap cancel;tap down;tap confirm;tap confirm;tap cancel;tap cancel";
    // A game that has not quit goes on to walk down.
    let has_quit = |input: String| {
        let end =
            desk.replay("a.tmx", &format!("{input};wait 900;tap cancel;tap down"), &[]).json();
        end["hero"]["cell"][1] == 0
    };
    assert!(has_quit(quit.to_owned()));
    assert!(has_quit(format!("tap right;{save};{quit}")));
    assert!(has_quit(format!("tap right;{quit};tap up;tap confirm")));
    assert!(!has_quit(format!("tap right;{quit};tap confirm")));
}

#[test]
fn a_tiles_background_script_that_has_left_its_map_is_saved_on_the_next() {
    let desk = Desk::new();
    let event = "<property name='script' value='a.luau'/><property name='background' value='true'/><property name='once' value='true'/>";
    let tileset = format!(
        "<tileset firstgid='900' name='b'><tile id='0'><image source='tree.png'/><properties>{event}</properties></tile></tileset><layer"
    );
    desk.write(
        "a.tmx",
        map_with(&object("type='start'", [0, 0], ""))
            .replace("<layer", &tileset)
            .replace("1,1,1,1,1,1", "1,900,1,1,1,1"),
    )
    .write("b.tmx", map_with(""))
    .write("a.luau", "warp('b.tmx') wait(2) set_flag('late')");
    desk.replay("a.tmx", "tap right;wait 1000", &["--save", "a.json"]).ok();
    assert_eq!(
        desk.replay("a.tmx", "wait 2000", &["--load", "a.json"]).json()["flags"],
        json!(["late"])
    );
}

#[test]
fn a_wall_built_on_the_hero_never_leaves_it_on_the_far_side() {
    let desk = Desk::new();
    let start = object("id='1' type='start'", [0, 0], "");
    desk.write("a.tmx", map_with(&start));
    desk.replay("a.tmx", "click 1 0", &["--save", "a.json"]).ok();
    let walls = [[1, 0], [1, 1], [0, 1]].map(|cell| object("", cell, "solid=true"));
    for count in [2, 3] {
        desk.write("a.tmx", map_with(&(start.clone() + &walls[..count].concat())));
        let end = desk.replay("a.tmx", "", &["--load", "a.json"]).json();
        assert_eq!(end["hero"]["cell"][0], 0);
    }
}
