//! The characters, and the props among them, in two draws.
//!
//! The tiles that cover a quad are already in the frame. Those that are cut out are just drawn again
//! over it. A translucent one has to be looked up for each pixel, which costs several times as much. So
//! the first draw has all that needs no look-up, and the rest follows with whatever stands before it.

use super::batch::{Attachment, DrawState, RunId};
use super::context::FrameContext;
use super::ground::Maps;
use super::pipelines::PipelineKind;
use super::quads::draw_quad;
use super::stacks::Piece;
use crate::map::{Blend, Fit, Map, Pixel, Tint, lone};
use crate::scene::{Depth, Quad, Scene, ScreenBox, ScreenSize, surround};
use euclid::vec2;

/// The side of the squares, in screen pixels, in which overlaps are looked for.
const BLOCK: i64 = 4;

pub(crate) struct Standing {
    /// Each with its place in the order of one row.
    quads: Vec<(u32, Quad)>,
    /// The parts of quads that are left for the second draw, each with the run to look up.
    later: Vec<(Quad, ScreenBox, Option<RunId>)>,
    /// For each block of the screen, by rows, whether a quad of the second draw touches it.
    claimed: Vec<bool>,
    columns: i64,
    /// The tiles to draw again over one quad, each with the part of it that is in one cell.
    covers: Vec<(Quad, ScreenBox)>,
}

impl Standing {
    pub(crate) fn new(size: ScreenSize) -> Self {
        let columns = size.width / BLOCK + 1;
        let rows = size.height / BLOCK + 1;
        let claimed = vec![false; (columns * rows) as usize];
        Self {
            quads: Vec::with_capacity(1024),
            later: Vec::with_capacity(1024),
            claimed,
            columns,
            covers: Vec::with_capacity(64),
        }
    }

    /// Draws them by depth, on one row the props first and the hero last, and gives their number.
    pub(crate) fn draw(
        &mut self,
        context: &mut FrameContext,
        maps: &mut Maps,
        found: &mut Vec<u32>,
    ) -> usize {
        let scene = context.scene;

        let view = &context.scene.view;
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

        let count = self.quads.len();
        let to_screen = -view.area.min.to_vector();
        let reduction = view.zoom.reduction();
        let draw = |context: &mut FrameContext, state: DrawState, quad: &Quad, part: ScreenBox| {
            draw_quad(context, state, quad, Blend::Normal, (part, to_screen), reduction)
        };
        for (_, quad) in self.quads.drain(..) {
            let Some(area) = context.atlas.extent(&quad).intersection(&view.area) else { continue };
            let rows = |part: ScreenBox| block_rows(part.translate(to_screen), self.columns);
            let waits =
                !self.later.is_empty() && rows(area).any(|row| self.claimed[row].contains(&true));
            let (covered, run) = find_covers(maps, scene, (area, quad.depth), &mut self.covers);
            let late = if waits { area } else { covered };
            for part in surround(area, late) {
                draw(context, DrawState::new(Attachment::Frame, PipelineKind::QUAD), &quad, part);
            }
            for (cover, part) in self.covers.drain(..) {
                for part in surround(part, late.intersection(&part).unwrap_or_default()) {
                    draw(
                        context,
                        DrawState::new(Attachment::Frame, PipelineKind::QUAD),
                        &cover,
                        part,
                    );
                }
            }
            if !late.is_empty() {
                for row in rows(late) {
                    self.claimed[row].fill(true);
                }
                self.later.push((quad, late, run));
            }
        }
        if !self.later.is_empty() {
            self.claimed.fill(false);
        }
        for (quad, part, run) in self.later.drain(..) {
            let pipeline =
                if run.is_some() { PipelineKind::COVERED_QUAD } else { PipelineKind::QUAD };
            if let Some(RunId { map, run }) = run {
                maps.renderers[map].indexes[run].aim_at_frame(context.gpu, view);
            }
            draw(
                context,
                DrawState { run, ..DrawState::new(Attachment::Frame, pipeline) },
                &quad,
                part,
            );
        }
        count
    }
}

/// Adds the tiles in `area` that are nearer than `depth` to `covers`. It gives the part of `area` where they cannot
/// just be drawn again, and the run to look them up in. Where maps meet, that is the run that covers the most.
fn find_covers(
    maps: &Maps,
    scene: &Scene,
    (area, depth): (ScreenBox, Depth),
    covers: &mut Vec<(Quad, ScreenBox)>,
) -> (ScreenBox, Option<RunId>) {
    let mut best = (ScreenBox::zero(), None);
    for (map, renderer) in maps.iter() {
        let Some(number) = renderer.plan.cover else { continue };
        let run = &renderer.plan.runs[number];
        let index = &renderer.indexes[number];
        let mut covered = ScreenBox::zero();
        index.each_nearer(run, &scene.view, area, depth, |cell, piece| {
            let part =
                index.screen_area(run, &scene.view, lone(cell)).intersection_unchecked(&area);
            let Some(cover) = whole_tile(piece, run.cell.corner(cell) + run.origin, map, scene)
            else {
                covered = covered.union(&part);
                return;
            };
            let translucent = cover
                .transform
                .outer_transformed_box(&map.chip(piece.tile()).translucent_part.to_f64());
            covered = covered.union(&translucent.to_i64().intersection(&part).unwrap_or_default());
            covers.push((cover, part));
        });
        if best.1.is_none() || covered.area() > best.0.area() {
            best = (covered, Some(renderer.run_id(number)));
        }
    }
    best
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

/// For each row of blocks that `area` touches, the numbers of those blocks.
fn block_rows(
    area: ScreenBox,
    columns: i64,
) -> impl Iterator<Item = std::ops::Range<usize>> + Clone {
    let first = area.min.x / BLOCK;
    let end = (area.max.x - 1) / BLOCK + 1;
    (area.min.y / BLOCK..=(area.max.y - 1) / BLOCK)
        .map(move |row| (row * columns + first) as usize..(row * columns + end) as usize)
}
