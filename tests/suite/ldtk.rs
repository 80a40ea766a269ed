//! LDtk projects: their pictures, and play in them.

use crate::support::*;
use image::{Rgba, RgbaImage, imageops};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

fn layer(name: &str, kind: &str, more: Value) -> Value {
    let mut layer = json!({"__identifier": name, "__type": kind, "__cWid": 5, "__gridSize": 16, "__tilesetDefUid": 1, "layerDefUid": 2});
    layer.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    layer
}

fn entity(kind: &str, iid: &str, [x, y]: [i32; 2], fields: Value) -> Value {
    let fields = fields
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, value)| json!({"__identifier": name, "__value": value}));
    json!({"__identifier": kind, "iid": iid, "defUid": 3, "px": [x * 16 + 8, y * 16 + 16], "__pivot": [0.5, 1], "width": 16, "height": 16, "fieldInstances": fields.collect::<Vec<_>>()})
}

/// A level of 5 by 2 cells.
fn level(name: &str, x: i32, depth: i32, layers: &[Value]) -> Value {
    json!({"identifier": name, "iid": format!("{name}-iid"), "worldX": x, "worldDepth": depth, "pxWid": 80, "pxHei": 32, "__bgColor": "#204060", "layerInstances": layers})
}

fn project(levels: &[Value]) -> Value {
    let values = [
        ("walls", "#ff0000"),
        ("flowers", "#00ff00"),
        ("pit", "#000000"),
        ("jump_over", "#0000ff"),
    ];
    let values: Vec<Value> = (1..)
        .zip(values)
        .map(|(value, (name, colour))| json!({"value": value, "identifier": name, "color": colour}))
        .collect();
    let tileset = json!({
        "uid": 1, "identifier": "Art", "relPath": "tiles.png", "pxWid": 128, "tileGridSize": 16,
        "enumTags": [{"enumValueId": "Solid", "tileIds": [2]}], "customData": [{"tileId": 3, "data": "item = coin"}],
    });
    json!({"worldLayout": "Free", "levels": levels, "defs": {"layers": [{"uid": 2, "intGridValues": values}], "tilesets": [tileset]}})
}

/// Town is left of Field, and Cellar is under Field and has a file of its own.
fn game() -> Desk {
    let values = |cells: [u8; 10]| layer("Collisions", "IntGrid", json!({"intGridCsv": cells}));
    let entities = |list: &[Value]| layer("Entities", "Entities", json!({"entityInstances": list}));
    let tiles =
        json!({"gridTiles": [{"px": [16, 0], "src": [48, 0]}, {"px": [48, 0], "src": [32, 0]}]});
    let field = [
        entities(&[entity(
            "Door",
            "down",
            [2, 1],
            json!({"link": {"entityIid": "up", "levelIid": "Cellar-iid"}}),
        )]),
        layer("Tiles", "Tiles", tiles),
    ];
    let town = [
        entities(&[
            entity("PlayerStart", "start", [1, 0], json!({})),
            entity(
                "NPC",
                "sage",
                [0, 0],
                json!({"name": "sage", "say": ["One.", "Two."], "item": null, "solid": true}),
            ),
            entity("NPC", "guard", [3, 1], json!({"patrol": [{"cx": 4, "cy": 1}]})),
        ]),
        values([0, 0, 2, 0, 0, 1, 1, 3, 0, 0]),
    ];
    let cellar = [
        entities(&[
            entity("Stairs", "up", [4, 0], json!({})),
            entity("Exit", "out", [0, 0], json!({"to": "town", "at": {"cx": 3, "cy": 0}})),
        ]),
        values([0, 0, 4, 0, 0, 0, 0, 1, 0, 0]),
    ];
    let mut stub = level("Cellar", 80, -1, &[]);
    stub["externalRelPath"] = json!("world/Cellar.ldtkl");
    let desk = Desk::new();
    desk.write(
        "world.ldtk",
        format!(
            "{:#}",
            project(&[stub, level("Field", 80, 0, &field), level("Town", 0, 0, &town)])
        ),
    );
    desk.write("world/Cellar.ldtkl", level("Cellar", 80, -1, &cellar).to_string());
    desk
}

fn place(end: &Value) -> (&str, &Value) {
    (end["map"].as_str().unwrap(), &end["hero"]["cell"])
}

