//! The party, large characters, levels, looping maps and diagonal steps.

use crate::support::*;
use serde_json::{Value, json};

fn hero(desk: &Desk, input: &str) -> Value {
    desk.after(input)["hero"]["cell"].take()
}

#[test]
fn two_keys_step_diagonally_and_cut_no_corner() {
    let both = "press down;press right;wait 100;release down;release right";
    let after = |rows: &[&str], movement: &str| {
        hero(&game(&format!("movement = '{movement}'"), room(rows, ""), ""), both)
    };
    assert_eq!(after(&["@.", ".."], "grid8"), json!([1, 1]));
    assert_eq!(after(&["@#", ".."], "grid8"), json!([0, 1]));
    assert_eq!(after(&["@#", "#."], "grid8"), json!([0, 0]));
}

#[test]
fn a_path_takes_diagonals_too() {
    let desk = scripted("movement = 'grid8'", "");
    assert_eq!(hero(&desk, "click 4 4;wait 1450;stop"), json!([4, 4]));
    assert_ne!(hero(&scripted("", ""), "click 4 4;wait 1450;stop"), json!([4, 4]));
}

/// A bridge runs along row 1, from column 2 to 6, over a road down column 4. Its stairs are at each end.
fn bridge(start: [i32; 2], things: &[String], script: &str) -> Desk {
    let deck: Vec<&str> =
        (0..27).map(|cell| if (12..15).contains(&cell) { "4" } else { "0" }).collect();
    let layer = format!(
        "<layer name='Over the road'>{}<data encoding='csv'>{}</data></layer>",
        properties("level=1"),
        deck.join(",")
    );
    let stairs = [(1, 0), (2, 1), (6, 1), (7, 0)]
        .map(|(x, level)| object("", [x, 1], &format!("to_level={level}")));
    let map = room(
        &["...#.#...", "...#.#...", "...#.#..."],
        &(layer + &objects(&stairs) + &objects(things)),
    );
    game(&format!("at = '{},{}'", start[0], start[1]), map, script)
}

fn place(character: &Value) -> Value {
    json!([character["cell"][0], character["cell"][1], character["level"]])
}

#[test]
fn stairs_lead_over_a_bridge_that_cannot_be_stepped_off() {
    let desk = bridge([0, 1], &[], "");
    for movement in ["grid", "grid8", "free"] {
        let end = |input: &str| place(&desk.after(&format!("movement {movement};{input}"))["hero"]);
        assert_eq!(
            end("hold right 1000;hold down 500;hold up 500"),
            json!([4, 1, 1]),
            "{movement}"
        );
        assert_eq!(end("hold right 3000"), json!([8, 1, 0]), "{movement}");
        assert_eq!(end("click 8 0"), json!([8, 0, 0]), "{movement}");
    }
}

#[test]
fn a_bridge_carries_a_hero_who_glides_over_diamonds() {
    let desk = bridge([0, 1], &[], "");
    desk.edit("a.tmx", "orthogonal", "isometric");
    let end = |millis: u32| {
        place(&desk.after(&format!("movement free;press down;hold right {millis};stop"))["hero"])
    };
    assert_eq!([end(1000), end(3000)], [json!([4, 1, 1]), json!([8, 1, 0])]);
}

#[test]
fn characters_and_events_meet_only_on_their_own_level() {
    let things = [
        npc("guard", [4, 1], "level=1;say=Halt"),
        object("", [4, 1], "level=1;item=deck"),
        object("", [4, 1], "item=road"),
    ];
    let under = bridge([4, 0], &things, "").after("tap confirm;tap down;dismiss;tap down");
    assert_eq!(
        (place(&under["hero"]), &under["messages"]),
        (json!([4, 2, 0]), &json!(["Found: road"]))
    );
    let desk = bridge([0, 1], &things, "");
    let over = desk.after("hold right 2000;tap confirm");
    assert_eq!((place(&over["hero"]), &over["messages"]), (json!([3, 1, 1]), &json!(["Halt"])));
    assert!(desk.checked().contains("1 warning") && desk.checked().contains("cannot be reached"));
}

#[test]
fn a_bridge_hides_who_is_under_it_and_not_who_is_on_it() {
    let picture = |things: &[String]| {
        let desk = bridge([0, 1], things, "");
        desk.replay(".", "", &["--screenshot", "out.png", "--size", "144x48", "--zoom", "1"]).ok();
        image::imageops::crop_imm(&desk.picture("out.png"), 64, 16, 16, 16).to_image()
    };
    let bare = picture(&[]);
    assert!(
        picture(&[npc("a", [4, 1], "")]) == bare && picture(&[npc("a", [4, 1], "level=1")]) != bare
    );
}

