//! A game as its players get it.

use crate::support::*;
use std::fs;

/// A game, and the program `quest` that holds it.
fn packed() -> Desk {
    let desk = scripted("", "");
    desk.run(&["pack", ".", "--executable", "-o", "quest"]).ok();
    desk
}

/// Which languages the game that `program` plays has. The demo has two, and ours one.
fn languages_of(desk: &Desk, program: &str) -> String {
    let said = finish(desk.command(desk.path(program)).args(["--language", "xx"])).err;
    said.split("only: ").nth(1).unwrap_or(&said).trim().to_owned()
}

#[test]
fn a_signed_program_still_plays_its_game() {
    let desk = packed();
    let mut bytes = fs::read(desk.path("quest")).unwrap();
    bytes.extend((0..100_000_u32).map(|number| (number * 7919 % 251) as u8));
    desk.write("quest", bytes);
    assert_eq!(languages_of(&desk, "quest"), "en");
}
