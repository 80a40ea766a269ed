//! Maps that were made for other games: their walls, roofs and starts, and the options that say otherwise.

use crate::support::*;
use serde_json::{Value, json};

const START: &str =
    "<objectgroup><object type='start' x='0' y='0' width='16' height='16'/></objectgroup>";

/// A row of seven cells of floor with `layers` over it. `tile` is what the tileset says of its tile 2.
fn map(tile: &str, layers: &str) -> String {
    format!(
        "<map width='7' height='1' tilewidth='16' tileheight='16'>\
        <tileset firstgid='1' name='art' tilewidth='16' tileheight='16'><image source='tiles.png'/>{tile}</tileset>\
        <layer name='Ground'><data encoding='csv'>1,1,1,1,1,1,1</data></layer>{layers}</map>"
    )
}

fn property(setting: &str) -> String {
    let Some((name, value)) = setting.split_once('=') else { return String::new() };
    format!("<properties><property name='{name}' value='{value}'/></properties>")
}

/// A tile layer with tile 2 at `column`.
fn layer(attributes: &str, setting: &str, column: usize) -> String {
    let cells: Vec<&str> = (0..7).map(|x| if x == column { "3" } else { "0" }).collect();
    format!(
        "<layer {attributes}>{}<data encoding='csv'>{}</data></layer>",
        property(setting),
        cells.join(",")
    )
}

/// An object layer with one object on column 3.
fn objects(layer: &str, attributes: &str, setting: &str) -> String {
    let y = if attributes.contains("gid") { 16 } else { 0 };
    format!(
        "<objectgroup {layer}><object {attributes} x='48' y='{y}' width='16' height='16'>{}</object></objectgroup>",
        property(setting)
    )
}

fn tile(attributes: &str, setting: &str) -> String {
    format!("<tile id='2' {attributes}>{}</tile>", property(setting))
}

/// The column at which a hero who walks right stops.
fn stop(map: String, options: &[&str]) -> Value {
    Desk::new().write("map.tmx", map).replay("map.tmx", "hold right 2500", options).json()["hero"]["cell"][0].take()
}

/// The middle of column 3 in play, with the hero at `column`.
fn colour(map: String, column: usize, options: &[&str]) -> [u8; 4] {
    let desk = Desk::new();
    let at = format!("{column},0");
    let options =
        [&["--screenshot", "out.png", "--size", "112x16", "--zoom", "1", "--at", &at], options]
            .concat();
    desk.write("map.tmx", map).replay("map.tmx", "", &options).ok();
    desk.picture("out.png")[(56, 8)].0
}

#[test]
fn walls_are_read_alike_from_names_classes_and_properties() {
    let things = &layer("name='Things'", "", 3);
    let walls = [
        map("", &layer("name='Walls'", "", 3)),
        map("", &layer("name='trees_blocking'", "", 3)),
        map("", &layer("name='Things' class='Obstacle'", "", 3)),
        map("", &layer("name='Things'", "collidable=true", 3)),
        map("", &format!("<group name='blockedLayers'>{things}</group>")),
        map(&tile("", "collision=true"), things),
        map(&tile("", "walkable=false"), things),
        map(&tile("type='wall'", ""), things),
        map("", &objects("name='Walls'", "", "")),
        map("", &objects("name='Collisions'", "type='tree'", "")),
        map("", &objects("name='ObjectsOnCollide'", "gid='3'", "")),
        map("", &objects("", "name='blocker' gid='3'", "")),
        map("", &objects("", "", "isSolid=true")),
    ];
    let floors = [
        map("", &layer("name='water_nonblocking'", "", 3)),
        map("", &layer("name='noCollision'", "", 3)),
        map("", &layer("name='Wall decor'", "", 3)),
        map("", &layer("name='Obstacles'", "collision=false", 3)),
        map("", "<layer name='Blocks'><data encoding='csv'>1,1,1,3,1,1,1</data></layer>"),
        map(&tile("", "collides=true"), &layer("name='Above Player'", "", 3)),
        map("", &objects("name='Walls'", "type='door'", "")),
        map(
            "",
            "<objectgroup name='Boundary'><object x='0' y='0' width='112' height='16'/></objectgroup>",
        ),
    ];
    for (maps, column) in [(&walls[..], 2), (&floors[..], 6)] {
        for map in maps {
            assert_eq!(
                stop(map.replace("</map>", &format!("{START}</map>")), &[]),
                column,
                "{map}"
            );
        }
    }
}

#[test]
fn a_layer_called_walls_is_art_beside_other_marks_and_so_is_any_new_name_beside_solid() {
    let with =
        |near: &str, far: &str| stop(map("", &format!("{START}{}{far}", layer(near, "", 2))), &[]);
    assert_eq!(with("name='walls'", ""), 1);
    assert_eq!(with("name='walls'", &layer("name='Collision'", "", 5)), 4);
    assert_eq!(with("name='obstacles'", &layer("name='Collision'", "", 5)), 1);
    assert_eq!(with("name='obstacles'", &layer("name='Rocks'", "solid=true", 5)), 4);
    assert_eq!(with("name='Collision'", &layer("name='Rocks'", "solid=true", 5)), 1);
}

