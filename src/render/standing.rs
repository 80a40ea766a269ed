//! The characters, and the props among them, in two draws.
//!
//! Looking up the tiles that cover a quad costs several times as much as drawing it, and most
//! are covered by none. So what is uncovered goes first, and the rest follows with whatever
//! stands before it.

use super::batch::{Attachment, DrawState};
use super::index::Index;
use super::map_renderer::FrameContext;
use super::pipelines::PipelineKind;
use super::quads::draw_quad;
use crate::map::Blend;
use crate::scene::{Quad, ScreenBox, ScreenSize, surround};

/// The side of the squares, in screen pixels, in which overlaps are looked for.
const BLOCK: i64 = 4;

pub(crate) struct Standing {
    /// Each with its place in the order of one row.
    quads: Vec<(u32, Quad)>,
    /// The parts of quads that are left for the second draw.
    later: Vec<(Quad, ScreenBox)>,
    /// For each block of the screen, by rows, whether a quad of the second draw touches it.
    claimed: Vec<bool>,
    columns: i64,
}

impl Standing {
    pub(crate) fn new(size: ScreenSize) -> Self {
        let columns = size.width / BLOCK + 1;
        let rows = size.height / BLOCK + 1;
        let claimed = vec![false; (columns * rows) as usize];
        Self { quads: Vec::with_capacity(1024), later: Vec::with_capacity(1024), claimed, columns }
    }

    /// Draws them by depth, on one row the props first and the hero last, and gives their number.
    pub(crate) fn draw(
        &mut self,
        context: &mut FrameContext,
        indexes: &[Index],
        found: &mut Vec<u32>,
    ) -> usize {
        let scene = context.scene;
        let plan = context.plan;
        let view = &context.scene.view;
        plan.standing.each_touching(scene.map, view.pixels().inflate(1, 1), found, |prop, _| {
            let order = self.quads.len() as u32;
            self.quads
                .extend(prop.quad(scene.map, scene.millis, view.zoom).map(|quad| (order, quad)));
        });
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
            let covered =
                plan.cover.map(|run| indexes[run].covered(&plan.runs[run], view, area, quad.depth));
            let late = if waits { area } else { covered.unwrap_or_default() };
            for part in surround(area, late) {
                draw(context, DrawState::new(Attachment::Frame, PipelineKind::QUAD), &quad, part);
            }
            if !late.is_empty() {
                for row in rows(late) {
                    self.claimed[row].fill(true);
                }
                self.later.push((quad, late));
            }
        }
        if !self.later.is_empty() {
            self.claimed.fill(false);
        }
        let covered = DrawState {
            run: plan.cover,
            ..DrawState::new(Attachment::Frame, PipelineKind::COVERED_QUAD)
        };
        for (quad, part) in self.later.drain(..) {
            draw(context, covered, &quad, part);
        }
        count
    }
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
