//! What one frame shows.

use super::maps::*;
use super::*;
use crate::map::*;
use crate::scene::Purpose::{Picture as AsTiled, Play};
use crate::sim::Random;
use rand::{RngExt, SeedableRng};

fn square(side: i32) -> CellBox {
    CellBox::from_size((side, side).into())
}

#[test]
fn assorted_maps_and_their_sprites_match_the_reference() {
    on_each_backend(|renderer| {
        for seed in 0..48 {
            let random = &mut Random::seed_from_u64(seed);
            let map = assorted(random);
            let zoom = [1.0, 1.5, 2.0, 3.0, 0.9, 2.37][seed as usize % 6];
            let view = view(
                (random.random_range(-260..30), random.random_range(-70..200)),
                (131, 97),
                zoom,
            );
            let sprites = sprites(random, &view, 14);
            let millis = random.random_range(0..5000);
            assert_painted(
                renderer,
                &Scene { sprites: &sprites, ..Scene::bare(&map, Play, view, millis) },
                3,
            );
            assert_painted(renderer, &Scene::bare(&map, AsTiled, view, millis), 3);
        }
    });
}

#[test]
fn maps_of_every_orientation_match_the_reference_as_the_view_scrolls() {
    let projections = [(32, 16), (13, 11)].into_iter().flat_map(crate::fixtures::projections);
    let projections: Vec<Projection> =
        projections.filter(|projection| !projection.is_orthogonal()).collect();
    on_each_backend(|renderer| {
        for (seed, &projection) in (0..).zip(&projections) {
            let random = &mut Random::seed_from_u64(seed);
            let map = assorted_on(random, projection);
            let zoom = [1.0, 2.0, 1.5][seed as usize % 3];
            let middle = Zoom::new(zoom).to_screen(map.pixels().center().to_f64());
            for (frame, purpose) in (0..).zip([Play, Play, AsTiled]) {
                let view = view((middle.x + 37 * frame, middle.y - 21 * frame), (131, 97), zoom);
                let sprites = sprites(random, &view, if purpose == Play { 14 } else { 0 });
                let scene = Scene {
                    sprites: &sprites,
                    ..Scene::bare(&map, purpose, view, 90 * frame as u64)
                };
                assert_painted(renderer, &scene, 3);
            }
        }
    });
}

#[test]
fn nothing_bleeds_in_from_around_a_tile_or_a_sprite() {
    const LOUD: Rgba = [255, 0, 255, 255];
    let texels = points(square(24)).flat_map(|at| {
        if square(8).translate((8, 8).into()).contains(at) {
            [0, at.x as u8 * 9, at.y as u8 * 9, 255]
        } else {
            LOUD
        }
    });
    let render_texture = Picture::new(24, texels.collect());
    let part = |x, y| {
        render_texture.part(TexelBox::from_origin_and_size((x, y).into(), (8, 8).into())).unwrap()
    };
    let mut map = blank((8, 8), square(32));
    // These are its neighbours in the atlas too.
    let [_, tile, _] =
        [part(0, 0), part(8, 8), part(16, 8)].map(|picture| still(&mut map, picture));
    add_tiles(
        &mut map,
        Style::default(),
        [false; 2],
        points(square(32)).map(|at| (at, Tile(tile.0 | ((at.x + at.y * 3) as u32) << 29))),
    );
    on_each_backend(|renderer| {
        for (zoom, step) in
            [1.0, 1.5, 2.0, 3.0].into_iter().flat_map(|zoom| (0..12).map(move |step| (zoom, step)))
        {
            let view = view((step, step * 5), (96, 64), zoom);
            let mut sprites = sprites(&mut Random::seed_from_u64(step as u64), &view, 1);
            sprites[0].1.picture = part(8, 8);
            let scene = Scene { sprites: &sprites, ..Scene::bare(&map, Play, view, 0) };
            assert_painted(renderer, &scene, 0);
            assert!(
                draw(renderer, &scene)
                    .iter()
                    .all(|screen_pixel| screen_pixel[0] == 0 && screen_pixel[1] > 0),
                "a seam at zoom {zoom}"
            );
        }
    });
}