/// Fails unless a game that is saved after each of `moments` ends as one that never was.
#[track_caller]
fn assert_survives_saves(desk: &Desk, start: &str, moments: &[u32]) {
    let whole = desk.after(&format!("{start};wait 4000;stop"));
    for millis in moments {
        desk.replay(".", &format!("{start};wait {millis};stop"), &["--save", "s.json"]).ok();
        let loaded =
            desk.replay(".", &format!("wait {};stop", 4000 - millis), &["--load", "s.json"]).json();
        assert_eq!(
            (&loaded["hash"], &loaded["npcs"]),
            (&whole["hash"], &whole["npcs"]),
            "{millis}"
        );
    }
}

#[test]
fn a_follower_finds_the_stairs_and_keeps_its_level_through_a_save() {
    let desk = bridge([8, 1], &[npc("dog", [0, 0], "move=follow")], "");
    assert_eq!(place(&desk.after("wait 4000")["npcs"][0]), json!([7, 1, 0]));
    assert_survives_saves(&desk, "", &[600, 700, 1200, 1900]);
}

#[test]
fn level_means_nothing_on_a_map_with_no_stairs() {
    let desk = game(
        "",
        room(
            &["@.."],
            &objects(&[npc("orc", [1, 0], "level=3"), npc("boss", [2, 0], "level=high")]),
        ),
        "",
    );
    assert_eq!(hero(&desk, "tap right"), json!([0, 0]));
}

#[test]
fn a_large_npc_blocks_and_answers_on_each_of_its_cells() {
    let wide = npc("ogre", [1, 1], "size=2x2;say=Grr")
        .replace("\"16\" height=\"16\"", "\"32\" height=\"32\"");
    for ogre in [npc("ogre", [1, 1], "size=2x2;say=Grr"), wide] {
        let end = game("", room(&["....", "....", "...@"], &objects(&[ogre])), "")
            .after("tap left;tap confirm");
        assert_eq!((&end["hero"]["cell"], &end["messages"]), (&json!([3, 2]), &json!(["Grr"])));
        assert_eq!(
            (&end["npcs"][0]["cell"], &end["npcs"][0]["facing"]),
            (&json!([1, 1]), &json!("right"))
        );
    }
}

#[test]
fn a_large_npc_takes_only_ways_that_it_fits() {
    let rows = ["...#...", ".......", "...#...", ".......", "......@"];
    let script = "add_npc('ogre', 0, 0, { size = '2x2' }) print(walk('ogre', 'right', 5), position('ogre')) print(walk_to('ogre', 5, 0), blocked(6, 1), blocked(2, 1), play_time() > 2.5)";
    assert_eq!(
        game("", room(&rows, &objects(&[opening()])), script).printed("wait 5000"),
        "false 1 0 true true false true"
    );
}

#[test]
fn large_wanderers_never_overlap_and_survive_a_save() {
    let giants =
        [0, 3, 6].map(|x| npc(&format!("n{x}"), [x, 0], "size=2x3;move=wander;rest=0;speed=9"));
    let watcher = object("", [0, 0], "trigger=arrive;background=true;script=a.luau");
    let rows = [".........", ".........", ".........", "....#....", ".........", "........@"];
    let script = "while true do local held = 0 for x = 0, 8 do for y = 0, 5 do held += if npc_at(x, y) then 1 else 0 end end assert(held >= 18 and not npc_at(4, 3)) wait(0.05) end";
    game("", room(&rows, &(objects(&giants) + &objects(&[watcher]))), script).after("wait 20000");
    assert_survives_saves(&game("", room(&rows, &objects(&giants)), ""), "", &[500, 1700]);
}

/// A dog and a cat join at once. The door at the right leads to `b.tmx`, whose own at the left leads back.
fn with_party() -> Desk {
    let things = [
        opening(),
        npc("Dog", [1, 1], "say=Woof"),
        npc("Dog", [1, 1], "if=away;say=Far from home"),
        npc("cat", [0, 3], "if=!away").replace("<object", "<object gid='3'"),
        object("", [6, 0], "to=b.tmx;set=away"),
    ];
    let desk = game(
        "[keys]\nextra1 = 'b.luau'",
        room(&["@......", ".......", "......."], &objects(&things)),
        "join('dog') join('cat') join('dog')",
    );
    desk.write("b.tmx", room(&[".@....."], &objects(&[object("", [0, 0], "to=a.tmx")])))
        .write("b.luau", "leave('cat') print(unpack(party()))");
    desk
}