#[test]
fn values_entities_and_tags_mean_what_their_names_say() {
    let desk = game();
    let end = |input: &str| desk.replay("world.ldtk", input, &[]).json();
    assert_eq!(place(&end("hold down 600")), ("world.ldtk#Town", &json!([1, 0])));
    assert_eq!(end("tap left;tap confirm;dismiss")["messages"], json!(["One.", "Two."]));
    assert_eq!(end("tap right;tap down")["state"], "game-over");
    assert_eq!(
        [end("wait 400"), end("wait 650")].map(|end| end["npcs"][1]["cell"].clone()),
        [json!([4, 1]), json!([3, 1])]
    );
    let field = end("hold right 2500;dismiss;hold right 2000");
    assert_eq!(
        (place(&field), &field["items"]),
        (("world.ldtk#Field", &json!([2, 0])), &json!(["coin"]))
    );
}

#[test]
fn doors_saves_and_packs_go_between_levels() {
    let desk = game();
    let down = desk
        .replay("world.ldtk#field", "click 2 1;wait 2000", &["--at", "0,1", "--save", "saved.json"])
        .json();
    assert_eq!(place(&down), ("world.ldtk#Cellar", &json!([4, 0])));
    assert!(desk.run(&["pack", "world.ldtk", "-o", "world.chipwalk"]).ok().out.contains("3 files"));
    let out = desk
        .replay(
            "world.chipwalk",
            "hold left 600;tap jump;tap left;wait 2000",
            &["--load", "saved.json"],
        )
        .json();
    assert_eq!(place(&out), ("world.ldtk#Town", &json!([3, 0])));
    assert_eq!(
        desk.replay("world.ldtk", "", &["--at", "Cellar"]).json()["map"],
        "world.ldtk#Cellar"
    );

    desk.edit("world.ldtk", "\"Cellar\"", "\"Vault\"");
    let lost = desk.replay("world.ldtk", "", &["--load", "saved.json"]);
    assert!(
        lost.err.contains("has no level \"Cellar\"") && lost.json()["map"] == "world.ldtk#Town"
    );
    desk.write(
        "game.toml",
        "start = 'world.ldtk'\n[renamed]\n'world.ldtk#Cellar' = 'world.ldtk#Vault'",
    );
    assert_eq!(desk.replay(".", "", &["--load", "saved.json"]).json()["map"], "world.ldtk#Vault");
}

#[test]
fn a_live_reload_takes_an_edit_to_a_levels_own_file() {
    let desk = game();
    let options = chipwalk::Options {
        at: Some("Cellar".into()),
        saves: chipwalk::Saves::memory(),
        ..Default::default()
    };
    let mut player = chipwalk::Player::open_with(desk.path("world.ldtk"), options).unwrap();
    assert!(player.files().any(|file| file.ends_with("world/Cellar.ldtkl")));
    desk.edit("world/Cellar.ldtkl", "Stairs", "Npc");
    player.reload().unwrap();
    assert_eq!(player.npcs().count(), 1);
    desk.edit("world/Cellar.ldtkl", "\"__cWid\":5", "\"__cWid\":-5");
    assert!(player.reload().unwrap_err().to_string().contains("Cellar.ldtkl:1"));
}

#[test]
fn check_follows_the_levels_and_names_what_is_wrong() {
    let desk = game();
    assert!(desk.run(&["check", "world.ldtk"]).ok().out.contains("0 errors, 0 warnings"));
    desk.run(&["render", "world.ldtk", "--level", "Twon", "-o", "out.png"])
        .fails_with(&["no level \"Twon\"; did you mean \"Town\"?"]);
    desk.edit("world/Cellar.ldtkl", "\"cx\":3,\"cy\":0", "\"cx\":0,\"cy\":1");
    assert!(
        desk.run(&["check", "world.ldtk"])
            .out
            .contains("arrive in a wall, at 0,1 of world.ldtk#Town")
    );
}

