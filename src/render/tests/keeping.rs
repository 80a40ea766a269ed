//! What is kept from frame to frame.

use super::maps::*;
use super::*;
use crate::fixtures;
use crate::map::*;
use crate::render::GpuTimes;
use crate::scene::{Composer, Purpose, ScreenSize};
use crate::sim::Random;
use crate::{Key, Options};
use rand::{RngExt, SeedableRng};

#[test]
fn after_scrolls_cuts_resizes_edits_and_animation_a_frame_equals_a_fresh_one() {
    on_each_backend(|renderer| {
        let mut fresh = Renderer::new(renderer.gpu.clone()).unwrap();
        for seed in 0..8 {
            let random = &mut Random::seed_from_u64(100 + seed);
            let mut map = assorted(random);
            let mut view = view((-90, 10), (120, 90), 1.0);
            let mut millis = 0;
            for _ in 0..50 {
                let near = |random: &mut Random, most: i64| {
                    euclid::vec2(
                        random.random_range(-most..=most),
                        random.random_range(-most..=most),
                    )
                };
                match random.random_range(0..20) {
                    0 => {
                        view.area =
                            view.area.translate(near(random, 200) - view.area.min.to_vector())
                    }
                    1 => view.area.max = view.area.min + euclid::vec2(100, 80) + near(random, 40),
                    2 => {
                        view.zoom = Zoom::new(
                            [0.05, 0.2, 0.5, 1.0, 1.5, 3.0][random.random_range(0..6_u32) as usize],
                        )
                    }
                    3..=7 => {
                        let seen = map.projection.cells(view.pixels());
                        let cell = Cell::new(
                            random.random_range(seen.x_range()),
                            random.random_range(seen.y_range()),
                        );
                        let layer = random.random_range(0..map.layers.len() as u32) as usize;
                        let tile = any_tile(random, &map);
                        map.set_tile(
                            layer,
                            cell.clamp(map.bounds.min, map.bounds.max - euclid::vec2(1, 1)),
                            tile,
                        );
                    }
                    _ => view.area = view.area.translate(near(random, 9)),
                }
                millis += random.random_range(0..40);
                let scene = Scene::bare(&map, Purpose::Play, view, millis);
                fresh.forget();
                let kept = draw(renderer, &scene);
                let expected = draw(&mut fresh, &scene);
                assert_near(renderer, &scene, &kept, &expected, 0);
            }
        }
    });
}

#[test]
fn a_sea_is_drawn_ahead_of_its_steps_and_still_equals_a_fresh_frame() {
    let random = &mut Random::seed_from_u64(9);
    let bounds = CellBox::from_size((60, 60).into());
    let mut map = blank((16, 16), bounds);
    let frames = (0..3).map(|_| Frame { picture: noise(random, 16, 16, 0), millis: 200 }).collect();
    let water = map.add_chip(Chip::plain(Animation(frames)));
    let land = still(&mut map, noise(random, 16, 16, 0));
    add_tiles(&mut map, Style::default(), [false; 2], points(bounds).map(|at| (at, water)));
    let map = std::cell::RefCell::new(map);
    on_each_backend(|renderer| {
        let mut fresh = Renderer::new(renderer.gpu.clone()).unwrap();
        for (zoom, frame) in
            [0.5, 2.0].into_iter().flat_map(|zoom| (0..60).map(move |frame| (zoom, frame)))
        {
            let map = &mut *map.borrow_mut();
            map.set_tile(
                0,
                Cell::new(frame % 9, frame % 7),
                if frame % 2 == 0 { land } else { water },
            );
            let scene = Scene::bare(
                map,
                Purpose::Play,
                view((frame.into(), 5), (400, 300), zoom),
                17 * frame as u64,
            );
            let kept = draw(renderer, &scene);
            let most_instances = renderer.batch.instances.len() * 2;
            fresh.forget();
            let expected = draw(&mut fresh, &scene);
            assert_near(renderer, &scene, &kept, &expected, 0);
            assert!(
                frame == 0 || zoom < 1.0 || most_instances < fresh.batch.instances.len(),
                "{frame}"
            );
        }
    });
}