#[test]
fn markers_are_hidden_and_art_is_drawn() {
    let floor = colour(map("", ""), 0, &[]);
    let is_drawn = |layers: &str| colour(map("", layers), 0, &[]) != floor;
    assert!(
        is_drawn(&layer("name='rocks_blocking'", "", 3)) && is_drawn(&layer("name='Walls'", "", 3))
    );
    assert!(is_drawn(&objects("name='DesksOnCollide'", "gid='3'", "")));
    assert!(is_drawn("<layer name='Collisions'><data encoding='csv'>0,2,4,3,5,6,0</data></layer>"));
    assert!(
        !is_drawn(&layer("name='Collisions'", "", 3))
            && !is_drawn(&layer("name='Walls' opacity='0.5'", "", 3))
    );
    assert!(!is_drawn(&objects("", "name='blocker' gid='3'", "")));
    assert!(!is_drawn(&layer("name='start'", "", 3)));
}

#[test]
fn roofs_hide_the_hero() {
    let things = &layer("name='Things'", "", 3);
    let hides =
        |map: String, options: &[&str]| colour(map.clone(), 3, options) == colour(map, 0, options);
    assert!(hides(map("", &layer("name='overlay1'", "", 3)), &[]));
    assert!(hides(map("", &layer("name='Things' class='above'", "", 3)), &[]));
    assert!(hides(map("", &layer("name='Things'", "ge_alwaysTop=true", 3)), &[]));
    assert!(
        hides(map(&tile("", "z=1"), things), &[])
            && hides(map(&tile("type='above'", ""), things), &[])
    );
    assert!(hides(map("", &format!("<objectgroup name='floorLayer'/>{things}")), &[]));
    assert!(hides(map("", things), &["--above", "things"]));
    assert!(
        !hides(map(&tile("", "z=0"), things), &[])
            && !hides(map("", &layer("name='floor overlay'", "", 3)), &[])
    );
    assert!(!hides(
        map("", &(layer("name='aboveFurniture'", "", 3) + "<objectgroup name='floorLayer'/>")),
        &[]
    ));
    assert!(!hides(map("", &layer("name='Roofs'", "", 3)), &["--above", "Canopy"]));
}

#[test]
fn the_likeliest_start_is_taken() {
    let point = |attributes: &str, column: i32| {
        format!("<objectgroup><object {attributes} x='{}' y='8'/></objectgroup>", column * 16 + 8)
    };
    let others = point("name='NPC_START'", 0)
        + &point("name='spawn' type='enemy'", 1)
        + &point("name='spawn_house'", 2);
    let start = |layers: &str| {
        Desk::new().write("map.tmx", map("", layers)).replay("map.tmx", "", &[]).json()["hero"]["cell"][0].take()
    };
    for mark in
        ["name='PLAYER_START'", "name='start point'", "type='SpawnPoint'", "name='playerspawn'"]
    {
        assert_eq!(start(&(others.clone() + &point(mark, 6))), 6, "{mark}");
    }
    assert_eq!(start(&others), 2);
    assert_eq!(start(&layer("name='start'", "", 5)), 5);
}

#[test]
fn with_no_start_the_hero_is_on_a_tile_and_among_the_objects() {
    let room = "<layer name='Walls'><data encoding='csv'>0,0,0,0,3,0,0,0,0,0,0,0</data></layer>";
    let start = |floor: &str, things: &str| {
        let map = map("", &format!("{room}{things}"))
            .replace("'7'", "'12'")
            .replace("1,1,1,1,1,1,1", floor);
        Desk::new().write("map.tmx", map).replay("map.tmx", "", &[]).json()["hero"]["cell"][0]
            .take()
    };
    assert_eq!(start("1,1,1,1,1,1,1,1,1,1,1,1", ""), 8);
    assert_eq!(start("1,1,1,1,1,0,0,0,0,0,0,0", ""), 2);
    assert_eq!(start("1,1,1,1,1,1,1,1,1,1,1,1", &objects("", "name='chest'", "")), 2);
}

#[test]
fn a_file_that_has_moved_is_found_with_a_warning_and_is_packed() {
    let desk = Desk::new();
    let art = std::fs::read(desk.path("tiles.png")).unwrap();
    desk.write("game/art/Sheet.png", &art).write(
        "game/art/set.tsx",
        "<tileset tilewidth='16' tileheight='16'><image source='C:/old/sheet.png'/></tileset>",
    );
    let tileset = "<tileset firstgid='1' name='art' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>";
    let whole = desk.write("map.tmx", map("", "")).render("map.tmx", &[]);
    for moved in [
        map("", "").replace("tiles.png", "../Art/sheet.PNG"),
        map("", "").replace("tiles.png", "sheet.png"),
        map("", "").replace(tileset, "<tileset firstgid='1' source='../../../Downloads/set.tsx'/>"),
    ] {
        let ran = desk
            .write("game/maps/a.tmx", &moved)
            .run(&["pack", "game/maps/a.tmx", "-o", "a.chipwalk"])
            .ok();
        assert!((ran.out + &ran.err).contains("art/Sheet.png is used in its place"), "{moved}");
        assert!(
            desk.render("game/maps/a.tmx", &[]) == whole && desk.render("a.chipwalk", &[]) == whole,
            "{moved}"
        );
    }
    desk.write("game/other/sheet.png", &art);
    desk.run(&["render", "game/maps/a.tmx", "-o", "out.png"])
        .fails_with(&["sheet.png: no such file"]);
    // A game's files are not looked for outside its folder.
    desk.write("game/a.tmx", map("", "")).write("game/game.toml", "start = 'A.tmx'");
    desk.replay("game", "", &[]).fails_with(&["tiles.png: no such file"]);
}

