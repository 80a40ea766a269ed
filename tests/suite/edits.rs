//! Ordinary edits to a game cost its saves no progress, and give nothing twice.

use crate::support::*;
use serde_json::{Value, json};
use std::fs;

const SAVE: [&str; 2] = ["--save", "a.json"];
const LOAD: [&str; 2] = ["--load", "a.json"];
const LOAD_AND_SAVE: [&str; 4] = ["--load", "a.json", "--save", "a.json"];

/// The game of `tests/saves/river`: the hero is at 0,0 of one row, with a gem on a tile at 1,0,
/// and a wall at 2,0 that a script has bridged.
fn river() -> Desk {
    let desk = Desk::new();
    for name in ["game.toml", "river.tmx", "bridge.luau", "count.luau"] {
        desk.write(name, desk.read(&ours(&format!("tests/saves/river/{name}"))));
    }
    desk
}

/// Walks over the gem and the bridge, and gives the items and the hero's cell.
fn cross(desk: &Desk, options: &[&str]) -> (Value, String) {
    let ran = desk.replay(".", "tap right;dismiss;tap right;tap right", options);
    let warnings = ran.err.clone();
    let end = ran.json();
    (json!([end["items"], end["hero"]["cell"]]), warnings)
}

fn crossed_with_one_gem() -> (Value, String) {
    (json!([["gem"], [3, 0]]), String::new())
}

fn take_gem(desk: &Desk) {
    desk.replay(".", "tap right;dismiss;tap left", &SAVE).ok();
}

#[test]
fn layers_and_tilesets_can_be_renamed_added_and_reordered() {
    let new_layer =
        r#"<layer id="9" name="Ground"><data encoding="csv">0,0,0,0,0</data></layer><layer id="1""#;
    let new_tileset = r#"<tileset firstgid="90" name="new" tilewidth="4" tileheight="4"><image source="tree.png"/></tileset><tileset firstgid="1""#;
    let edits: [&[(&str, &str)]; 5] = [
        &[("Ground", "Floor"), ("\"chips\"", "\"terrain\"")],
        &[("Ground", "Floor"), ("<layer id=\"1\"", new_layer)],
        &[("\"chips\"", "\"terrain\""), ("<tileset firstgid=\"1\"", new_tileset)],
        &[("\"chips\"", "\"terrain\""), ("tiles.png", "terrain.png")],
        &[("id=\"1\" name=\"Ground\"", "name=\"Floor\"")],
    ];
    for edit in edits {
        let desk = river();
        fs::copy(desk.path("tiles.png"), desk.path("terrain.png")).unwrap();
        take_gem(&desk);
        for (old, new) in edit {
            desk.edit("river.tmx", old, new);
        }
        assert_eq!(cross(&desk, &LOAD), crossed_with_one_gem(), "{edit:?}");
    }
}

#[test]
fn a_save_of_each_version_keeps_its_tiles_npcs_and_scripts_through_renames() {
    for version in 1..=2 {
        let desk = river();
        desk.write(
            "a.json",
            desk.read(&ours(&format!("tests/saves/river/version-{version}.json"))),
        );
        desk.edit("river.tmx", "Ground", "Floor");
        desk.edit("river.tmx", "\"chips\"", "\"terrain\"");
        desk.replay(".", "", &LOAD_AND_SAVE).ok();
        assert_eq!(cross(&desk, &LOAD), crossed_with_one_gem());
        let end = desk.replay(".", "wait 2500", &LOAD).json();
        assert_eq!(
            end["npcs"],
            json!([{"name": "Frog", "cell": [4, 0], "facing": "left", "level": 0}])
        );
        assert_eq!(end["flags"], json!(["built", "counted"]));
    }
}

#[test]
fn what_is_gone_is_reported_and_kept_and_strands_nobody() {
    let desk = river();
    desk.replay(".", "tap right;dismiss;tap right;tap right", &SAVE).ok();
    let whole = desk.read("river.tmx");
    desk.edit("river.tmx", "id=\"1\" name=\"Ground\"", "id=\"7\" name=\"Other\"");
    desk.edit("river.tmx", "id=\"4\" type=\"npc\" name=\"troll\"", "id=\"8\"");
    let ran = desk.replay(".", "", &LOAD_AND_SAVE);
    for loss in ["no tile layer \"Ground\"", "no NPC \"troll\""] {
        assert!(ran.err.contains(loss), "{}", ran.err);
    }
    assert_eq!(ran.json()["hero"]["cell"], json!([0, 0]), "the hero is not left beyond the river");

    desk.write("river.tmx", whole);
    assert_eq!(cross(&desk, &LOAD), crossed_with_one_gem());
    assert_eq!(desk.replay(".", "", &LOAD).json()["npcs"].as_array().unwrap().len(), 1);
}