#[test]
fn an_area_is_the_same_in_the_far_corner_of_the_largest_map() {
    let random = &mut Random::seed_from_u64(1);
    let far = (1 << 16) - 16;
    let mut map = blank((32, 32), square(1 << 16));
    for _ in 0..5 {
        _ = still(&mut map, noise(random, 32, 40, 1));
    }
    let instance: Vec<_> = points(square(8)).map(|at| (at, any_tile(random, &map))).collect();
    add_tiles(
        &mut map,
        Style::default(),
        [false; 2],
        instance.iter().flat_map(|&(at, tile)| [(at, tile), (at + euclid::vec2(far, far), tile)]),
    );
    on_each_backend(|renderer| {
        for zoom in [0.25, 1.0, 1.5, 3.0] {
            let shift = (f64::from(far) * 32.0 * zoom) as i64;
            let [near, far] = [3, shift + 3]
                .map(|at| Scene::bare(&map, Play, view((at, at), (150, 100), zoom), 0));
            let expected = draw(renderer, &near);
            let drawn = draw(renderer, &far);
            assert!(expected.iter().any(|screen_pixel| screen_pixel[0] > 0));
            assert_near(renderer, &far, &drawn, &expected, 0);
        }
    });
}

#[test]
fn a_tall_tile_shows_its_top_when_its_cell_is_off_screen() {
    let mut map = blank((16, 16), square(80));
    let tile = still(&mut map, Picture::new(16, [9, 200, 9, 255].repeat(16 * 700)));
    add_tiles(&mut map, Style::default(), [false; 2], [(Cell::new(1, 44), tile)]);
    on_each_backend(|renderer| {
        let drawn = draw(renderer, &Scene::bare(&map, AsTiled, view((16, 19), (1, 2), 1.0), 0));
        assert_eq!(drawn, [[0; 4], [9, 200, 9, 255]]);
    });
}

#[test]
fn five_thousand_distinct_tiles_are_each_drawn() {
    let random = &mut Random::seed_from_u64(2);
    let mut map = blank((16, 16), CellBox::from_size((100, 50).into()));
    let tiles: Vec<_> =
        points(map.bounds).map(|at| (at, still(&mut map, noise(random, 16, 16, 0)))).collect();
    add_tiles(&mut map, Style::default(), [false; 2], tiles);
    on_each_backend(|renderer| {
        assert_painted(renderer, &Scene::bare(&map, Play, view((0, 0), (1600, 800), 1.0), 0), 0)
    });
}

#[test]
fn images_past_the_texture_limit_fill_one_six_and_twelve_pages() {
    on_each_backend(|renderer| {
        for (width, height, pages) in [(500, 500, 1), (3000, 1500, 6), (5200, 1500, 12)] {
            let mut map = blank((16, 16), square(400));
            let content = Content::Image {
                picture: Some(noise(&mut Random::seed_from_u64(3), width, height, 0)),
                repeat: [false; 2],
            };
            map.layers.push(Layer { style: Style::default(), content });
            for corner in [(0, 0), (950, 950), (i64::from(width) - 100, i64::from(height) - 100)] {
                assert_painted(
                    renderer,
                    &Scene::bare(&map, Play, view(corner, (150, 150), 1.0), 0),
                    0,
                );
            }
            assert_eq!(renderer.atlas.textures.size.area(), pages);
            renderer.atlas.clear();
            renderer.forget();
        }
    });
}

#[test]
fn every_blend_mode_matches_its_formula() {
    use Blend::*;
    on_each_backend(|renderer| {
        for blend in [
            Add, Multiply, Screen, Overlay, Darken, Lighten, ColorDodge, ColorBurn, HardLight,
            SoftLight, Difference, Exclusion,
        ] {
            let random = &mut Random::seed_from_u64(4);
            let mut map = blank((16, 16), square(6));
            let [ground, top] = [0, 2].map(|kind| still(&mut map, noise(random, 16, 16, kind)));
            add_tiles(
                &mut map,
                Style::default(),
                [false; 2],
                points(square(5)).map(|at| (at, ground)),
            );
            add_tiles(
                &mut map,
                Style { blend, ..Style::default() },
                [false; 2],
                points(square(6)).filter(|at| at.x > 2).map(|at| (at, top)),
            );
            let content =
                Content::Image { picture: Some(noise(random, 30, 90, 2)), repeat: [false; 2] };
            map.layers.push(Layer {
                style: Style { blend, parallax: [1.0, 0.5], ..Style::default() },
                content,
            });
            for (purpose, corner) in [(Play, (0, 0)), (Play, (7, 3)), (AsTiled, (0, 0))] {
                assert_painted(
                    renderer,
                    &Scene::bare(&map, purpose, view(corner, (96, 96), 1.0), 0),
                    1,
                );
            }
        }
    });
}

