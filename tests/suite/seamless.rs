//! Worlds whose maps are walked between, and games whose files are read on other threads.

use crate::support::*;
use chipwalk::{Key, Options, Player, Replay, Saves};
use image::RgbaImage;
use serde_json::{Value, json};

const FLOOR: [&str; 4] = ["........"; 4];

/// A world of `columns` by `rows` maps of 8 by 4 cells, each with what `things` gives for its column and row.
fn world(settings: &str, [columns, rows]: [i32; 2], things: impl Fn(i32, i32) -> String) -> Desk {
    let desk = Desk::new();
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        desk.write(&format!("m{x}_{y}.tmx"), room(&FLOOR, &things(x, y)));
    }
    let pattern = json!({"regexp": "m(\\d+)_(\\d+)\\.tmx", "multiplierX": 128, "multiplierY": 64, "offsetX": -304});
    desk.write("all.world", json!({"patterns": [pattern]}).to_string());
    desk.write("game.toml", format!("id = 'test'\nstart = 'm0_0.tmx'\n{settings}"));
    desk
}

fn place(state: &Value) -> Value {
    json!([state["map"], state["hero"]["cell"]])
}

fn shot(desk: &Desk, input: &str, zoom: &str) -> RgbaImage {
    assert_eq!(
        desk.replay(".", input, &["--screenshot", "out.png", "--size", "120x90", "--zoom", zoom])
            .ok()
            .err,
        ""
    );
    desk.picture("out.png")
}

#[test]
fn a_walk_over_borders_looks_like_one_on_a_single_map() {
    let dog = npc("dog", [0, 3], "") + &opening();
    let lamp = |x: i32| object("", [x, 1], "light=4");
    let night = properties("ambient=#404080");
    let joined = world("", [3, 2], |x, y| match (x, y) {
        (0, 0) => objects(std::slice::from_ref(&dog)) + &night,
        (1, 0) => objects(&[lamp(2), npc("cat", [1, 2], "")]) + &night,
        _ => night.clone(),
    });
    joined.write("a.luau", "join('dog')");
    let things = objects(&[dog, lamp(10), npc("cat", [9, 2], "")]) + &night;
    let single = game("", room(&["........................"; 8], &things), "join('dog')");
    // Light is stippled by the pixels of the world, whose corner is elsewhere.
    joined.edit("all.world", "-304", "0");
    for (millis, zoom) in
        [(1700, "2"), (1900, "2"), (2000, "1.5"), (2100, "2"), (2400, "1"), (4100, "2")]
    {
        let input = format!("press right;wait {millis};stop");
        assert_eq!(
            differences(&shot(&joined, &input, zoom), &shot(&single, &input, zoom), 1),
            0,
            "{millis}"
        );
    }
}

#[test]
fn a_world_looks_the_same_wherever_its_corner_is() {
    let desk = world("", [3, 2], |_, _| objects(&[npc("cat", [1, 2], "")]));
    let input = "press right;wait 1900;stop";
    let far = ["2", "0.5", "0.125"].map(|zoom| shot(&desk, input, zoom));
    desk.edit("all.world", "-304", "4096");
    assert!(["2", "0.5", "0.125"].map(|zoom| shot(&desk, input, zoom)) == far);
}

#[test]
fn crossing_is_arriving() {
    let desk = world("", [2, 1], |x, _| {
        let background =
            object("", [0, 0], &format!("trigger=arrive;background=true;script={x}.luau"));
        objects(&[background, object("", [0, 1], &format!("set=stepped{x}"))])
    });
    for x in 0..2 {
        desk.write(&format!("{x}.luau"), format!("while true do print({x}) wait(1.5) end"));
    }
    for movement in ["grid", "grid8", "free"] {
        let input = format!("movement {movement};click 0 1;hold right 2200;wait 2000");
        assert_eq!(desk.printed(&input), "0 0 1 1", "{movement}");
        assert_eq!(desk.replay(".", &input, &[]).json()["flags"], json!(["stepped0", "stepped1"]));
    }
}

#[test]
fn a_click_leads_over_several_borders_and_round_walls() {
    let desk = world("", [3, 2], |_, _| String::new());
    desk.write("m1_0.tmx", room(&["#.......", "#.......", "#.......", "........"], ""));
    assert_eq!(place(&desk.after("click 18 5")), json!(["m2_1.tmx", [2, 1]]));
    assert_eq!(place(&desk.after("click 9 0")), json!(["m1_0.tmx", [1, 0]]));
    assert_eq!(place(&desk.after("hold right 3000")), json!(["m0_0.tmx", [7, 0]]));
}

