//! A painter that is too simple to be wrong: every tile, object and sprite in turn, screen pixel by screen pixel.

use crate::map::{
    Blend, Content, Height, Layer, Object, Picture, Pixel, PixelBox, Rgba, Style, Tile, Tint,
    overlap, points,
};
use crate::scene::{Purpose, Quad, Scene, View};
use euclid::{point2, vec2};

type Colour = [f64; 4];

struct Painting<'a> {
    scene: &'a Scene<'a>,
    colours: Vec<Colour>,
}

/// Where something is drawn in relation to the characters, from the back to the front.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Under,
    /// Y-sorted, by this bottom edge.
    Among(i32),
    /// Over them, on the layer with this number.
    Over(usize),
}

/// One tile, object or image.
struct Item<'a> {
    picture: Picture,
    area: PixelBox,
    style: &'a Style,
    repeat: [bool; 2],
    is_object: bool,
    place: Place,
}

/// The scene, by the rules of "What stands in front of what" in `docs/maps.md`.
/// Its tile layers go from below through one fringe to above.
pub(super) fn paint(scene: &Scene) -> Vec<Rgba> {
    let plays = scene.purpose == Purpose::Play;
    let ground = if plays { scene.map.background.unwrap_or([0, 0, 0, 255]) } else { [0; 4] };
    let mut painting =
        Painting { scene, colours: vec![unit(ground); scene.view.area.area() as usize] };
    let mut items = items(scene);
    if plays {
        // At one place the tiles come first, and otherwise Tiled's order holds.
        items.sort_by_key(|item| (item.place, item.place != Place::Under && item.is_object));
    }
    let mut sprites: Vec<&(u32, Quad)> = scene.sprites.iter().collect();
    sprites.sort_by_key(|(number, quad)| (-quad.depth, *number));
    for item in &items {
        while let Some((_, quad)) =
            sprites.pop_if(|(_, quad)| Place::Among(quad.depth) < item.place)
        {
            painting.quad(quad);
        }
        painting.picture(&item.picture, item.area, item.style, item.repeat);
    }
    for (_, quad) in sprites.iter().rev() {
        painting.quad(quad);
    }
    painting
        .colours
        .into_iter()
        .map(|colour| colour.map(|channel| (channel * 255.0).round() as u8))
        .collect()
}