#[test]
fn colours_are_the_same_on_srgb_and_linear_targets() {
    use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm, Rgba8UnormSrgb};
    let random = &mut Random::seed_from_u64(5);
    let map = assorted(random);
    let view = view((-100, 0), (128, 96), 2.0);
    let sprites = sprites(random, &view, 8);
    let scene = Scene { sprites: &sprites, ..Scene::bare(&map, Play, view, 0) };
    on_each_backend(|renderer| {
        let expected = draw(renderer, &scene);
        for format in [Rgba8UnormSrgb, Rgba8Unorm, Bgra8Unorm] {
            let mut target =
                Offscreen::with_format(&renderer.gpu, view.area.size().to_u32().to_array(), format)
                    .unwrap();
            renderer.draw(&scene, target.view()).unwrap();
            let drawn = target.read(&renderer.gpu).unwrap();
            assert_near(renderer, &scene, &drawn, &expected, 1);
        }
    });
}

#[test]
fn a_frame_is_the_same_however_it_starts_and_whatever_its_target_allows() {
    use wgpu::TextureUsages as Use;
    let random = &mut Random::seed_from_u64(12);
    let mut map = assorted(random);
    let style = Style { blend: Blend::Multiply, height: Height::Above, ..Style::default() };
    let tile = any_tile(random, &map);
    let cells = points(map.bounds).map(|at| (at, tile));
    add_tiles(&mut map, style, [false; 2], cells);
    let view = view((-100, 0), (128, 96), 2.0);
    let sprites = sprites(random, &view, 8);
    let scene = Scene { sprites: &sprites, ..Scene::bare(&map, Play, view, 0) };
    on_each_backend(|renderer| {
        let expected = draw(renderer, &scene);
        for start in [FrameStart::Copy, FrameStart::Draw] {
            renderer.best_start = start;
            assert!(draw(renderer, &scene) == expected, "{start:?}");
            let format = renderer.gpu.colour_format();
            let bare = renderer
                .gpu
                .image("bare", [128, 96], None, format, Use::RENDER_ATTACHMENT)
                .unwrap();
            renderer.draw(&scene, &bare.view).unwrap();
            renderer.gpu.finish().unwrap();
        }
    });
}

#[test]
fn from_far_off_a_checked_tile_is_its_mean_colour_and_does_not_shimmer() {
    let mut map = blank((16, 16), square(600));
    let checked = points(square(16)).flat_map(|at| {
        if (at.x + at.y) % 2 == 0 { [200, 0, 100, 255] } else { [0, 100, 100, 255] }
    });
    let tile = still(&mut map, Picture::new(16, checked.collect()));
    add_tiles(&mut map, Style::default(), [false; 2], points(square(600)).map(|at| (at, tile)));
    on_each_backend(|renderer| {
        for (zoom, step) in [0.5, 0.3, 0.125, 1.0 / 40.0, 1.0 / 128.0]
            .into_iter()
            .flat_map(|zoom| (0..3).map(move |step| (zoom, step)))
        {
            let scene = Scene::bare(&map, Play, view((step, step), (64, 48), zoom), 0);
            let drawn = draw(renderer, &scene);
            assert_near(renderer, &scene, &drawn, &[[100, 50, 100, 255]; 64 * 48], 1);
        }
    });
}

#[test]
fn a_broken_shader_leaves_the_old_one_and_a_sound_one_replaces_it() {
    let map = blank((16, 16), square(1));
    let source = crate::render::SHADERS.map(|(_, source)| source).concat();
    let scene = Scene::bare(&map, Play, view((0, 0), (1, 1), 1.0), 0);
    on_each_backend(|renderer| {
        let error =
            renderer.reload_shaders(&source.replace("return colour;", "return oops;")).unwrap_err();
        assert!(error.to_string().contains("oops"), "{error}");
        assert_eq!(draw(renderer, &scene), [[0, 0, 0, 255]]);
        renderer.reload_shaders(&source.replace("return colour;", "return vec4(1.0);")).unwrap();
        assert_eq!(draw(renderer, &scene), [[255; 4]]);
    });
}