#[test]
fn a_neighbour_keeps_the_hero_off_what_is_in_the_way_and_answers_to_flags() {
    let desk = world("", [2, 1], |x, _| {
        objects(&[if x == 0 {
            object("", [7, 1], "set=gone")
        } else {
            npc("guard", [0, 0], "if=!gone")
        }])
    });
    assert_eq!(place(&desk.after("hold right 3000")), json!(["m0_0.tmx", [7, 0]]));
    assert_eq!(
        place(&desk.after("hold right 3000;tap down;tap up;tap right")),
        json!(["m1_0.tmx", [0, 0]])
    );
}

#[test]
fn a_broken_neighbour_is_a_wall_and_a_warning() {
    let desk = world("", [2, 1], |_, _| String::new());
    desk.write("m1_0.tmx", "<map");
    let ran = desk.replay(".", "hold right 3000", &[]);
    assert_eq!(ran.err.matches("m1_0.tmx").count(), 1, "{}", ran.err);
    assert_eq!(place(&ran.json()), json!(["m0_0.tmx", [7, 0]]));
}

#[test]
fn maps_that_do_not_touch_are_not_drawn_together() {
    let desk = world("", [2, 1], |_, _| String::new());
    desk.edit("all.world", "128", "144");
    let apart = shot(&desk, "", "0.25");
    std::fs::remove_file(desk.path("all.world")).unwrap();
    assert!(shot(&desk, "", "0.25") == apart);
}

/// A long row of maps with wanderers on each, a companion, and a door from the twentieth back to the third.
fn lively() -> Desk {
    let desk = world("[hero]\nwalk_speed = 20", [40, 2], |x, y| {
        let mut things =
            vec![npc("a", [3, 2], "move=wander;rest=0.1"), npc("b", [5, 2], "move=follow")];
        things.extend((0..8).map(|x| object("", [x, 1], "solid=true")));
        match (x, y) {
            (0, 0) => things.extend([npc("dog", [1, 3], ""), opening()]),
            (20, 0) => things.push(object("", [4, 0], "to=m3_0.tmx;at=0,0;once=true")),
            _ => {}
        }
        objects(&things)
    });
    desk.write("a.luau", "join('dog')");
    desk
}

#[test]
fn a_world_survives_a_save_at_any_moment() {
    let desk = lively();
    let whole = desk.after("press right;wait 14000;stop");
    assert_eq!(whole["map"], "m17_0.tmx");
    for millis in [375, 400, 425, 450, 4000, 8600, 8625] {
        desk.replay(".", &format!("press right;wait {millis};stop"), &["--save", "s.json"]).ok();
        // A new press would be used up only when the step in hand has ended, as a held key is.
        let rest = format!("press right;wait {};stop", 14000 - millis);
        let loaded = desk.replay(".", &rest, &["--load", "s.json"]).json();
        assert_eq!(
            (&loaded["hash"], &loaded["npcs"]),
            (&whole["hash"], &whole["npcs"]),
            "{millis}"
        );
    }
}

#[test]
fn only_the_maps_that_were_entered_or_are_near_are_remembered() {
    let desk = lively();
    desk.replay(".", "hold right 7000", &["--save", "s.json"]).ok();
    let save = desk.read("s.json");
    assert_eq!(
        ["m0_0", "m0_1", "m17_1", "m39_0"].map(|map| save.contains(map)),
        [true, false, true, false]
    );
}

fn with_threads(desk: &Desk) -> Options {
    Options {
        background_loading: true,
        saves: Saves::Folder(desk.path("saves")),
        ..Options::default()
    }
}

#[test]
fn a_game_is_the_same_however_long_its_files_take() {
    let desk = lively();
    let input = "press right\nwait 9000\ntap cancel\npick 2\npick 1\ntap cancel\ntap cancel\nwait 900\ntap cancel\npick 3\npick 1\nwait 3000\nstop";
    let play = |mut options: Options| {
        let saves = options.saves.clone();
        let mut replay = Replay::parse(input, &mut options).unwrap();
        let mut player = Player::open_with(desk.path(""), Options { saves, ..options }).unwrap();
        let mut has_waited = false;
        while replay.tick(&mut player).unwrap() {
            has_waited |= player.is_loading();
        }
        assert_eq!(player.take_warnings(), [""; 0]);
        (player.hash(), has_waited)
    };
    let (hash, has_waited) = play(Options { saves: Saves::memory(), ..Options::default() });
    assert_eq!((play(with_threads(&desk)), has_waited), ((hash, true), false));
    assert!(
        std::fs::read_dir(desk.path("saves")).unwrap().all(|folder| folder
            .unwrap()
            .path()
            .join("autosave.json")
            .exists())
    );
}

#[test]
fn keys_that_are_pressed_while_a_game_waits_are_recorded_as_they_count() {
    let desk = lively();
    let mut player = Player::open_with(desk.path(""), with_threads(&desk)).unwrap();
    player.start_recording();
    for step in 0..40_000 {
        match step % 500 {
            0 => player.press(Key::Right),
            450 => player.release(Key::Right),
            _ => player.tick(),
        }
    }
    let recording = player.take_recording() + &player.stop_recording();
    assert_eq!(desk.after(&recording)["hash"], player.hash());
}

