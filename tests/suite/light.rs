//! Light and weather.

use crate::support::*;
use chipwalk::gpu::{Gpu, Offscreen};
use chipwalk::{Options, Painter, Player, Saves};
use image::RgbaImage;

const NIGHT: &str = "ambient=#ff404080";
const FLOOR: [u8; 3] = [96, 160, 88];
const DARK_FLOOR: [u8; 3] = [24, 40, 44];

/// A room of 13 by 7 cells with a wall at 6,3, whose hero is out of the way.
fn hall(settings: &str, things: &[String], script: &str) -> Desk {
    let mut rows = ["............."; 7];
    rows[3] = "......#......";
    game(
        "",
        room(&rows, &(objects(things) + &objects(&[opening()]) + &properties(settings))),
        script,
    )
}

fn shot(desk: &Desk, input: &str, options: &[&str]) -> RgbaImage {
    let options =
        [&["--screenshot", "out.png", "--size", "208x112", "--zoom", "1"], options].concat();
    assert_eq!(desk.replay(".", input, &options).ok().err, "");
    desk.picture("out.png")
}

fn colour(picture: &RgbaImage, [x, y]: [u32; 2]) -> [u8; 3] {
    let [red, green, blue, _] = picture[(x * 16 + 8, y * 16 + 8)].0;
    [red, green, blue]
}

#[test]
fn a_lamp_lights_its_radius_but_not_what_is_behind_a_wall() {
    let picture = shot(&hall(NIGHT, &[object("", [4, 3], "light=6")], ""), "", &[]);
    assert_eq!(
        [[4, 3], [12, 6], [7, 3], [8, 3]].map(|cell| colour(&picture, cell)),
        [FLOOR, DARK_FLOOR, DARK_FLOOR, DARK_FLOOR]
    );
    let [near, far] = [[2, 3], [0, 3]].map(|cell| colour(&picture, cell)[1]);
    assert!(DARK_FLOOR[1] < far && far < near && colour(&picture, [7, 1])[1] > DARK_FLOOR[1]);
    let low_wall = [object("", [4, 3], "light=6"), object("", [6, 3], "shadow=false")];
    assert_ne!(colour(&shot(&hall(NIGHT, &low_wall, ""), "", &[]), [7, 3]), DARK_FLOOR);
}

#[test]
fn a_lamp_has_a_colour_and_shines_out_of_its_own_wall() {
    let picture =
        shot(&hall(NIGHT, &[object("", [6, 3], "light=8;light_color=#ff0000")], ""), "", &[]);
    assert_eq!(colour(&picture, [7, 3]), [FLOOR[0], DARK_FLOOR[1], DARK_FLOOR[2]]);
}

#[test]
fn lamps_change_nothing_in_daylight() {
    assert!(
        shot(&hall("", &[object("", [4, 3], "light=6")], ""), "", &[])
            == shot(&hall("", &[], ""), "", &[])
    );
}

#[test]
fn characters_carry_their_lamps() {
    let desk =
        hall(NIGHT, &[npc("a", [2, 6], "light=3")], "light('hero', 3) walk('a', 'right', 9)");
    let picture = shot(&desk, "wait 3000", &[]);
    assert_eq!(
        [[2, 5], [12, 6], [1, 0]].map(|cell| colour(&picture, cell) == DARK_FLOOR),
        [true, false, false]
    );
}

#[test]
fn a_tint_multiplies_the_world_and_not_what_is_over_it() {
    let desk =
        hall("", &[], "tint('#ff8000', 2) panel('a', { color = '#ffffff', x = 16, width = 16 })");
    assert_eq!(colour(&shot(&desk, "wait 1000", &[]), [4, 4]), [96, 120, 44]);
    let picture = shot(&desk, "wait 2000", &[]);
    assert_eq!([colour(&picture, [4, 4]), colour(&picture, [1, 0])], [[96, 80, 0], [255; 3]]);
}

#[test]
fn a_flash_and_a_shake_die_away() {
    let plain = shot(&hall("", &[], ""), "", &[]);
    for script in ["flash('#ff0000', 1)", "shake(8, 1)"] {
        let desk = hall("", &[], script);
        assert!(
            shot(&desk, "wait 100", &[]) != plain && shot(&desk, "wait 1000", &[]) == plain,
            "{script}"
        );
    }
}