/// All that the map shows, in the order that Tiled draws it.
fn items<'a>(scene: &Scene<'a>) -> Vec<Item<'a>> {
    let map = scene.map;
    let layers: Vec<(usize, &Layer)> =
        map.layers.iter().enumerate().filter(|(_, layer)| layer.style.visible).collect();
    let is_ordinary = |layer: &Layer| layer.style.height == Height::Unstated;
    let mut items: Vec<Item> = Vec::new();
    let mut is_all_over = false;
    for (index, &(number, Layer { style, content })) in layers.iter().enumerate() {
        is_all_over |= style.height == Height::Above && style.has_parallax();
        let by_layer = |foot: i32| match style.height {
            _ if is_all_over => Place::Over(number),
            Height::Above => Place::Over(number),
            Height::Fringe => Place::Among(foot),
            Height::Below | Height::Unstated => Place::Under,
        };
        let item = |picture: Picture, corner: Pixel, place: Place| {
            let area = PixelBox::from_origin_and_size(corner, picture.size().cast_unit());
            Item { picture, area, style, repeat: [false; 2], is_object: false, place }
        };
        match content {
            Content::Tiles(tiles) => {
                let mut placed = Vec::new();
                tiles.grid.each(tiles.grid.bounds(), |cell, tile| placed.push((cell, tile)));
                let sign = tiles.reversed.map(|reversed| if reversed { -1 } else { 1 });
                placed.sort_by_key(|&(cell, _)| {
                    let foot = tiles.foot(cell);
                    (foot.y * sign[1], foot.x * sign[0])
                });
                for (cell, tile) in placed {
                    let chip = map.chip(tile);
                    let foot = tiles.foot(cell) + style.shift();
                    let picture = flipped(chip.animation.at(scene.millis), tile);
                    let corner = foot + chip.fit.offset.to_i32() - vec2(0, picture.size().height);
                    items.push(item(
                        picture,
                        corner,
                        by_layer(foot.y - map.projection.feet_inset()),
                    ));
                }
            }
            Content::Image { picture: Some(picture), repeat } => {
                items.push(Item {
                    repeat: *repeat,
                    ..item(picture.clone(), style.shift().to_point(), by_layer(0))
                });
            }
            Content::Image { picture: None, .. } => {}
            Content::Objects { range, top_down } => {
                let mut later = layers[index..]
                    .iter()
                    .map(|(_, layer)| layer)
                    .take_while(|layer| is_ordinary(layer));
                let is_buried =
                    later.any(|layer| !matches!(layer.content, Content::Objects { .. }));
                let mut objects: Vec<&Object> = map.objects[range.clone()].iter().collect();
                if *top_down {
                    objects.sort_by_key(|object| object.shape.bounds().max.y as i32);
                }
                for object in objects {
                    let area = object.shape.bounds().to_i32();
                    let cell_height = map.projection.size.0.height;
                    let is_tall = (cell_height + 2..=12 * cell_height).contains(&area.height());
                    let own = match by_layer(area.max.y) {
                        _ if is_buried => Place::Under,
                        _ if object.traits.above == Some(true) => Place::Over(number),
                        Place::Under if *top_down && is_tall => Place::Among(area.max.y),
                        place => place,
                    };
                    // It is never behind a tile that it overlaps, or an earlier object that it shares a cell with.
                    let is_under = |item: &&Item| {
                        let cells = |area: PixelBox| {
                            overlap(
                                map.projection.size.cells(area),
                                map.projection.size.cells(map.pixels()),
                            )
                        };
                        if item.is_object {
                            cells(item.area).intersects(&cells(area))
                        } else {
                            item.area.intersects(&area)
                        }
                    };
                    let place =
                        items.iter().filter(is_under).map(|item| item.place).fold(own, Place::max);
                    let tile = object.stamp.as_ref().unwrap().tile;
                    let picture = map.chip(tile).animation.at(scene.millis).clone();
                    items.push(Item { is_object: true, ..item(picture, area.min, place) });
                }
            }
        }
    }
    items
}

fn unit(colour: Rgba) -> Colour {
    colour.map(|channel| f64::from(channel) / 255.0)
}

fn flipped(picture: &Picture, tile: Tile) -> Picture {
    let (width, height) = picture.size().to_tuple();
    let (width, height) = if tile.has(Tile::TRANSPOSE) { (height, width) } else { (width, height) };
    let texels = points(PixelBox::from_size((width, height).into())).flat_map(|at| {
        let x = if tile.has(Tile::FLIP_X) { width - 1 - at.x } else { at.x };
        let y = if tile.has(Tile::FLIP_Y) { height - 1 - at.y } else { at.y };
        if tile.has(Tile::TRANSPOSE) {
            picture.row(x)[y as usize]
        } else {
            picture.row(y)[x as usize]
        }
    });
    Picture::new(width as usize, texels.collect())
}