#[test]
fn an_image_that_is_never_drawn_is_never_needed() {
    let desk = Desk::new();
    for marks in [
        "<tileset firstgid='3' tilewidth='16' tileheight='16'><image source='lost.png'/></tileset>",
        "<tileset firstgid='3' source='lost.tsx'/>",
    ] {
        let write = |attributes: &str| {
            desk.write("map.tmx", map("", &format!("{marks}{START}{}", layer(attributes, "", 3))))
        };
        let render = |options: &[&str]| {
            desk.run(&[&["render", "map.tmx", "-o", "out.png"], options].concat())
        };
        for attributes in ["name='Walls' visible='0'", "name='Collision'"] {
            assert_eq!(
                write(attributes).replay("map.tmx", "hold right 2500", &[]).json()["hero"]["cell"]
                    [0],
                2
            );
        }
        render(&[]).fails_with(&["lost", "no such file"]);
        render(&["--hide-layer", "collision"]).ok();
        write("name='Walls'").replay("map.tmx", "", &[]).fails_with(&["lost", "no such file"]);
    }
}

#[test]
fn what_is_stated_replaces_the_guess_and_every_guess_is_told() {
    let desk = Desk::new();
    let layers = [
        START,
        &layer("name='Collision'", "", 2),
        &layer("name='Big #1'", "", 4),
        &layer("name='Roofs'", "", 6),
    ];
    desk.write("map.tmx", map("", &layers.concat()));
    let guessed = desk.replay("map.tmx", "hold right 2500", &[]);
    assert_eq!(
        guessed.note,
        "note: map.tmx: walls: layer \"Collision\"; roofs: layer \"Roofs\"; start: class \"start\", at 0,0\n"
    );
    let cell = |ran: Ran| ran.json()["hero"]["cell"].take();
    assert_eq!(cell(guessed), json!([1, 0]));
    assert_eq!(
        cell(desk.replay("map.tmx", "hold right 2500", &["--walls", "big #1"])),
        json!([3, 0])
    );
    assert_eq!(
        cell(desk.replay("map.tmx", "walls \"Big #1\";at 6,0;hold left 2500;reload;tap left", &[])),
        json!([5, 0])
    );

    let mistyped = desk.replay("map.tmx", "", &["--walls", "Colision"]);
    assert!(
        mistyped.err.contains("did you mean \"Collision\"")
            && mistyped.note.contains("with --walls"),
        "{}",
        mistyped.err
    );
    desk.write("game.toml", "id = 'a'\nstart = 'map.tmx'\nwalls = []\nabove = ['Canopy']");
    let stated = desk.replay(".", "hold right 2500", &[]);
    assert_eq!((stated.note.clone(), cell(stated)), (String::new(), json!([6, 0])));
    assert!(desk.run(&["check", "."]).out.contains("no layer, class or property \"Canopy\""));
}

#[test]
fn a_property_with_no_value_marks_walls_as_in_libgdx() {
    let with = |setting: &str| map(&tile("", setting), &(layer("name='Things'", "", 3) + START));
    assert_eq!(stop(with("blocked="), &[]), 2);
    assert_eq!(stop(with("rock="), &[]), 6);
    assert_eq!(stop(with("rock="), &["--walls", "rock"]), 2);
}

#[test]
fn a_property_can_mark_the_start() {
    for layers in [objects("", "", "type=playerStart"), layer("name='entry'", "startLayer=true", 1)]
    {
        let note =
            Desk::new().write("map.tmx", map("", &layers)).replay("map.tmx", "", &[]).ok().note;
        assert!(!note.contains("not marked"), "{note}");
    }
}

#[test]
fn a_start_that_is_given_in_a_wall_gets_a_warning() {
    let desk = Desk::new();
    desk.write("map.tmx", map("", &layer("name='Collision'", "", 3)));
    let said = |at: &str| desk.replay("map.tmx", "", &["--at", at]).ok().err;
    assert!(said("3,0").contains("3,0 is in a wall") && said("2,0").is_empty());
}

#[test]
fn check_names_a_layer_of_walls_that_solid_has_turned_off() {
    let check = |setting: &str| {
        let layers = layer("name='Walls'", setting, 5) + &objects("", "", "solid=true");
        let ran = Desk::new().write("map.tmx", map("", &layers)).run(&["check", "map.tmx"]).ok();
        (ran.out + &ran.err).contains("\"Walls\" is not taken for walls")
    };
    assert_eq!([check(""), check("solid=true"), check("solid=false")], [true, false, false]);
}
