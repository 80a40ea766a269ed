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