impl Painting<'_> {
    fn picture(&mut self, picture: &Picture, area: PixelBox, style: &Style, repeat: [bool; 2]) {
        let Scene { view, map, purpose, .. } = self.scene;
        let View { area: seen, zoom } = if *purpose == Purpose::Play {
            view.with_parallax(style.parallax, map.parallax_origin)
        } else {
            *view
        };
        // Each screen pixel of one axis that shows the picture, with the texel that it shows.
        let axis = |axis: usize| -> Vec<(usize, i32)> {
            let first = i64::from(area.min.to_array()[axis]);
            let length = i64::from(area.size().to_array()[axis]);
            let texels =
                (seen.min.to_array()[axis]..seen.max.to_array()[axis]).map(|screen_pixel| {
                    let texel = ((2 * screen_pixel + 1) * zoom.map_pixels - 1)
                        .div_euclid(2 * zoom.screen_pixels)
                        - first;
                    if repeat[axis] { texel.rem_euclid(length) } else { texel }
                });
            texels
                .enumerate()
                .filter(|(_, texel)| (0..length).contains(texel))
                .map(|(screen_pixel, texel)| (screen_pixel, texel as i32))
                .collect()
        };
        let columns = axis(0);
        for (row, y) in axis(1) {
            for &(column, x) in &columns {
                self.lay(
                    row * seen.width() as usize + column,
                    picture.row(y)[x as usize],
                    style.tint,
                    style.blend,
                );
            }
        }
    }

    fn quad(&mut self, quad: &Quad) {
        let area = self.scene.view.area;
        let back = quad.transform.inverse().unwrap();
        for index in 0..area.area() {
            let centre =
                point2(area.min.x + index % area.width(), area.min.y + index / area.width())
                    .to_f64()
                    + vec2(0.499, 0.499);
            let texel = back.transform_point(centre).floor().to_i32();
            if euclid::Box2D::from_size(quad.picture.size()).contains(texel) {
                self.lay(
                    index as usize,
                    quad.picture.row(texel.y)[texel.x as usize],
                    quad.tint,
                    Blend::Normal,
                );
            }
        }
    }

    fn lay(&mut self, index: usize, texel: Rgba, tint: Tint, blend: Blend) {
        let texel = unit(texel);
        let factor = unit(tint.bytes());
        let under = self.colours[index];
        let top: Colour = std::array::from_fn(|i| match i {
            3 => texel[3] * factor[3],
            _ if tint.lightens() => (texel[i] + 1.0 - texel[3]) * texel[3] * factor[i] * factor[3],
            _ => texel[i] * factor[i] * factor[3],
        });
        self.colours[index] = std::array::from_fn(|i| {
            let mixed = if i == 3 {
                1.0
            } else {
                mix(blend, under[i] / under[3].max(1e-9), top[i] / top[3].max(1e-9))
            };
            let colour =
                top[i] * (1.0 - under[3]) + under[i] * (1.0 - top[3]) + mixed * top[3] * under[3];
            if blend == Blend::Add { (top[i] + under[i]).min(1.0) } else { colour }
        });
    }
}

fn mix(blend: Blend, under: f64, top: f64) -> f64 {
    match blend {
        Blend::Normal | Blend::Add => top,
        Blend::Multiply => under * top,
        Blend::Screen => 1.0 - (1.0 - under) * (1.0 - top),
        Blend::Overlay => mix(Blend::HardLight, top, under),
        Blend::Darken => under.min(top),
        Blend::Lighten => under.max(top),
        Blend::ColorDodge if under == 0.0 => 0.0,
        Blend::ColorDodge => (under / (1.0 - top).max(1e-9)).min(1.0),
        Blend::ColorBurn if under == 1.0 => 1.0,
        Blend::ColorBurn => 1.0 - ((1.0 - under) / top.max(1e-9)).min(1.0),
        Blend::HardLight if top <= 0.5 => mix(Blend::Multiply, under, 2.0 * top),
        Blend::HardLight => mix(Blend::Screen, under, 2.0 * top - 1.0),
        Blend::SoftLight if top <= 0.5 => under - (1.0 - 2.0 * top) * under * (1.0 - under),
        Blend::SoftLight if under <= 0.25 => {
            under + (2.0 * top - 1.0) * (((16.0 * under - 12.0) * under + 4.0) * under - under)
        }
        Blend::SoftLight => under + (2.0 * top - 1.0) * (under.sqrt() - under),
        Blend::Difference => (under - top).abs(),
        Blend::Exclusion => under + top - 2.0 * under * top,
    }
}
