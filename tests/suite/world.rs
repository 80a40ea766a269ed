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
