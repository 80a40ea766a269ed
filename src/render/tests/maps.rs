//! Maps and sprites made from a seed.

use crate::map::*;
use crate::scene::{Quad, View};
use crate::sim::Random;
use euclid::{Transform2D, vec2};
use rand::RngExt;

/// Noise that is opaque, has holes, or has every alpha.
pub(super) fn noise(random: &mut Random, width: i32, height: i32, kind: u32) -> Picture {
    let texels = (0..width * height).flat_map(|_| {
        let [r, g, b, a]: [u8; 4] = random.random();
        premultiply([r, g, b, [255, if a > 90 { 255 } else { 0 }, a][kind as usize]])
    });
    Picture::new(width as usize, texels.collect())
}

pub(super) fn blank(cell: (i32, i32), bounds: CellBox) -> Map {
    Map::new(CellSize(cell.into()), bounds)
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
    let reach = map.chips.iter().fold(PixelBox::zero(), |reach, chip| reach.union(&chip.reach()));
    map.layers.push(Layer {
        style,
        content: Content::Tiles(Tiles { grid, cell: map.cell, reversed, reach }),
    });
}

pub(super) fn any_tile(random: &mut Random, map: &Map) -> Tile {
    Tile(random.random_range(1..map.chips.len() as u32) | random.random::<u32>() & Tile::FLIPS)
}

/// A map with some of everything: tall, offset and animated chips; tinted, offset and hidden
/// layers; images and parallax; a fringe, and layers above.
pub(super) fn assorted(random: &mut Random) -> Map {
    let cell = [(16, 16), (12, 10), (5, 7), (32, 16)][random.random_range(0..4_u32) as usize];
    let mut map = blank(cell, CellBox::new(Cell::new(-35, -3), Cell::new(6, 36)));
    map.background = Some([40, 80, 120, 255]);
    for _ in 0..8 {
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
        let fill = random.random_range(1..6);
        let reversed = if is_ground { random.random() } else { [false; 2] };
        let cells: Vec<_> = points(map.bounds).filter(|_| random.random_ratio(fill, 5)).collect();
        let tiles: Vec<_> = cells.into_iter().map(|cell| (cell, any_tile(random, &map))).collect();
        add_tiles(&mut map, style, reversed, tiles);
    }
    map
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
