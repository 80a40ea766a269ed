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
