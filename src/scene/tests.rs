//! The camera and the order of sprites.

use super::*;
use crate::fixtures::{grid, seeded, usual};
use crate::map::{Cell, CellBox, CellSize, PixelBox};
use crate::sim::world::zone::HERO;
use crate::{Key, Player};
use proptest::prelude::*;

fn map(width: i32, height: i32) -> Map {
    Map::new(
        crate::map::Projection::orthogonal(CellSize((16, 16).into())),
        CellBox::new(Cell::zero(), Cell::new(width, height)),
    )
}

#[test]
fn the_followed_hero_stays_on_one_screen_pixel_while_the_map_moves_evenly() {
    let row = ".".repeat(120);
    for (hertz, zoom) in
        [60.0, 144.0, 240.0].into_iter().flat_map(|hertz| [1.0, 1.5, 3.0].map(|zoom| (hertz, zoom)))
    {
        let (_folder, mut player) = grid(&[row.as_str(); 40], "start = [40, 20]", &[], usual());
        let mut composer = Composer::default();
        let mut seen = Vec::new();
        player.press(Key::Right);
        for _ in 0..500 {
            for _ in 0..player.due_ticks(1.0 / hertz) {
                player.tick();
            }
            let at = player.moment();
            let game = &player.game;
            let view =
                Composer::default().follow(game, at, ScreenSize::new(321, 200), Zoom::new(zoom));
            composer.compose(game, at, &view, Viewport::whole(view.area.size(), view.zoom));
            seen.push((view.area.min.x, composer.sprites[0].1.bounds().min - view.area.min));
        }
        let even = 64.0 * zoom / hertz;
        for pair in seen[2..].windows(2) {
            assert_eq!(pair[0].1, pair[1].1, "{hertz} Hz, zoom {zoom}");
            assert!(
                ((pair[1].0 - pair[0].0) as f64 - even).abs() < 1.0,
                "{hertz} Hz, zoom {zoom}: {pair:?}"
            );
        }
    }
}

#[test]
fn the_picture_moves_within_two_ticks_of_a_press() {
    let (_folder, mut player) = grid(&["..."], "start = [0, 0]", &[], usual());
    let screen_pixel = |Player { game, .. }: &Player| {
        Zoom::new(3.0).to_screen(game.world.corner_of(HERO, game.moment(0.0)))
    };
    player.press(Key::Right);
    let ticks = (1..).find(|_| {
        player.tick();
        screen_pixel(&player) != ScreenPixel::zero()
    });
    assert_eq!(ticks, Some(2));
}

#[test]
fn the_camera_stops_at_the_edges_and_centres_a_small_map() {
    let corner = |x, y| {
        View::following(&map(100, 4), (x, y).into(), ScreenSize::new(320, 200), Zoom::new(2.0))
            .area
            .min
            .to_tuple()
    };
    assert_eq!(
        [corner(0.0, 0.0), corner(800.0, 16.0), corner(1584.0, 48.0)],
        [(0, -36), (1456, -36), (2880, -36)]
    );
}

#[test]
fn zoom_steps_run_from_eight_to_the_whole_map() {
    let size = ScreenSize::new(1920, 1080);
    let map = map(8192, 8192);
    let least = Zoom::whole(&map, size);
    let out = (0..40).fold(Zoom::new(3.0), |zoom, _| zoom.stepped(false, least));
    assert!(
        View::following(&map, (0.0, 0.0).into(), size, out).pixels().contains_box(&map.pixels())
    );
    assert_eq!(
        (out, (0..40).fold(out, |zoom, _| zoom.stepped(true, least))),
        (least, Zoom::new(8.0))
    );
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_screen_pixel_belongs_to_exactly_the_map_pixel_under_it(factor in 0.01..9.0, x in -1_000_000..1_000_000_i64) {
    let zoom = Zoom::new(factor);
    let screen_pixel = ScreenBox::from_origin_and_size((x, x).into(), (1, 1).into());
        let pixel: PixelBox = zoom.pixels_under(screen_pixel);
        prop_assert_eq!(pixel.area(), 1);
        prop_assert!(zoom.screen_area(pixel).contains_box(&screen_pixel));
        for beside in [-1, 1] {
            prop_assert!(!zoom.screen_area(pixel.translate((beside, 0).into())).contains(screen_pixel.min));
        }
    }
}