#[test]
fn an_npc_that_a_script_removed_stays_away_under_a_new_name() {
    let desk = river();
    take_gem(&desk);
    desk.edit("river.tmx", "troll", "ogre");
    assert_eq!(cross(&desk, &LOAD), crossed_with_one_gem());
}

#[test]
fn a_renamed_map_keeps_its_progress() {
    let desk = river();
    take_gem(&desk);
    let map = desk.read("river.tmx");
    fs::remove_file(desk.path("river.tmx")).unwrap();
    desk.write("Ford.tmx", &map).write("game.toml", "start = 'Ford.tmx'");

    // Played on before the maker says so, the save comes to know the map by both its names.
    let ran = desk.replay(".", "", &LOAD_AND_SAVE);
    assert!(ran.err.contains("goes on from Ford.tmx") && ran.err.contains("[renamed]"));
    fs::rename(desk.path("Ford.tmx"), desk.path("stream.tmx")).unwrap();
    let renamed = "[renamed]\n'river.tmx' = 'Ford.tmx'\n'Ford.tmx' = 'stream.tmx'";
    desk.write("game.toml", format!("start = 'stream.tmx'\n{renamed}"));
    assert_eq!(cross(&desk, &LOAD), crossed_with_one_gem());

    // A new map may take an old name.
    desk.write("river.tmx", &map).write("game.toml", format!("start = 'river.tmx'\n{renamed}"));
    take_gem(&desk);
    assert_eq!(desk.replay(".", "", &LOAD).json()["map"], "river.tmx");
}

#[test]
fn a_hero_whose_map_is_gone_arrives_on_the_first_as_in_a_new_game() {
    let desk = river();
    take_gem(&desk);
    fs::remove_file(desk.path("river.tmx")).unwrap();
    desk.write("game.toml", "start = 'a.tmx'\nat = '2,1'")
        .write("a.tmx", map_with(&object("", [0, 0], "trigger=arrive;say=Welcome")));
    let end = desk.replay(".", "dismiss", &LOAD).json();
    assert_eq!((&end["messages"], &end["hero"]["cell"]), (&json!(["Welcome"]), &json!([2, 1])));
}

#[test]
fn objects_of_a_plain_grid_can_be_added_moved_and_removed() {
    let desk = Desk::new();
    let grid = |objects: &[(i32, &str)], npcs: &str| {
        let object =
            |(x, item): &(i32, &str)| format!("[[object]]\ncell = [{x}, 0]\nitem = '{item}'\n");
        let objects: String = objects.iter().map(object).collect();
        let head = "chips = 'tiles.png'\nchip_size = 16\nwidth = 5\ncells = [0,0,0,0,0, 0,0,0,0,0]";
        desk.write("a.toml", format!("{head}\nstart = [0, 0]\n{objects}{npcs}"));
    };
    let items =
        || desk.replay("a.toml", &"tap right;dismiss;".repeat(4), &LOAD).json()["items"].clone();
    grid(&[(1, "gem"), (3, "gem")], "");
    desk.replay("a.toml", "tap right;dismiss;tap left", &SAVE).ok();

    grid(&[(1, "gem"), (3, "gem")], "[[npc]]\ncell = [0, 1]");
    assert_eq!(items(), json!(["gem", "gem"]));
    grid(&[(4, "gem"), (3, "gem"), (1, "gem")], "");
    assert_eq!(items(), json!(["gem", "gem", "gem"]));
    grid(&[(1, "key"), (2, "gem"), (3, "gem")], "");
    assert_eq!(items(), json!(["gem", "gem", "key"]));
    grid(&[(3, "gem")], "");
    assert_eq!(items(), json!(["gem", "gem"]));
}

#[test]
fn a_save_is_refused_only_by_a_game_with_another_id() {
    let desk = river();
    let name = |id: &str| desk.write("game.toml", format!("start = 'river.tmx'\n{id}"));
    name("id = 'one'");
    take_gem(&desk);
    name("id = 'two'").replay(".", "", &LOAD).fails_with(&["a.json", "another game", "one", "two"]);
    name("id = 'one'\ntitle = 'New'").replay(".", "", &LOAD).ok();
    name("").replay(".", "", &LOAD_AND_SAVE).ok();
    name("id = 'two'").replay(".", "", &LOAD).ok();
}