#[test]
fn a_picture_has_every_world_and_shows_values_only_where_there_are_no_tiles() {
    let desk = game();
    let whole = desk.render("world.ldtk", &[]);
    assert_eq!(
        (whole.dimensions(), whole[(8, 24)].0, whole[(8, 8)].0),
        ((160, 32), [255, 0, 0, 255], [32, 64, 96, 255])
    );
    desk.edit(
        "world.ldtk",
        "\"intGridCsv\"",
        "\"autoLayerTiles\": [{\"px\": [64, 0], \"src\": [0, 0]}], \"intGridCsv\"",
    );
    assert_eq!(desk.render("world.ldtk", &["--level", "Town"])[(8, 24)].0, [32, 64, 96, 255]);

    let world = |name: &str| json!({"identifier": name, "worldLayout": "LinearHorizontal", "levels": [level("A", -1, 0, &[]), level("B", -1, 0, &[])]});
    let mut worlds = project(&[]);
    worlds["worlds"] = json!([world("Upper"), world("Lower")]);
    assert_eq!(
        desk.write("two.ldtk", worlds.to_string()).render("two.ldtk", &[]).dimensions(),
        (160, 128)
    );
    assert_eq!(
        desk.replay("two.ldtk", "hold right 1500", &["--at", "Lower:A"]).json()["map"],
        "two.ldtk#Lower:B"
    );
}

#[test]
fn a_background_image_is_cropped_scaled_or_repeated() {
    let desk = Desk::new();
    let image = desk.picture("tiles.png");
    let draw = |mode: &str, place: Value| {
        let mut level = level("A", 0, 0, &[]);
        let background = json!({"bgRelPath": "tiles.png", "bgPos": mode, "bgPivotX": 0, "bgPivotY": 0, "__bgPos": place});
        level.as_object_mut().unwrap().extend(background.as_object().unwrap().clone());
        desk.write("a.ldtk", project(&[level]).to_string()).render("a.ldtk", &[])
    };
    let scaled =
        draw("Contain", json!({"topLeftPx": [8, 0], "scale": [2, 2], "cropRect": [16, 0, 32, 16]}));
    assert_eq!(
        [scaled[(7, 0)], scaled[(8, 0)], scaled[(71, 31)]],
        [Rgba([32, 64, 96, 255]), image[(16, 0)], image[(47, 15)]]
    );
    let repeated =
        draw("Repeat", json!({"topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [0, 0, 32, 16]}));
    assert_eq!(repeated[(32 + 20, 16 + 5)], image[(20, 5)]);
}

#[test]
fn stacked_flipped_and_faded_tiles_at_any_pixel_are_painted_in_their_order() {
    let desk = Desk::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let art = RgbaImage::from_fn(128, 48, |_, _| {
        Rgba([
            random.random(),
            random.random(),
            random.random(),
            if random.random() { 255 } else { 0 },
        ])
    });
    art.save(desk.path("tiles.png")).unwrap();
    for round in 0..8 {
        let offset = [random.random_range(-9..9), random.random_range(-9..9)];
        let mut expected = RgbaImage::from_pixel(80, 32, Rgba([32, 64, 96, 255]));
        let mut tiles = Vec::new();
        for _ in 0..40 {
            let step = [16, 1][round % 2];
            let [x, y] = [random.random_range(-16..90), random.random_range(-16..40)]
                .map(|along: i64| along / step * step);
            let (column, flips, alpha) = (
                random.random_range(0..8) * 16,
                random.random_range(0..4),
                [255, 255, 102][random.random_range(0..3_u32) as usize],
            );
            tiles.push(json!({"px": [x, y], "src": [column, 16], "f": flips, "a": f64::from(alpha) / 255.0}));
            let flipped = |bit: u32, along: u32| if flips & bit == 0 { along } else { 15 - along };
            let tile = RgbaImage::from_fn(16, 16, |x, y| {
                let Rgba([r, g, b, a]) = art[(column + flipped(1, x), 16 + flipped(2, y))];
                Rgba([r, g, b, a.min(alpha)])
            });
            imageops::overlay(&mut expected, &tile, x + offset[0], y + offset[1]);
        }
        let more = json!({"autoLayerTiles": tiles, "__pxTotalOffsetX": offset[0], "__pxTotalOffsetY": offset[1]});
        let hidden = json!({"visible": false, "gridTiles": [{"px": [0, 0], "src": [0, 0]}]});
        desk.write(
            "a.ldtk",
            project(&[level(
                "A",
                0,
                0,
                &[layer("Hidden", "Tiles", hidden), layer("Auto", "AutoLayer", more)],
            )])
            .to_string(),
        );
        assert_eq!(
            differences(&desk.render("a.ldtk", &["--level", "a"]), &expected, 3),
            0,
            "round {round}"
        );
    }
}