#[test]
fn a_save_holds_it_all_in_the_middle_of_a_change() {
    let script = "ambient('#203040', 4) light('hero', 6, 'orange', 4) light('a', 5, nil, 3) tint('#ffc0c0', 4) shake(5, 4) flash('blue', 3) weather('snow', 3, 4)";
    let desk = hall("", &[npc("a", [9, 2], "")], script);
    let whole = shot(&desk, "wait 2000", &[]);
    desk.replay(".", "wait 1000", &["--save", "s.json"]).ok();
    assert!(shot(&desk, "wait 1000", &["--load", "s.json"]) == whole);
}

#[test]
fn the_light_map_that_is_kept_looks_like_one_drawn_afresh() {
    let things = [
        npc("a", [2, 6], "light=4;move=wander;rest=0"),
        object("", [9, 2], "light=5;if=!off"),
        object("", [3, 2], "solid=true;if=off"),
    ];
    let desk = hall(
        NIGHT,
        &things,
        "light('hero', 5) walk('hero', 'right', 4) set_flag('off') walk('hero', 'right', 8)",
    );
    let mut player =
        Player::open_with(desk.path(""), Options { saves: Saves::memory(), ..Options::default() })
            .unwrap();
    let gpu = Gpu::headless(true).unwrap();
    let mut target = Offscreen::new(&gpu, [160, 120]).unwrap();
    let mut draw = |painter: &mut Painter, player: &Player| {
        painter.set_zoom(Some(2.0));
        painter.draw(player, target.view().texture()).unwrap();
        target.read(&gpu).unwrap()
    };
    let mut kept = Painter::with_gpu(gpu.clone()).unwrap();
    for frame in 0..90 {
        player.advance(std::time::Duration::from_millis(33));
        let picture = draw(&mut kept, &player);
        assert!(
            frame % 11 != 0
                || picture == draw(&mut Painter::with_gpu(gpu.clone()).unwrap(), &player),
            "{frame}"
        );
    }
}

#[test]
fn weather_moves_grows_with_its_strength_and_clears() {
    let plain = shot(&hall("", &[], ""), "", &[]);
    for kind in ["rain", "snow", "fog"] {
        let desk = hall(&format!("weather={kind}"), &[], "wait(2) weather(nil, nil, 1)");
        let [first, later, last] =
            ["", "wait 1000", "wait 3000"].map(|input| shot(&desk, input, &[]));
        assert!(first != plain && later != first && last == plain, "{kind}");
        let hard = shot(&hall("", &[], &format!("weather('{kind}', 5, 0)")), "", &[]);
        assert!(differences(&hard, &plain, 60) > differences(&first, &plain, 60), "{kind}");
    }
}

#[test]
fn light_and_weather_keep_to_the_pixels_of_the_art_on_both_backends() {
    for (kind, backend) in [("rain", "vulkan"), ("snow", "gl"), ("fog", "gl"), ("fog", "vulkan")] {
        let desk = hall(&format!("{NIGHT};weather={kind}"), &[object("", [4, 3], "light=6")], "");
        desk.write("input.txt", "wait 700");
        let arguments = [
            "replay",
            ".",
            "input.txt",
            "--screenshot",
            "out.png",
            "--size",
            "624x336",
            "--zoom",
            "3",
        ];
        finish(desk.command(PROGRAM).args(arguments).env("WGPU_BACKEND", backend)).ok();
        let large = desk.picture("out.png");
        let small = image::imageops::resize(
            &shot(&desk, "wait 700", &[]),
            624,
            336,
            image::imageops::FilterType::Nearest,
        );
        assert!(
            large.enumerate_pixels().all(|(x, y, pixel)| *pixel == large[(x / 3 * 3, y / 3 * 3)]),
            "{kind}"
        );
        assert!(differences(&large, &small, 4) < 2000, "{kind} on {backend}");
    }
}

#[test]
fn a_map_keeps_its_own_weather() {
    let desk = hall("", &[], "weather('fog', 1, 0) warp('b.tmx') wait(1) warp('a.tmx')");
    desk.write("b.tmx", room(&["............."; 7], ""));
    assert_eq!(
        ["wait 800", "wait 2000"].map(|input| colour(&shot(&desk, input, &[]), [4, 4]) == FLOOR),
        [true, false]
    );
}