#[test]
fn steady_frames_create_no_gpu_objects_and_memory_levels_off_over_map_changes() {
    on_each_backend(|renderer| {
        let mut player = fixtures::starter(Options { wanderers: 20, ..fixtures::usual() });
        let save = player.save().unwrap();
        let size = ScreenSize::new(96, 64);
        let mut composer = Composer::default();
        let target = Offscreen::new(&renderer.gpu, size.to_u32().to_array()).unwrap();
        let mut resident = Vec::new();
        for _ in 0..200 {
            player.load(save.clone()).unwrap();
            player.press(Key::Left);
            let mut created = 0;
            for frame in 0..50 {
                player.tick();
                let game = &player.game;
                let at = game.moment(0.5);
                let viewport = Composer::viewport(game, size, None);
                let view = composer.follow(game, at, size, viewport.zoom);
                composer.compose(game, at, &view, viewport);
                renderer.draw(&composer.scene(game, at, view), target.view()).unwrap();
                created = if frame == 0 { renderer.gpu.created() } else { created };
            }
            renderer.gpu.finish().unwrap();
            resident.push(renderer.gpu.resident());
            assert!(resident.len() == 1 || renderer.gpu.created() == created);
        }
        assert!(resident.iter().all(|&bytes| bytes == resident[0]), "{resident:?}");
    });
}

#[test]
fn steady_frames_allocate_nothing_of_ours() {
    on_each_backend(|renderer| {
        let mut player = fixtures::starter(Options { wanderers: 60, ..fixtures::usual() });
        let size = ScreenSize::new(640, 400);
        let mut composer = Composer::default();
        let mut frames = |count: u32| {
            for _ in 0..count {
                player.tick();
                let game = &player.game;
                let at = game.moment(0.5);
                // The view stands still, since handing the GPU its camera is wgpu's own allocation.
                let viewport = Composer::viewport(game, size, None);
                let view = composer.follow(game, at, size, viewport.zoom);
                composer.compose(game, at, &view, viewport);
                renderer
                    .fill_batch(&composer.scene(game, at, view), wgpu::TextureFormat::Rgba8Unorm)
                    .unwrap();
            }
        };
        frames(1200);
        assert_eq!(allocation_counter::measure(|| frames(1200)).count_total, 0);
    });
}

#[test]
fn timestamps_that_are_zero_or_reversed_are_unavailable() {
    let times = |stamps| GpuTimes::from_stamps(7, stamps, 2.0).map(|times| times.millis);
    assert_eq!(times([1, 500_001, 500_001, 2_000_001]), Some([1.0, 0.0, 3.0]));
    assert_eq!([[0; 4], [0, 1, 2, 3], [9, 8, 10, 11], [5; 4]].map(times), [None; 4]);
}

#[test]
fn timestamps_never_hold_a_frame_up_and_come_back_in_order() {
    let map = assorted(&mut Random::seed_from_u64(6));
    on_each_backend(|renderer| {
        renderer.set_timed(true);
        let target =
            Offscreen::new(&renderer.gpu, ScreenSize::new(64, 64).to_u32().to_array()).unwrap();
        // Nobody reads the stamps, so they run out, and the frames go on untimed.
        for step in 0..20 {
            renderer
                .draw(
                    &Scene::bare(&map, Purpose::Play, view((step, 0), (64, 64), 1.0), 0),
                    target.view(),
                )
                .unwrap();
        }
        renderer.gpu.finish().unwrap();
        let frames: Vec<u64> =
            std::iter::from_fn(|| renderer.gpu_times()).map(|times| times.frame).collect();
        let has_stamps = renderer.gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY);
        assert_eq!(frames, if has_stamps { vec![0, 1, 2, 3] } else { vec![] });
    });
}