fn cells(state: &Value) -> Value {
    state["npcs"].as_array().unwrap().iter().map(|npc| json!([npc["name"], npc["cell"]])).collect()
}

#[test]
fn the_party_walks_in_line_and_never_blocks_the_hero() {
    let desk = with_party();
    for movement in ["grid", "free"] {
        let end = desk.after(&format!("movement {movement};click 5 0;wait 3000"));
        assert_eq!(cells(&end), json!([["Dog", [4, 0]], ["cat", [3, 0]]]), "{movement}");
    }
    assert_eq!(hero(&desk, "hold right 1000;wait 500;hold left 1000"), json!([0, 0]));
    assert_survives_saves(&desk, "tap right;tap right;wait 400", &[0, 100, 300]);
}

#[test]
fn the_party_comes_through_doors_and_a_member_that_leaves_stays_behind() {
    let desk = with_party();
    let away = "hold right 1500;wait 1000;hold right 750;wait 500";
    let end = desk.after(&format!("{away};tap confirm"));
    assert_eq!(
        (cells(&end), &end["messages"]),
        (json!([["Dog", [3, 0]], ["cat", [2, 0]]]), &json!(["Far from home"]))
    );
    assert_survives_saves(&desk, away, &[0]);
    assert_eq!(desk.printed(&format!("{away};tap extra1")), "Dog");
    let back =
        desk.replay(".", "hold right 1500;wait 1000;tap extra1;tap left;wait 1000", &[]).json();
    assert_eq!((&back["map"], cells(&back)), (&json!("a.tmx"), json!([["Dog", [0, 0]]])));
}

#[test]
fn an_added_npc_runs_its_script() {
    let desk = scripted(
        "",
        "add_npc('imp', 1, 0, { script = 'imp.luau', trigger = 'touch', say = 'Boo' })",
    );
    desk.write("imp.luau", "say(this)").run(&["pack", ".", "-o", "game.pack"]).ok();
    desk.replay("game.pack", "", &["--save", "s.json"]).ok();
    assert_eq!(
        desk.replay("game.pack", "tap right;dismiss", &["--load", "s.json"]).json()["messages"],
        json!(["Boo", "imp"])
    );
}

#[test]
fn the_hero_and_paths_go_over_edges_that_join() {
    let rows = ["@..#..", "...#..", "...#..", "...#..", "...#.."];
    let looping = |axes: &str| game("", room(&rows, &properties(&format!("loop={axes}"))), "");
    for movement in ["grid", "free"] {
        let end = |axes: &str| {
            hero(&looping(axes), &format!("movement {movement};hold left 250;hold up 250"))
        };
        assert_eq!(
            [end("x"), end("y"), end("X, Y")],
            [json!([5, 0]), json!([0, 4]), json!([5, 4])],
            "{movement}"
        );
    }
    assert_eq!(hero(&looping("x"), "click 4 2"), json!([4, 2]));
    let chased = game(
        "",
        room(&rows, &(properties("loop=x") + &objects(&[npc("dog", [4, 0], "move=follow")]))),
        "",
    );
    assert_eq!(chased.after("wait 2000")["npcs"][0]["cell"], json!([5, 0]));
    assert_survives_saves(&chased, "tap left", &[300, 600]);
}

#[test]
fn a_looping_map_looks_like_its_copies_side_by_side() {
    let picture = |copies: usize, setting: &str| {
        let rows = [".#..##", "#.....", "...#..", "......", ".#...#", "......"]
            .map(|row| row.repeat(copies));
        let rows: Vec<&str> = rows.iter().map(String::as_str).cycle().take(6 * copies).collect();
        let mut things = vec![opening()];
        for (x, y) in (0..copies as i32 * copies as i32)
            .map(|copy| (copy % copies as i32 * 6, copy / copies as i32 * 6))
        {
            things.extend([npc("", [x + 5, y + 2], ""), object("gid='3'", [x + 2, y + 4], "")]);
        }
        let script = format!(
            "hide('hero') for x = 0, {0} do for y = 0, {0} do set_tile('Ground', x * 6 + 2, y * 6, 'tiles', 5) end end camera({1}, {1}, 0) wait(9)",
            copies - 1,
            copies / 2 * 6
        );
        let desk = game("", room(&rows, &(objects(&things) + &properties(setting))), &script);
        desk.replay(".", "", &["--screenshot", "out.png", "--size", "400x300", "--zoom", "1.5"])
            .ok();
        desk.picture("out.png")
    };
    assert!(picture(1, "loop=x,y") == picture(5, ""));
}
