//! A painter that is too simple to be wrong: every tile and sprite in turn, screen pixel by screen pixel.

use crate::map::{Blend, Content, Height, Picture, PixelBox, Rgba, Style, Tile, Tint, points};
use crate::scene::{Purpose, Quad, Scene, View};
use euclid::point2;

type Colour = [f64; 4];

struct Painting<'a> {
    scene: &'a Scene<'a>,
    colours: Vec<Colour>,
}

/// The scene, whose layers go from below through one fringe to above.
pub(super) fn paint(scene: &Scene) -> Vec<Rgba> {
    let plays = scene.purpose == Purpose::Play;
    let ground = if plays { scene.map.background.unwrap_or([0, 0, 0, 255]) } else { [0; 4] };
    let mut painting =
        Painting { scene, colours: vec![unit(ground); scene.view.area.area() as usize] };
    let mut sprites: Vec<&(u32, Quad)> = scene.sprites.iter().collect();
    sprites.sort_by_key(|(number, quad)| (-quad.depth, *number));
    let mut paint_sprites_before = |painting: &mut Painting, depth: i32| {
        while let Some((_, quad)) = sprites.pop_if(|(_, quad)| quad.depth < depth) {
            painting.quad(quad);
        }
    };

    for layer in scene.map.layers.iter().filter(|layer| layer.style.visible) {
        let style = &layer.style;
        if style.height == Height::Above {
            paint_sprites_before(&mut painting, i32::MAX);
        }
        match &layer.content {
            Content::Tiles(tiles) => {
                let mut placed = Vec::new();
                tiles.grid.each(tiles.grid.bounds(), |cell, tile| placed.push((cell, tile)));
                let sign = tiles.reversed.map(|reversed| if reversed { -1 } else { 1 });
                placed.sort_by_key(|(cell, _)| (cell.y * sign[1], cell.x * sign[0]));
                for (cell, tile) in placed {
                    let chip = scene.map.chip(tile);
                    let foot = tiles.foot(cell) + style.shift();
                    if style.height == Height::Fringe {
                        paint_sprites_before(&mut painting, foot.y);
                    }
                    let picture = flipped(chip.animation.at(scene.millis), tile);
                    let corner =
                        foot + chip.fit.offset.to_i32() - euclid::vec2(0, picture.size().height);
                    painting.picture(
                        &picture,
                        PixelBox::from_origin_and_size(corner, picture.size().cast_unit()),
                        style,
                        [false; 2],
                    );
                }
            }
            Content::Image { picture: Some(picture), repeat } => {
                let area = PixelBox::from_size(picture.size().cast_unit()).translate(style.shift());
                painting.picture(picture, area, style, *repeat);
            }
            _ => {}
        }
    }
    paint_sprites_before(&mut painting, i32::MAX);
    painting
        .colours
        .into_iter()
        .map(|colour| colour.map(|channel| (channel * 255.0).round() as u8))
        .collect()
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
                    + euclid::vec2(0.499, 0.499);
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
