//! Play on isometric, staggered and hexagonal maps.

use crate::support::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

const GRIDS: [&str; 9] = [
    "orientation='isometric'",
    "orientation='staggered' staggeraxis='x' staggerindex='odd'",
    "orientation='staggered' staggeraxis='x' staggerindex='even'",
    "orientation='staggered' staggeraxis='y' staggerindex='odd'",
    "orientation='staggered' staggeraxis='y' staggerindex='even'",
    "orientation='hexagonal' staggeraxis='x' staggerindex='odd'",
    "orientation='hexagonal' staggeraxis='x' staggerindex='even'",
    "orientation='hexagonal' staggeraxis='y' staggerindex='odd'",
    "orientation='hexagonal' staggeraxis='y' staggerindex='even'",
];
const SIDE: i32 = 15;

/// A game on a map of floor, whose hero starts at 7,7. `tile` gives any other tile that a cell has.
fn game(grid: &str, tile: impl Fn(i32, i32) -> Option<u32>, script: &str) -> Desk {
    let cells: Vec<String> =
        (0..SIDE * SIDE).map(|at| tile(at % SIDE, at / SIDE).unwrap_or(1).to_string()).collect();
    let map = format!(
        "<map {grid} hexsidelength='8' width='{SIDE}' height='{SIDE}' tilewidth='32' tileheight='16'>\
        <tileset firstgid='1' source='tiles.tsx'/>\
        <tileset firstgid='99' tilewidth='16' tileheight='40'><image source='tree.png'/><tileoffset x='8' y='0'/></tileset>\
        <layer name='Ground'><data encoding='csv'>{}</data></layer></map>",
        cells.join(",")
    );
    let desk = Desk::new();
    desk.write("map.tmx", map).write("key.luau", script);
    desk.write("game.toml", "start = 'map.tmx'\nat = '7,7'\n[keys]\nextra1 = 'key.luau'");
    desk
}

fn hero(desk: &Desk, input: &str) -> Value {
    desk.replay(".", input, &[]).json()["hero"].take()
}

/// How far `input` moves the hero on the screen.
fn travel(desk: &Desk, input: &str) -> [i64; 2] {
    let [from, to] = ["", input].map(|input| hero(desk, input)["pixel"].take());
    [0, 1].map(|axis| to[axis].as_i64().unwrap() - from[axis].as_i64().unwrap())
}

#[test]
fn keys_go_where_the_screen_suggests() {
    for grid in GRIDS {
        let desk = game(grid, |_, _| None, "");
        for (key, way) in [("up", [0, -1]), ("down", [0, 1]), ("left", [-1, 0]), ("right", [1, 0])]
        {
            let moved = travel(&desk, &format!("tap {key};tap {key}"));
            assert_eq!(moved.map(i64::signum), way, "{grid} {key}");
        }
        let [right, down] = travel(&desk, "movement free;hold right 100");
        assert!((8..16).contains(&right) && down == 0, "{grid}: {right},{down}");
        // The second key comes a moment after the first, as it does from a hand.
        let moved = travel(&desk, "press up;wait 30;press left;wait 60;release up;release left");
        assert!(
            moved[0] < 0 && moved[1] < 0 && moved[0] >= -20 && moved[1] >= -12,
            "{grid}: {moved:?}"
        );
    }
}

#[test]
fn a_hexagon_has_six_neighbours_and_a_diamond_four() {
    for grid in GRIDS {
        let desk = game(grid, |_, _| None, "");
        // A step takes 250 ms, so only a neighbour is reached in this time.
        let is_neighbour = |&(x, y): &(i32, i32)| {
            hero(&desk, &format!("click {x} {y};wait 300;stop"))["cell"] == json!([x, y])
        };
        let around =
            (6..9).flat_map(|x| (6..9).map(move |y| (x, y))).filter(|&cell| cell != (7, 7));
        assert_eq!(
            around.filter(is_neighbour).count(),
            if grid.contains("hex") { 6 } else { 4 },
            "{grid}"
        );
    }
}