#[test]
fn a_reload_on_another_thread_keeps_the_hero_and_takes_the_edit() {
    let desk = world("", [2, 1], |_, _| String::new());
    let mut player = Player::open_with(desk.path(""), with_threads(&desk)).unwrap();
    desk.write("m1_0.tmx", room(&["#......."; 4], ""));
    player.start_reload();
    std::iter::repeat_with(|| player.finish_reload()).flatten().next().unwrap().unwrap();
    player.press(Key::Right);
    player.advance(std::time::Duration::from_secs(3));
    assert_eq!((player.map(), player.hero_cell()), ("m0_0.tmx", [7, 0]));
}

#[test]
fn a_broken_world_in_the_games_folder_is_named() {
    let desk = world("", [2, 1], |_, _| String::new());
    desk.edit("all.world", "]}", ",]}");
    assert!(desk.replay(".", "wait 10", &[]).ok().err.contains("all.world"));
}

/// Two maps side by side, with the hero at 6,1 of the first.
fn pair(west: &[String], east: &[String]) -> Desk {
    world("at = '6,1'", [2, 1], |x, _| objects(if x == 0 { west } else { east }))
}

#[test]
fn a_click_goes_round_what_is_just_over_the_border() {
    for hazard in ["pit=true", "at=7,3", "solid=true"] {
        let desk = pair(&[], &[object("", [0, 1], hazard)]);
        assert_eq!(place(&desk.after("click 12 1")), json!(["m1_0.tmx", [4, 1]]), "{hazard}");
    }
}

#[test]
fn a_click_finds_the_way_round_over_a_neighbour() {
    let wall: Vec<String> = (0..8).map(|x| object("", [x, 2], "solid=true")).collect();
    assert_eq!(place(&pair(&wall, &[]).after("click 6 3")), json!(["m0_0.tmx", [6, 3]]));
}

#[test]
fn a_lock_and_a_chest_answer_over_the_border() {
    let gate = object("", [0, 1], "takes=key;locked=Shut");
    let chest = object("", [0, 0], "item=key;solid=true;trigger=action");
    let desk = pair(&[], &[gate, chest]);
    let bumped = desk.after("hold right 1000");
    assert_eq!(json!([bumped["map"], bumped["messages"]]), json!(["m0_0.tmx", ["Shut"]]));

    let open = "click 7 0;tap right;tap confirm;dismiss";
    desk.replay(".", open, &["--save", "save.json"]).ok();
    let again = desk.replay(".", open, &["--load", "save.json"]).json();
    assert_eq!(json!([again["items"], again["messages"]]), json!([["key"], []]));
    assert_eq!(desk.after("click 8 0;dismiss")["items"], json!(["key"]));
}

#[test]
fn two_keys_cross_a_border_diagonally() {
    let state = pair(&[], &[])
        .after("movement grid8;press down;press right;wait 500;release down;release right");
    assert_eq!(place(&state), json!(["m1_0.tmx", [0, 3]]));
}

#[test]
fn a_script_can_send_off_a_follower_that_is_still_over_the_border() {
    let arrival = object("", [7, 3], "trigger=arrive;script=b.luau");
    let desk = pair(&[npc("dog", [5, 1], ""), opening()], &[arrival]);
    desk.write("a.luau", "join('dog')");
    let dog_after = |script: &str| {
        desk.write("b.luau", script).after("click 8 1;wait 3000")["npcs"][0]["cell"].clone()
    };
    assert_eq!(dog_after("walk_to('dog', 3, 3)"), json!([3, 3]));
    assert!(dog_after("leave('dog')")[0].as_i64().unwrap() >= 0);
}

#[test]
fn a_reload_that_breaks_a_neighbour_changes_nothing() {
    let desk = pair(&[], &[]);
    let options = Options { saves: Saves::memory(), ..Options::default() };
    let mut player = Player::open_with(desk.path("."), options).unwrap();
    desk.write("m1_0.tmx", "<map");
    assert!(player.reload().unwrap_err().to_string().contains("m1_0.tmx"));
    player.press(Key::Right);
    player.advance(std::time::Duration::from_secs(1));
    assert_eq!(player.map(), "m1_0.tmx");
}

#[test]
fn a_recording_holds_the_save_that_it_began_from() {
    let desk = pair(&[], &[]);
    let saved = desk.replay(".", "click 10 2", &["--save", "save.json"]).json();
    let save = chipwalk::Save::read(desk.path("save.json")).ok();
    let options = Options { saves: Saves::memory(), save, ..Options::default() };
    let mut player = Player::open_with(desk.path("."), options).unwrap();
    player.start_recording();
    desk.write("run.txt", player.stop_recording());
    assert_eq!(desk.run(&["replay", ".", "run.txt"]).json()["hash"], saved["hash"]);
}
