//! Draws a Tiled map with one of Bevy's two tilemap renderers and prints the frame time.
//!
//!     bevy-peer <chunk|ecs> MAP.tmx WIDTHxHEIGHT ZOOM NPCS FRAMES [PICTURE.png]
//!
//! The peer gets its best case: no MSAA, no tonemapping, one pre-packed tile array,
//! empty chunks left out, and walkers that test no collisions.

use std::{collections::HashMap, time::Instant};

use bevy::{
    asset::RenderAssetUsages,
    camera::RenderTarget,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::{
        RenderPlugin,
        render_resource::{Extent3d, PollType, TextureDimension, TextureFormat, TextureUsages},
        renderer::RenderDevice,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    sprite_render::{AlphaMode2d, TileData, TileOrientation, TilemapChunk, TilemapChunkTileData},
    window::ExitCondition,
};
use bevy_ecs_tilemap::prelude::*;
use image::{RgbaImage, imageops};

const CHUNK: u32 = 32;
const WARM_UP: usize = 10;

#[derive(Clone, Copy)]
struct Cell {
    chip: u16,
    flip: [bool; 3],
}

struct Scene {
    size: UVec2,
    tile: u32,
    /// Row-major, bottom row first, as Bevy counts.
    layers: Vec<Vec<Option<Cell>>>,
    /// Every tile in use, stacked vertically.
    chips: RgbaImage,
    /// Tiles larger than a cell, which neither renderer can put in a grid: pictures and placements.
    large: Vec<(RgbaImage, Vec<Vec3>)>,
}

#[derive(Component)]
struct Walker {
    home: Vec2,
    step: Vec2,
}

fn load(path: &str) -> Scene {
    let map = tiled::Loader::new().load_tmx_map(path).expect("map");
    let tile = map.tile_width;
    let mut ids = HashMap::new();
    let mut placements: HashMap<_, Vec<Vec3>> = HashMap::new();
    let mut layers = Vec::new();
    let drawn = map.layers().filter(|l| l.visible && !l.name.eq_ignore_ascii_case("collision"));
    for (z, layer) in drawn.filter_map(|l| l.as_tile_layer()).enumerate() {
        let cells = (0..map.height).flat_map(|row| (0..map.width).map(move |x| (x, row)));
        let cells = cells.map(|(x, row)| {
            let t = layer.get_tile(x as i32, (map.height - 1 - row) as i32)?;
            let (set, key) = (t.get_tileset(), (t.tileset_index(), t.id()));
            let size = UVec2::new(set.tile_width, set.tile_height);
            if size != UVec2::splat(tile) {
                let centre = (UVec2::new(x, row) * tile).as_vec2() + size.as_vec2() / 2.0;
                placements
                    .entry(key)
                    .or_default()
                    .push(centre.extend(z as f32 + 0.9 - row as f32 / 1e4));
                return None;
            }
            let next = ids.len() as u16;
            Some(Cell {
                chip: *ids.entry(key).or_insert(next),
                flip: [t.flip_h, t.flip_v, t.flip_d],
            })
        });
        layers.push(cells.collect());
    }

    let mut sheets = HashMap::new();
    let mut cut = |(set_index, id): (usize, u32)| {
        let set = &map.tilesets()[set_index];
        let sheet = sheets.entry(set_index).or_insert_with(|| {
            image::open(&set.image.as_ref().expect("sheet").source).expect("image").into_rgba8()
        });
        let columns = (sheet.width() - set.margin + set.spacing) / (set.tile_width + set.spacing);
        let at = |n: u32, size: u32| set.margin + n * (size + set.spacing);
        let (x, y) = (at(id % columns, set.tile_width), at(id / columns, set.tile_height));
        imageops::crop_imm(sheet, x, y, set.tile_width, set.tile_height).to_image()
    };
    // A count of one would make a plain texture, not an array.
    let mut chips = RgbaImage::new(tile, tile * (ids.len() as u32).max(2));
    for (key, chip) in ids {
        imageops::replace(&mut chips, &cut(key), 0, i64::from(chip) * i64::from(tile));
    }
    let large = placements.into_iter().map(|(key, places)| (cut(key), places)).collect();
    Scene { size: UVec2::new(map.width, map.height), tile, layers, chips, large }
}

fn texture(pixels: &RgbaImage, layers: u32) -> Image {
    let (width, height) = (pixels.width(), pixels.height() / layers);
    Image::new(
        Extent3d { width, height, depth_or_array_layers: layers },
        TextureDimension::D2,
        pixels.to_vec(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

fn spawn_chunks(world: &mut World, scene: &Scene) {
    let count = scene.chips.height() / scene.tile;
    let tileset = world.resource_mut::<Assets<Image>>().add(texture(&scene.chips, count));
    for (z, cells) in scene.layers.iter().enumerate() {
        for top in (0..scene.size.y).step_by(CHUNK as usize) {
            for left in (0..scene.size.x).step_by(CHUNK as usize) {
                let origin = UVec2::new(left, top);
                let size = (scene.size - origin).min(UVec2::splat(CHUNK));
                let data: Vec<_> = (0..size.x * size.y)
                    .map(|i| {
                        cells[((top + i / size.x) * scene.size.x + left + i % size.x) as usize]
                    })
                    .map(|cell| {
                        cell.map(|Cell { chip, flip: [h, v, d] }| TileData {
                            orientation: TileOrientation::from_bools(h, v, d),
                            ..TileData::from_tileset_index(chip)
                        })
                    })
                    .collect();
                if data.iter().all(Option::is_none) {
                    continue;
                }
                let centre = (origin.as_vec2() + size.as_vec2() / 2.0) * scene.tile as f32;
                world.spawn((
                    TilemapChunk {
                        chunk_size: size,
                        tile_display_size: UVec2::splat(scene.tile),
                        tileset: tileset.clone(),
                        alpha_mode: AlphaMode2d::Blend,
                    },
                    TilemapChunkTileData(data),
                    Transform::from_translation(centre.extend(z as f32)),
                ));
            }
        }
    }
}

fn spawn_ecs_tiles(world: &mut World, scene: &Scene) {
    let sheet = world.resource_mut::<Assets<Image>>().add(texture(&scene.chips, 1));
    let size = TilemapSize { x: scene.size.x, y: scene.size.y };
    let tile_size = TilemapTileSize { x: scene.tile as f32, y: scene.tile as f32 };
    for (z, cells) in scene.layers.iter().enumerate() {
        let layer = world.spawn_empty().id();
        let mut storage = TileStorage::empty(size);
        for (i, cell) in cells.iter().enumerate() {
            let Some(Cell { chip, flip: [x, y, d] }) = *cell else { continue };
            let position = TilePos { x: i as u32 % size.x, y: i as u32 / size.x };
            let tile = world.spawn(TileBundle {
                position,
                tilemap_id: TilemapId(layer),
                texture_index: TileTextureIndex(chip.into()),
                flip: TileFlip { x, y, d },
                ..default()
            });
            storage.set(&position, tile.id());
        }
        world.entity_mut(layer).insert(TilemapBundle {
            grid_size: tile_size.into(),
            size,
            storage,
            texture: TilemapTexture::Single(sheet.clone()),
            tile_size,
            anchor: TilemapAnchor::BottomLeft,
            transform: Transform::from_xyz(0.0, 0.0, z as f32),
            ..default()
        });
    }
}

fn spawn_large_tiles(world: &mut World, scene: &Scene) {
    for (pixels, places) in &scene.large {
        let picture = world.resource_mut::<Assets<Image>>().add(texture(pixels, 1));
        for &place in places {
            world.spawn((Sprite::from_image(picture.clone()), Transform::from_translation(place)));
        }
    }
}

fn spawn_walkers(world: &mut World, scene: &Scene, count: u32) {
    let (tile, half) = (scene.tile, scene.tile as f32 / 2.0);
    let disc = RgbaImage::from_fn(tile, tile, |x, y| {
        let inside = Vec2::new(x as f32 - half, y as f32 - half).length() < half;
        image::Rgba(if inside { [220, 60, 60, 255] } else { [0; 4] })
    });
    let picture = world.resource_mut::<Assets<Image>>().add(texture(&disc, 1));
    let mut seed = 1u64;
    let mut random = |n: u32| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) as u32 % n
    };
    for _ in 0..count {
        let cell = UVec2::new(random(scene.size.x), random(scene.size.y));
        let step = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][random(4) as usize] * tile as f32;
        let home = cell.as_vec2() * tile as f32 + half;
        world.spawn((Sprite::from_image(picture.clone()), Walker { home, step }));
    }
}

/// A triangle wave over `0..=span`.
fn bounce(at: f32, span: f32) -> f32 {
    if span <= 0.0 { span / 2.0 } else { span - (at % (2.0 * span) - span).abs() }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let (width, height) = args[3].split_once('x').expect("WIDTHxHEIGHT");
    let view = UVec2::new(width.parse().unwrap(), height.parse().unwrap());
    let zoom: f32 = args[4].parse().unwrap();
    let (npcs, frames): (u32, usize) = (args[5].parse().unwrap(), args[6].parse().unwrap());

    let started = Instant::now();
    let scene = load(&args[2]);
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            })
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .set(ImagePlugin::default_nearest()),
    );
    if args[1] == "ecs" {
        app.add_plugins(TilemapPlugin);
    }
    app.add_systems(
        Update,
        |mut walkers: Query<(&Walker, &mut Transform)>, mut frame: Local<f32>| {
            *frame += 1.0;
            let progress = bounce(*frame / 15.0, 1.0);
            walkers.par_iter_mut().for_each(|(walker, mut transform)| {
                let at = walker.home + walker.step * progress;
                transform.translation = at.extend(900.0 - at.y / 1000.0);
            });
        },
    );
    app.finish();
    app.cleanup();
    let mut apps = std::mem::take(app.sub_apps_mut());
    let world = apps.main.world_mut();

    let mut target = texture(&RgbaImage::new(view.x, view.y), 1);
    target.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
    let target = world.resource_mut::<Assets<Image>>().add(target);
    let projection =
        OrthographicProjection { scale: 1.0 / zoom, ..OrthographicProjection::default_2d() };
    let camera =
        (Camera2d, RenderTarget::from(target.clone()), Projection::Orthographic(projection));
    let camera = world.spawn((camera, Msaa::Off, Tonemapping::None, DebandDither::Disabled)).id();
    match args[1].as_str() {
        "chunk" => spawn_chunks(world, &scene),
        "ecs" => spawn_ecs_tiles(world, &scene),
        other => panic!("unknown renderer {other}"),
    }
    spawn_large_tiles(world, &scene);
    spawn_walkers(world, &scene, npcs);

    let seen = view.as_vec2() / zoom;
    let extent = (scene.size * scene.tile).as_vec2();
    let room = extent - seen;
    drop(scene);
    let mut first_frame = None;
    let mut draw = |apps: &mut bevy::app::SubApps, frame: usize| {
        let begun = Instant::now();
        let corner = room.map(|span| bounce((span / 2.0).floor() + frame as f32, span));
        let centre = Vec2::new(corner.x + seen.x / 2.0, extent.y - corner.y - seen.y / 2.0);
        apps.main
            .world_mut()
            .entity_mut(camera)
            .insert(Transform::from_translation(centre.extend(0.0)));
        apps.update();
        let device = apps.main.world().resource::<RenderDevice>().wgpu_device();
        device.poll(PollType::wait_indefinitely()).unwrap();
        first_frame.get_or_insert_with(|| started.elapsed());
        begun.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> =
        (0..WARM_UP + frames).map(|i| draw(&mut apps, i)).skip(WARM_UP).collect();

    if let Some(path) = args.get(7).cloned() {
        apps.main.world_mut().spawn(Screenshot::image(target)).observe(
            move |shot: On<ScreenshotCaptured>| {
                let pixels = shot.image.data.clone().expect("pixels");
                RgbaImage::from_raw(view.x, view.y, pixels)
                    .expect("size")
                    .save(&path)
                    .expect("save");
            },
        );
        (0..5).for_each(|_| _ = draw(&mut apps, 0));
    }
    times.sort_by(f64::total_cmp);
    println!(
        r#"{{"frame_ms":{{"median":{:.3},"p99":{:.3}}},"first_frame_ms":{:.0}}}"#,
        times[frames / 2],
        times[frames * 99 / 100],
        first_frame.unwrap().as_secs_f64() * 1e3
    );
}
