//! The tiles that stand in front of a quad. They are already in the frame when it is drawn.
//!
//! Where they are cut out, they are just drawn again over it. Where they are translucent, the quad's
//! shader has to read them for each pixel. That costs several times as much, and more if it has to look for them.

use super::batch::RunId;
use super::ground::Maps;
use super::stacks::Piece;
use crate::map::{Cell, Fit, Map, Pixel, Tint, lone};
use crate::scene::{Depth, Quad, Scene, ScreenBox};
use euclid::vec2;

/// What covers one quad.
pub(crate) struct Covers {
    /// The part of the quad that is not wholly hidden.
    pub area: ScreenBox,
    /// The tiles to draw again, each with the part of it that is in one cell.
    pub tiles: Vec<(Quad, ScreenBox)>,
    /// The parts where that will not do. Where maps meet they may overlap, and the first then counts.
    pub translucent: Vec<Translucent>,
    /// Kept for its memory.
    pieces: Vec<(Cell, Piece)>,
}

/// A part of a quad that shows through what covers it.
#[derive(Clone)]
pub(crate) struct Translucent {
    pub area: ScreenBox,
    /// The run to look the covers up in.
    pub run: RunId,
    /// The cover, if there is only one.
    pub tile: Option<Quad>,
}

impl Covers {
    pub(crate) fn new() -> Self {
        Self {
            area: ScreenBox::zero(),
            tiles: Vec::with_capacity(64),
            translucent: Vec::with_capacity(16),
            pieces: Vec::with_capacity(64),
        }
    }

    /// Finds those of a quad at `depth` that fills `area`.
    pub(crate) fn find(&mut self, maps: &Maps, scene: &Scene, area: ScreenBox, depth: Depth) {
        self.area = area;
        self.tiles.clear();
        self.translucent.clear();
        for (map, renderer) in maps.iter() {
            let Some(number) = renderer.plan.cover else { continue };
            let run = &renderer.plan.runs[number];
            let index = &renderer.indexes[number];
            let area = index.unhidden(run, &scene.view, self.area, depth);
            self.area = area;
            self.pieces.clear();
            index.each_nearer(run, &scene.view, area, depth, |cell, piece| {
                self.pieces.push((cell, piece))
            });
            let id = renderer.run_id(number);
            let mut looked_up = ScreenBox::zero();
            for stack in self.pieces.chunk_by(|(cell, _), (other, _)| cell == other) {
                let cell = stack[0].0;
                let part =
                    index.screen_area(run, &scene.view, lone(cell)).intersection_unchecked(&area);
                for &(_, piece) in stack {
                    let Some(tile) =
                        whole_tile(piece, run.cell.corner(cell) + run.origin, map, scene)
                    else {
                        looked_up = looked_up.union(&part);
                        continue;
                    };
                    let texels = map.chip(piece.tile()).translucent_part.to_f64();
                    match tile.transform.outer_transformed_box(&texels).to_i64().intersection(&part)
                    {
                        Some(area) if stack.len() == 1 => self.translucent.push(Translucent {
                            area,
                            run: id,
                            tile: Some(tile.clone()),
                        }),
                        Some(area) => looked_up = looked_up.union(&area),
                        None => {}
                    }
                    self.tiles.push((tile, part));
                }
            }
            if !looked_up.is_empty() {
                self.translucent.push(Translucent { area: looked_up, run: id, tile: None });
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
