//! Maps and sprites made from a seed.

use crate::map::*;
use crate::scene::{Quad, View};
use crate::sim::Random;
use euclid::{Transform2D, vec2};
use rand::RngExt;

/// How many of the chips of an assorted map are for its tile layers.
const TILE_CHIPS: u32 = 8;

/// Noise that is opaque, has holes, or has every alpha.
pub(super) fn noise(random: &mut Random, width: i32, height: i32, kind: u32) -> Picture {
    let texels = (0..width * height).flat_map(|_| {
        let [r, g, b, a]: [u8; 4] = random.random();
        premultiply([r, g, b, [255, if a > 90 { 255 } else { 0 }, a][kind as usize]])
    });
    Picture::new(width as usize, texels.collect())
}

pub(super) fn blank(cell: (i32, i32), bounds: CellBox) -> Map {
    Map::new(Projection::orthogonal(CellSize(cell.into())), bounds)
}

pub(super) fn still(map: &mut Map, picture: Picture) -> Tile {
    map.add_chip(Chip::plain(Animation::still(picture)))
}

pub(super) fn add_tiles(
    map: &mut Map,
    style: Style,
    reversed: [bool; 2],
    tiles: impl IntoIterator<Item = (Cell, Tile)>,
) {
    let mut grid = TileGrid::new(map.bounds);
    for (cell, tile) in tiles {
        grid.set(cell, tile);
    }
    map.layers.push(Layer {
        style,
        content: Content::Tiles(Box::new(Tiles {
            reversed,
            ..Tiles::new(grid, (0..map.chips.len()).collect(), map)
        })),
    });
}

pub(super) fn any_tile(random: &mut Random, map: &Map) -> Tile {
    let last = TILE_CHIPS.min(map.chips.len() as u32 - 1);
    Tile(random.random_range(1..=last) | random.random::<u32>() & Tile::FLIPS)
}

/// A map with some of everything: tall, offset and animated chips; tinted, offset and hidden
/// layers; images and parallax; a fringe, and layers above; and tile objects between all of those.
pub(super) fn assorted(random: &mut Random) -> Map {
    let cell = [(16, 16), (12, 10), (5, 7), (32, 16)][random.random_range(0..4_u32) as usize];
    assorted_on(random, Projection::orthogonal(CellSize(cell.into())))
}

/// The same in any orientation.
pub(super) fn assorted_on(random: &mut Random, projection: Projection) -> Map {
    let cell = projection.size.0.to_tuple();
    let mut map = Map::new(projection, CellBox::new(Cell::new(-35, -3), Cell::new(6, 36)));
    map.background = Some([40, 80, 120, 255]);
    for _ in 0..TILE_CHIPS {
        let (width, height) = if random.random_ratio(1, 4) {
            (random.random_range(3..30), random.random_range(3..45))
        } else {
            cell
        };
        let kind = random.random_range(0..3);
        let frames = (0..if random.random_ratio(1, 3) { 3 } else { 1 }).map(|_| Frame {
            picture: noise(random, width, height, kind),
            millis: random.random_range(20..200),
        });
        let animation = Animation(frames.collect());
        let size = (f64::from(width), f64::from(height)).into();
        let offset = if random.random_ratio(1, 5) { vec2(-3.0, 5.0) } else { Offset::zero() };
        map.add_chip(Chip::new(animation, Fit { size, offset, keep_aspect: false }, size));
    }
    for height in [
        Height::Unstated,
        Height::Unstated,
        Height::Unstated,
        Height::Fringe,
        Height::Above,
        Height::Above,
    ] {
        if !map.layers.is_empty() && random.random_ratio(1, 2) {
            add_objects(random, &mut map, height);
        }
        let is_ground = height == Height::Unstated;
        let mut style = Style { height, ..Style::default() };
        style.visible = random.random_ratio(5, 6);
        if random.random_ratio(1, 4) {
            style.offset = vec2(random.random_range(-20.0..20.0), random.random_range(-20.0..20.0));
        }
        if random.random_ratio(1, 4) {
            style.tint = Tint::new(
                if random.random() { random.random() } else { [255; 4] },
                random.random(),
            );
        }
        if height != Height::Fringe && random.random_ratio(1, 6) {
            style.parallax = [0.5, 1.25];
        }
        if is_ground && random.random_ratio(1, 5) {
            let content =
                Content::Image { picture: Some(noise(random, 37, 23, 1)), repeat: random.random() };
            map.layers.push(Layer { style, content });
            continue;
        }
        // Sparse upper layers leave some of the characters and objects in sight.
        let fill = if is_ground || random.random() { random.random_range(1..6) * 4 } else { 1 };
        let reversed =
            if is_ground && projection.is_orthogonal() { random.random() } else { [false; 2] };
        let cells: Vec<_> = points(map.bounds).filter(|_| random.random_ratio(fill, 20)).collect();
        let tiles: Vec<_> = cells.into_iter().map(|cell| (cell, any_tile(random, &map))).collect();
        add_tiles(&mut map, style, reversed, tiles);
    }
    if random.random() {
        add_objects(random, &mut map, Height::Unstated);
    }
    map
}

/// Adds an object layer of flat, tall and very tall pictures, some of them with `above`.
/// It has the `height` of the tile layer that follows it, or none.
fn add_objects(random: &mut Random, map: &mut Map, height: Height) {
    let cell = map.projection.size.0.height;
    let tiles = [cell, cell + 1, cell + 2, 3 * cell, 12 * cell + 1].map(|tall| {
        let kind = random.random_range(1..3);
        let width = random.random_range(6..20);
        let picture = noise(random, width, tall, kind);
        still(map, picture)
    });
    let first = map.objects.len();
    let pixels = map.pixels();
    for id in 0..pixels.area() as u32 / 2500 {
        let tile = tiles[[0, 1, 2, 2, 3, 3, 3, 3, 3, 4][random.random_range(0..10_u32) as usize]];
        let x = f64::from(random.random_range(pixels.x_range()));
        let y = f64::from(random.random_range(pixels.y_range()));
        let size = map.chip(tile).fit.size;
        let above = (height != Height::Fringe && random.random_ratio(1, 10)).then_some(true);
        map.objects.push(Object {
            id,
            name: String::new(),
            shape: Shape { outline: Outline::Rectangle(size), motion: Motion::translation(x, y) },
            stamp: Some(Stamp::new(tile, Placement::translation(x, y), y + size.height)),
            traits: Traits { above, ..Traits::default() },
            role: Role::Area,
            exists: true,
        });
    }
    let height = if random.random_ratio(1, 3) { height } else { Height::Unstated };
    let content =
        Content::Objects { range: first..map.objects.len(), top_down: random.random_ratio(3, 4) };
    map.layers.push(Layer { style: Style { height, ..Style::default() }, content });
}

/// Sprites that crowd the view, with their feet at their depths.
pub(super) fn sprites(random: &mut Random, view: &View, count: u32) -> Vec<(u32, Quad)> {
    let pictures = [1, 2].map(|kind| noise(random, 10, 18, kind));
    let sprite = |number: u32| {
        let seen = view.pixels().inflate(5, 5);
        let corner =
            Pixel::new(random.random_range(seen.x_range()), random.random_range(seen.y_range()));
        let transform = Transform2D::identity()
            .then(&view.zoom.transform())
            .then_translate(view.zoom.to_screen(corner.to_f64()).to_f64().to_vector());
        (
            number,
            Quad {
                picture: pictures[number as usize % 2].clone(),
                transform,
                tint: Tint::NONE,
                depth: corner.y + 18,
                repeat: [false; 2],
            },
        )
    };
    (0..count).map(sprite).collect()
}