#[test]
fn clicks_find_the_gap_in_a_wall_and_set_off_events() {
    for grid in GRIDS {
        let wall = |gap: i32| {
            move |x: i32, y: i32| match (x, y) {
                (12, 7) => Some(12),
                (10, _) if (y - gap).abs() > 1 => Some(2),
                _ => None,
            }
        };
        let through = game(grid, wall(2), "").replay(".", "click 12 7", &[]).json();
        assert_eq!(
            (&through["hero"]["cell"], &through["items"]),
            (&json!([12, 7]), &json!(["coin"])),
            "{grid}"
        );
        let shut = game(grid, wall(-9), "");
        for input in [
            "click 12 7",
            "hold right 3000",
            "press down;hold right 3000",
            "press up;hold right 3000",
        ] {
            for movement in ["grid", "free"] {
                let end = hero(&shut, &format!("movement {movement};{input}"));
                assert!(end["cell"][0].as_i64() < Some(10), "{grid} {movement} {input}");
            }
        }
    }
}

#[test]
fn no_way_of_moving_gets_out_of_a_thin_slanted_fence() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for grid in GRIDS.into_iter().chain(["orientation='orthogonal'"]) {
        let desk = game(grid, |_, _| None, "");
        let corner = hero(&desk, "")["pixel"].take();
        let [x, y] = if grid == GRIDS[0] {
            [104, 112]
        } else {
            [0, 1].map(|axis| corner[axis].as_i64().unwrap())
        };
        let fence = "<polyline points='-31,-19 57,-27 71,33 11,47 -43,29 -31,-19'/>";
        desk.edit("map.tmx", "</map>", &format!("<objectgroup name='Collision'><object x='{x}' y='{y}'>{fence}</object></objectgroup></map>"));
        for movement in ["grid", "free"] {
            let mut input = format!("movement {movement};");
            for _ in 0..300 {
                let key = ["up", "down", "left", "right", "jump", "run"]
                    [random.random_range(0..6_u32) as usize];
                let verb = if random.random() { "press" } else { "release" };
                input += &format!("{verb} {key};wait {};", random.random_range(0..400));
            }
            input += "release up;release down;release left;release right;wait 3000;click 7 7";
            assert_eq!(hero(&desk, &input)["cell"], json!([7, 7]), "{grid} {movement}");
        }
    }
}

#[test]
fn the_hero_stops_for_someone_to_speak_to() {
    for grid in GRIDS {
        let desk = game(grid, |_, _| None, "add_npc('sage', 7, 8, { say = 'Hm.' })");
        for input in ["hold down 600;tap confirm", "click 7 8"] {
            let end = desk.replay(".", &format!("tap extra1;wait 100;{input}"), &[]).json();
            // On shifted columns that cell is straight below, and the hero goes up to it first.
            assert_eq!(end["messages"], json!(["Hm."]), "{grid} {input}");
        }
    }
}

#[test]
fn a_save_among_wanderers_goes_on_as_the_game_would_have() {
    for grid in GRIDS {
        let desk = game(grid, |x, y| (x * y % 7 == 3).then_some(2), "walk('hero', 'up', 1)");
        let before = "npcs 30;tap extra1;wait 900;hold left 500;wait 2500";
        let after = "hold down 700;wait 3000";
        desk.replay(".", before, &["--save", "saved.json"]).ok();
        let loaded = desk.replay(".", after, &["--load", "saved.json"]).json();
        let whole = desk.replay(".", &format!("{before};{after}"), &[]).json();
        assert_eq!(loaded, whole, "{grid}");
        assert_ne!(whole["npcs"], desk.replay(".", "npcs 30", &[]).json()["npcs"]);
    }
}

#[test]
fn a_tall_tile_hides_whoever_is_behind_it_and_not_whoever_is_in_front() {
    let shot = |tree: Option<(i32, i32)>| {
        let desk = game(GRIDS[0], |x, y| (Some((x, y)) == tree).then_some(99), "");
        desk.replay(".", "", &["--screenshot", "out.png", "--size", "64x64", "--zoom", "1"]).ok();
        // The middle of the hero.
        image::imageops::crop_imm(&desk.picture("out.png"), 30, 24, 4, 6).to_image()
    };
    assert_eq!(shot(Some((6, 6))), shot(None));
    assert_ne!(shot(Some((8, 8))), shot(None));
}
