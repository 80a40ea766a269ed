//! The tiles that stand in front of a quad. They are already in the frame when it is drawn.
//!
//! Where they are cut out, they are just drawn again over it. Where they are translucent, the quad's
//! shader has to look them up for each pixel, which costs several times as much.

use super::batch::RunId;
use super::ground::Maps;
use super::stacks::Piece;
use crate::map::{Fit, Map, Pixel, Tint, lone};
use crate::scene::{Depth, Quad, Scene, ScreenBox};
use euclid::vec2;

/// What covers one quad.
pub(crate) struct Covers {
    /// The part of the quad that is not wholly hidden.
    pub area: ScreenBox,
    /// The tiles to draw again, each with the part of it that is in one cell.
    pub tiles: Vec<(Quad, ScreenBox)>,
    /// The part where that will not do, and the run to look up there. Where maps meet, it is the run that covers the most.
    pub look_up: Option<(ScreenBox, RunId)>,
}

impl Covers {
    pub(crate) fn new() -> Self {
        Self { area: ScreenBox::zero(), tiles: Vec::with_capacity(64), look_up: None }
    }

    /// Finds those of a quad at `depth` that fills `area`.
    pub(crate) fn find(&mut self, maps: &Maps, scene: &Scene, area: ScreenBox, depth: Depth) {
        self.area = area;
        self.tiles.clear();
        self.look_up = None;
        for (map, renderer) in maps.iter() {
            let Some(number) = renderer.plan.cover else { continue };
            let run = &renderer.plan.runs[number];
            let index = &renderer.indexes[number];
            let area = index.unhidden(run, &scene.view, self.area, depth);
            self.area = area;
            let mut looked_up = ScreenBox::zero();
            index.each_nearer(run, &scene.view, area, depth, |cell, piece| {
                let mut part =
                    index.screen_area(run, &scene.view, lone(cell)).intersection_unchecked(&area);
                if let Some(tile) =
                    whole_tile(piece, run.cell.corner(cell) + run.origin, map, scene)
                {
                    let translucent = tile
                        .transform
                        .outer_transformed_box(&map.chip(piece.tile()).translucent_part.to_f64());
                    self.tiles.push((tile, part));
                    part = translucent.to_i64().intersection(&part).unwrap_or_default();
                }
                looked_up = looked_up.union(&part);
            });
            if looked_up.area() > self.look_up.map_or(0, |(other, _)| other.area()) {
                self.look_up = Some((looked_up, renderer.run_id(number)));
            }
        }
    }
}

/// The tile of `piece`, in the cell whose corner is `corner`, if a quad shows it exactly as the cache does.
fn whole_tile(piece: Piece, corner: Pixel, map: &Map, scene: &Scene) -> Option<Quad> {
    let chip = map.chip(piece.tile());
    let zoom = scene.view.zoom;
    if !(chip.is_unscaled() && piece.tint[3] == u8::MAX && zoom.is_whole()) {
        return None;
    }
    let picture = chip.animation.at(scene.millis);
    let size = picture.size().to_f64().cast_unit();
    let area = piece.area(map).translate(corner.to_vector()).to_f64();
    let placement = Fit { size, ..Fit::default() }
        .place(piece.tile(), size)
        .then_translate(vec2(area.min.x, area.max.y));
    Some(Quad {
        picture: picture.clone(),
        transform: placement.then(&zoom.transform()),
        tint: Tint { plain: true, ..Tint::new(piece.tint, 1.0) },
        depth: piece.depth,
        repeat: [false; 2],
    })
}
