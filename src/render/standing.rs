//! The characters, and the props among them, in few draws.
//!
//! Draws of plain quads take turns with draws that read what [covers](super::covers) them. Each part
//! of a quad goes in the first turn that leaves it in front of all that stands behind it.

use super::batch::{Attachment, DrawState, RunId};
use super::context::FrameContext;
use super::covers::Covers;
use super::covers::Translucent;
use super::ground::Maps;
use super::pipelines::PipelineKind;
use super::quads::draw_quad;
use super::quads::draw_under_tile;
use crate::map::Blend;
use crate::scene::{Quad, ScreenBox, ScreenSize, surround};
use std::ops::Range;

/// The side of the squares, in screen pixels, in which overlaps are looked for.
const BLOCK: i64 = 4;
/// A part is plain, under one tile, or under tiles that have to be looked up.
const KINDS: u32 = 3;

pub(crate) struct Standing {
    /// Each with its place in the order of one row.
    quads: Vec<(u32, Quad)>,
    covers: Covers,
    turns: Turns,
}

/// The parts that are not drawn in the first turn. Turns go round the kinds of [`Part`].
struct Turns {
    parts: Vec<Part>,
    /// For each block of the screen, by rows, the last turn that touches it.
    last: Vec<u32>,
    columns: i64,
    /// What is left of the quad that is being added. It is kept for its memory.
    rest: Vec<ScreenBox>,
}

struct Part {
    turn: u32,
    /// Its place in the order of depth.
    order: usize,
    quad: Quad,
    area: ScreenBox,
    under: Option<Translucent>,
}

impl Standing {
    pub(crate) fn new(size: ScreenSize) -> Self {
        let columns = size.width / BLOCK + 1;
        let rows = size.height / BLOCK + 1;
        let turns = Turns {
            parts: Vec::with_capacity(1024),
            last: vec![0; (columns * rows) as usize],
            columns,
            rest: Vec::with_capacity(64),
        };
        Self { quads: Vec::with_capacity(1024), covers: Covers::new(), turns }
    }

    /// Draws them by depth, on one row the props first and the hero last, and gives their number.
    pub(crate) fn draw(
        &mut self,
        context: &mut FrameContext,
        maps: &mut Maps,
        found: &mut Vec<u32>,
    ) -> usize {
        let scene = context.scene;
        let view = &scene.view;
        for (map, renderer) in maps.iter() {
            renderer.plan.standing.each_touching(
                map,
                view.pixels().inflate(1, 1),
                found,
                |prop, _| {
                    let order = self.quads.len() as u32;
                    self.quads
                        .extend(prop.quad(map, scene.millis, view.zoom).map(|quad| (order, quad)));
                },
            );
        }
        self.quads
            .extend(scene.sprites.iter().map(|(number, quad)| (u32::MAX - number, quad.clone())));
        self.quads.sort_unstable_by_key(|(order, quad)| (quad.depth, *order));
        for (_, quad) in &self.quads {
            if let Some(area) = context.atlas.extent(quad).intersection(&view.area) {
                self.covers.find(maps, scene, area, quad.depth);
                self.turns.add(context, quad, &self.covers);
            }
        }
        self.turns.finish(context, maps);
        self.quads.drain(..).count()
    }
}

impl Turns {
    /// Adds a quad that stands in front of all so far.
    fn add(&mut self, context: &mut FrameContext, quad: &Quad, covers: &Covers) {
        if covers.area.is_empty() {
            return;
        }
        let behind = if self.parts.is_empty() {
            0
        } else {
            self.rows(context, covers.area)
                .flat_map(|row| &self.last[row])
                .copied()
                .max()
                .unwrap_or(0)
        };
        let mut rest = std::mem::take(&mut self.rest);
        let tiles = covers.tiles.iter().map(|(tile, area)| (tile, *area));
        for (number, (quad, area)) in std::iter::once((quad, covers.area)).chain(tiles).enumerate()
        {
            rest.push(area);
            for translucent in &covers.translucent {
                cut_out(&mut rest, translucent.area, |area| {
                    // A tile is already in the frame there.
                    if number == 0 {
                        self.add_part(context, behind, (quad, area), Some(translucent));
                    }
                });
            }
            for area in rest.drain(..) {
                self.add_part(context, behind, (quad, area), None);
            }
        }
        self.rest = rest;
    }

    /// Adds a part to the first turn of its kind that is not before the turn `behind` it.
    fn add_part(
        &mut self,
        context: &mut FrameContext,
        behind: u32,
        (quad, area): (&Quad, ScreenBox),
        under: Option<&Translucent>,
    ) {
        let kind = match under {
            None => 0,
            Some(Translucent { tile: Some(_), .. }) => 1,
            Some(Translucent { tile: None, .. }) => 2,
        };
        let turn = behind + (kind + KINDS - behind % KINDS) % KINDS;
        if turn == 0 {
            return draw(context, quad, area, None);
        }
        for row in self.rows(context, area) {
            for last in &mut self.last[row] {
                *last = turn.max(*last);
            }
        }
        self.parts.push(Part {
            turn,
            order: self.parts.len(),
            quad: quad.clone(),
            area,
            under: under.cloned(),
        });
    }

    fn finish(&mut self, context: &mut FrameContext, maps: &mut Maps) {
        let mut parts = std::mem::take(&mut self.parts);
        parts.sort_unstable_by_key(|part| (part.turn, part.order));
        for Part { quad, area, under, .. } in parts.drain(..) {
            match under {
                None => draw(context, &quad, area, None),
                Some(Translucent { run, tile, .. }) => {
                    if tile.and_then(|tile| draw_under_tile(context, &quad, &tile, area)).is_none()
                    {
                        maps.renderers[run.map].indexes[run.run]
                            .aim_at_frame(context.gpu, &context.scene.view);
                        draw(context, &quad, area, Some(run));
                    }
                }
            }
            for row in self.rows(context, area) {
                self.last[row].fill(0);
            }
        }
        self.parts = parts;
    }

    /// For each row of blocks that `area` of the view touches, the numbers of those blocks.
    fn rows(
        &self,
        context: &FrameContext,
        area: ScreenBox,
    ) -> impl Iterator<Item = Range<usize>> + use<> {
        let area = area.translate(-context.scene.view.area.min.to_vector());
        let first = area.min.x / BLOCK;
        let end = (area.max.x - 1) / BLOCK + 1;
        let columns = self.columns;
        (area.min.y / BLOCK..=(area.max.y - 1) / BLOCK)
            .map(move |row| (row * columns + first) as usize..(row * columns + end) as usize)
    }
}

/// Takes `hole` out of `boxes`, and visits what is taken.
fn cut_out(boxes: &mut Vec<ScreenBox>, hole: ScreenBox, mut visit: impl FnMut(ScreenBox)) {
    for index in (0..boxes.len()).rev() {
        if let Some(taken) = boxes[index].intersection(&hole) {
            let whole = boxes.swap_remove(index);
            boxes.extend(surround(whole, taken));
            visit(taken);
        }
    }
}

fn draw(context: &mut FrameContext, quad: &Quad, area: ScreenBox, look_up: Option<RunId>) {
    let view = context.scene.view;
    let pipeline = if look_up.is_some() { PipelineKind::COVERED_QUAD } else { PipelineKind::QUAD };
    let state = DrawState { run: look_up, ..DrawState::new(Attachment::Frame, pipeline) };
    draw_quad(
        context,
        state,
        quad,
        Blend::Normal,
        (area, -view.area.min.to_vector()),
        view.zoom.reduction(),
    );
}
